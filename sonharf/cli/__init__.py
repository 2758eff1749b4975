"""The `sonharf` command. With no subcommand it starts the app, and passes on its options."""

import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from sonharf.cli.parser import build_parser
from sonharf.errors import OperatorError
from sonharf.resources import APP_DIR

_OWN_OPTIONS = ("-h", "--help", "--version")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        return _start_app(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # also on Windows
    args = build_parser().parse_args(arguments)
    try:
        status: int = resolve_name(args.run)(args)
        sys.stdout.flush()
    except OperatorError as error:
        print(f"sonharf: {error}", file=sys.stderr)
        return error.exit_code
    except BrokenPipeError:  # as in `sonharf words | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _start_app(options: Sequence[str]) -> int:
    from streamlit.web import cli

    cli.main(["run", str(APP_DIR / "app.py"), *options], prog_name="streamlit")
    return 0
