"""`sonharf backup` and `sonharf restore`. The file "-" is standard output or input."""

import argparse
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from sonharf.errors import OperatorError
from sonharf.settings import load_settings
from sonharf.store.backup import restore_backup, write_backup
from sonharf.store.database import Database
from sonharf.store.disk import create_private
from sonharf.store.pending import PendingGames


def run_backup(args: argparse.Namespace) -> int:
    settings = load_settings()
    pending, unreadable = PendingGames.from_settings(settings).load()
    for path in unreadable:
        print(f"sonharf: {path} cannot be read, and is left out.", file=sys.stderr)
    with closing(Database.from_settings(settings)) as database:
        if database.is_sqlite and not Path(database.name).exists():
            raise OperatorError(f"There is no database at {database.name}. Check SONHARF_DATA_DIR.")
        try:
            with _standard_output() if args.file == "-" else _new_file(Path(args.file)) as file:
                count = write_backup(database, file, pending)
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


@contextmanager
def _new_file(path: Path) -> Iterator[BinaryIO]:
    """A private file that appears whole or not at all, and never replaces another."""
    if path.exists():
        raise OperatorError(f"{path} exists already. Name a new file.")
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    create_private(draft)
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _standard_output() -> Iterator[BinaryIO]:
    """If the shell has redirected it to a file, that file is made private."""
    with suppress(OSError):
        if os.name == "posix" and stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode):
            os.fchmod(sys.stdout.fileno(), 0o600)
    yield sys.stdout.buffer
