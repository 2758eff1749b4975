"""The `sonharf` command. With no subcommand it starts the app, and passes on its options."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from sonharf.cli import daily, doctor, games, speech, words
from sonharf.cli.errors import CommandError
from sonharf.resources import APP_DIR
from sonharf.settings import SettingsError
from sonharf.store.database import StoreError

_OWN_OPTIONS = ("-h", "--help", "--version")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        return _start_app(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # also on Windows
    args = _parser().parse_args(arguments)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except (CommandError, SettingsError, StoreError) as error:
        print(f"sonharf: {error}", file=sys.stderr)
        return 2 if isinstance(error, SettingsError) else 1
    except BrokenPipeError:  # as in `sonharf words | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sonharf",
        usage="sonharf [Streamlit's options] | sonharf COMMAND ...",
        description="Turkish word games. With no command, it starts the app.",
    )
    parser.add_argument("--version", action="version", version=version("sonharf"))
    subparsers = parser.add_subparsers(prog="sonharf", metavar="COMMAND", required=True)
    for module in (speech, words, daily, games, doctor):
        module.add_command(subparsers)
    return parser


def _start_app(options: Sequence[str]) -> int:
    from streamlit.web import cli

    cli.main(["run", str(APP_DIR / "app.py"), *options], prog_name="streamlit")
    return 0
