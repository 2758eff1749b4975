"""`sonharf export` and `sonharf remove-nickname`: the stored games, for the operator."""

import argparse
import io
import sys
import unicodedata
from contextlib import closing

from sonharf.cli.errors import CommandError
from sonharf.settings import load_settings
from sonharf.store.database import Database
from sonharf.store.games import remove_nickname


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("export", help="print all stored games as CSV")
    parser.set_defaults(run=run_export)
    parser = subparsers.add_parser("remove-nickname", help="make a nickname's games anonymous")
    parser.add_argument("nickname", help="exactly as Skorlar shows it")
    parser.set_defaults(run=run_remove)


def run_export(_: argparse.Namespace) -> int:
    from sonharf.analytics.export import write_csv

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    with closing(Database.from_settings(load_settings())) as database:
        write_csv(database, sys.stdout)
    return 0


def run_remove(args: argparse.Namespace) -> int:
    nickname = " ".join(unicodedata.normalize("NFC", args.nickname).split())
    with closing(Database.from_settings(load_settings())) as database:
        count = remove_nickname(database, nickname) if nickname else 0
    if not count:
        raise CommandError(f"no game has the nickname {nickname!r}")
    print(f"Games made anonymous: {count}")
    return 0
