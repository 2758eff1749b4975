"""`sonharf export` and `sonharf remove-nickname`: the stored games, for the operator."""

import argparse
import io
import sys
import unicodedata
from contextlib import closing

from sonharf.analytics.export import write_csv
from sonharf.errors import OperatorError
from sonharf.settings import load_settings
from sonharf.store.database import Database
from sonharf.store.games import remove_nickname


def run_export(_: argparse.Namespace) -> int:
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
        raise OperatorError(f"no game has the nickname {nickname!r}")
    print(f"Games made anonymous: {count}")
    return 0
