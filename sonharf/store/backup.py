"""Backups. A backup is a SQLite database, whichever kind of database it was made from."""

import logging
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import sqlalchemy as sa

from sonharf.errors import OperatorError
from sonharf.store.database import Database, StoreError, Trouble
from sonharf.store.games import GameRecord, games, save_game
from sonharf.store.integrity import require_sound

_log = logging.getLogger(__name__)

_ROWS_AT_ONCE = 5000
_VERSION_TABLE = "alembic_version"
_SQLITE_HEADER = b"SQLite format 3\0"
_NOT_A_BACKUP = "This file is not a backup of Son Harf."


def write_backup(database: Database, file: BinaryIO, pending: Iterable[GameRecord] = ()) -> int:
    """Write the database as it stood at one moment, and return how many games the file holds.

    The `pending` games are added. List them before the call, so that a game which is stored
    meanwhile is in one place or the other.
    """
    with _scratch_file() as path:
        with closing(Database.at(path)) as backup:
            with backup.begin() as target, database.begin(patient=True) as source:
                snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
                source.exec_driver_sql("BEGIN" if database.is_sqlite else snapshot)
                _copy(source, target, _table_names(target))
            for record in pending:
                try:
                    save_game(backup, record)
                except (sa.exc.StatementError, ValueError, TypeError, OverflowError) as error:
                    _log.warning("The pending game %s is not valid: %s", record.id, error)
            with backup.begin() as connection:
                count = _count_games(connection)
        with path.open("rb") as finished:
            shutil.copyfileobj(finished, file)
    return count


def restore_backup(database: Database, file: BinaryIO, *, replace: bool) -> int:
    """Fill the database from a backup, all or nothing, and return how many games it holds.

    A database that has data is refused, unless it is to be replaced.
    """
    with _opened_backup(file) as source:
        names = _table_names(source)
        _set_aside_if_corrupt(database, replace=replace)
        with database.write(patient=True) as target:
            for table in reversed(_tables(target, names)):
                if not replace and target.execute(table.select().limit(1)).first():
                    raise OperatorError(
                        f"{database.name} is not empty. Add --replace to overwrite all it holds."
                    )
                target.execute(table.delete())
            _copy(source, target, names)
            target.exec_driver_sql(f"ANALYZE {'' if database.is_sqlite else ', '.join(names)}")
            return _count_games(target)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="sonharf-") as folder:
        yield Path(folder) / "backup.db"


@contextmanager
def _opened_backup(file: BinaryIO) -> Iterator[sa.Connection]:
    """Open a copy, since an older backup must be upgraded to today's schema."""
    if file.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
        raise OperatorError(_NOT_A_BACKUP)
    with _scratch_file() as path, closing(Database.at(path)) as backup:
        with path.open("wb") as copy:
            copy.write(_SQLITE_HEADER)
            shutil.copyfileobj(file, copy)
        try:
            if not _has_our_tables(path):
                raise OperatorError(_NOT_A_BACKUP)
            require_sound(backup)
        except (StoreError, sqlite3.DatabaseError) as error:
            trouble = error.trouble if isinstance(error, StoreError) else Trouble.CORRUPT
            if trouble is Trouble.NEWER:
                raise OperatorError("This backup needs a newer Son Harf.") from error
            if trouble is Trouble.CORRUPT:
                raise OperatorError("This backup is damaged or cut short.") from error
            raise
        with backup.begin() as connection:
            yield connection


def _has_our_tables(path: Path) -> bool:
    """Check this before upgrading, since the upgrade creates them in any SQLite file."""
    with closing(sqlite3.connect(path)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return {_VERSION_TABLE, games.name} <= names


def _set_aside_if_corrupt(database: Database, *, replace: bool) -> None:
    """Rename a damaged SQLite file: it cannot be written to, but its data may be recoverable."""
    try:
        require_sound(database)
    except StoreError as error:
        if error.trouble is not Trouble.CORRUPT:
            raise
        if not (replace and database.is_sqlite):
            advice = "Add --replace" if database.is_sqlite else "Restore into a new database"
            raise OperatorError(f"{database.name} is damaged. {advice}.") from error
        database.close()
        aside = f"{database.name}.damaged-{int(Path(database.name).stat().st_mtime)}"
        for suffix in ("", "-wal", "-shm"):
            if (path := Path(database.name + suffix)).exists():
                path.replace(aside + suffix)


def _table_names(backup: sa.Connection) -> list[str]:
    """The backup's tables. A PostgreSQL database may also hold other applications' tables."""
    return [name for name in sa.inspect(backup).get_table_names() if name != _VERSION_TABLE]


def _tables(connection: sa.Connection, names: list[str]) -> list[sa.Table]:
    """The tables in dependency order, so that foreign keys hold while they are copied."""
    schema = sa.MetaData()
    if missing := set(names) - set(sa.inspect(connection).get_table_names()):
        raise OperatorError(f"The database lacks the table {min(missing)}.")
    schema.reflect(connection, only=names)
    return schema.sorted_tables


def _copy(source: sa.Connection, target: sa.Connection, names: list[str]) -> None:
    originals = {table.name: table for table in _tables(source, names)}
    for table in _tables(target, names):
        query = originals[table.name].select().execution_options(yield_per=_ROWS_AT_ONCE)
        for rows in source.execute(query).partitions():
            target.execute(table.insert(), [row._asdict() for row in rows])


def _count_games(connection: sa.Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(games)).scalar_one()
