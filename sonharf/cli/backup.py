"""`sonharf backup` and `sonharf restore`. The file "-" is standard output or input."""

import argparse
import os
import sys
from contextlib import closing, nullcontext
from pathlib import Path

from sonharf.errors import OperatorError
from sonharf.settings import load_settings
from sonharf.store.backup import restore_backup, write_backup
from sonharf.store.database import Database


def run_backup(args: argparse.Namespace) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        if database.is_sqlite and not Path(database.name).exists():
            raise OperatorError(f"There is no database at {database.name}. Check SONHARF_DATA_DIR.")
        try:
            if args.file == "-":
                count = write_backup(database, sys.stdout.buffer)
            else:
                count = _write_file(database, Path(args.file))
        except OSError as error:
            raise OperatorError(f"Cannot write {args.file}: {error.strerror}") from error
    print(f"Games backed up: {count}", file=sys.stderr if args.file == "-" else sys.stdout)
    return 0


def run_restore(args: argparse.Namespace) -> int:
    try:
        with (
            nullcontext(sys.stdin.buffer)
            if args.file == "-"
            else Path(args.file).open("rb") as file,
            closing(Database.from_settings(load_settings())) as database,
        ):
            count = restore_backup(database, file, replace=args.replace)
    except OSError as error:
        raise OperatorError(f"Cannot restore {args.file}: {error.strerror}") from error
    print(f"Games restored: {count}")
    return 0


def _write_file(database: Database, path: Path) -> int:
    """The file appears whole or not at all, and never takes the place of another."""
    if path.exists():
        raise OperatorError(f"{path} exists already. Name a new file.")
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("xb") as file:
            count = write_backup(database, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return count
