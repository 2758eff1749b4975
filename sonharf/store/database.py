"""The SQL database, SQLite or PostgreSQL, brought up to date on first use."""

import math
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy.dialects import postgresql, sqlite

from sonharf.errors import OperatorError
from sonharf.settings import Settings, SettingsError
from sonharf.store.disk import create_private, make_private, make_private_folder

metadata = sa.MetaData()

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK, _WRITE_LOCK = 0x50_4A_4F, 0x50_4A_50  # PostgreSQL advisory lock keys
_PATIENCE_SECONDS = 3
_UPGRADE_SECONDS = 10
_PING_SECONDS = 0.5  # a pooled connection that is slower than this is replaced


class Trouble(StrEnum):
    UNAVAILABLE = "unavailable"
    CORRUPT = "corrupt"
    NEWER = "newer"
    UNSAVED = "unsaved"  # a finished game is in neither the database nor a file: the disk is full


class StoreError(OperatorError):
    """The database cannot be used now."""

    def __init__(self, trouble: Trouble, message: str) -> None:
        super().__init__(message)
        self.trouble = trouble


class Database:
    def __init__(self, url: str | sa.URL) -> None:
        self._engine = _engine(url)
        self._migrating = threading.Lock()
        self._migrated = False
        self._has_failed = False  # at its latest use

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        url = settings.database_url
        return cls(url) if url else cls.at(settings.data_dir / "sonharf.db")

    @classmethod
    def at(cls, path: Path) -> Self:
        # A URL string would misread a ? or % in the folder's name.
        return cls(sa.URL.create("sqlite", database=str(path)))

    @property
    def is_sqlite(self) -> bool:
        return self._engine.dialect.name == "sqlite"

    @property
    def name(self) -> str:
        """The address without its password."""
        url = self._engine.url
        return str(url.database if self.is_sqlite else url.set(query={}))

    def seems_well(self) -> bool:
        """Whether a database server worked when it was last used, and still takes connections.

        This neither logs in nor sends SQL, so a hosted database that sleeps when idle sleeps on.
        False means only that a query is needed to tell, as it always is for SQLite.
        """
        url = self._engine.url
        if not url.host or not self._migrated or self._has_failed:
            return False
        try:
            socket.create_connection((url.host, url.port or 5432), _PATIENCE_SECONDS).close()
        except OSError:
            return False
        return True

    @contextmanager
    def begin(self, *, patient: bool = False) -> Iterator[sa.Connection]:
        """A transaction on the current schema. Raises `StoreError`.

        A server that says nothing for 3 s counts as unavailable, unless the caller is `patient`.
        """
        try:
            if not self._migrated:
                self.migrate()
            with self._connect(patient) as connection, connection.begin():
                yield connection
            self._has_failed = False
        except (sa.exc.IntegrityError, sa.exc.DataError):
            raise  # a bug in the caller, so retrying would not help
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            self._has_failed, fault = True, self._explain(error)
            if fault.trouble is Trouble.CORRUPT:  # reconnect later, in case the file is replaced
                self.close()
            raise fault from error

    @contextmanager
    def write(self, *, patient: bool = False) -> Iterator[sa.Connection]:
        """A transaction that holds the write lock, so no other writer changes what it has read."""
        with self.begin(patient=patient) as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                # The timeouts keep a frozen replica from holding the lock for ever.
                limits = {"idle_in_transaction_session_timeout": "30s", "lock_timeout": "3s"}
                settings = (sa.func.set_config(*limit, True) for limit in limits.items())
                connection.execute(sa.select(*settings))
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_WRITE_LOCK)))
            yield connection

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT with `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def migrate(self, revision: str = "head") -> None:
        """Upgrade in one transaction, under a lock, so that replicas may start together."""
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        known = {step.revision for step in ScriptDirectory.from_config(config).walk_revisions()}
        if self.is_sqlite:
            _prepare_file(Path(self.name))
        # Connect first, or each thread would wait out a frozen server while holding the lock.
        with self._connect(patient=True) as connection, self._migration_lock():
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")  # the driver starts no transaction for DDL
            else:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            current = MigrationContext.configure(connection).get_current_revision()
            if current is not None and current not in known:
                raise StoreError(
                    Trouble.NEWER,
                    f"{self.name} was written by a newer Son Harf (schema {current}). "
                    "It is left untouched: upgrade Son Harf to open it.",
                )
            config.attributes["connection"] = connection
            command.upgrade(config, revision)
            connection.commit()
            if self.is_sqlite:
                if current != max(known):  # so that what the upgrade erased leaves the file now
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")  # readers block no writer
        self._migrated = True

    def close(self) -> None:
        """Drop every connection. The next use opens the database anew."""
        self._engine.dispose()
        self._migrated = False

    @contextmanager
    def _connect(self, patient: bool) -> Iterator[sa.Connection]:
        with self._engine.connect() as connection:
            if self.is_sqlite:
                yield connection
                return
            driver: Any = connection.connection.driver_connection
            driver.patience = math.inf if patient else _PATIENCE_SECONDS
            try:
                yield connection
            finally:
                driver.patience = _PING_SECONDS

    @contextmanager
    def _migration_lock(self) -> Iterator[None]:
        """One thread runs the upgrade. The others time out with a `StoreError` for the page."""
        if not self._migrating.acquire(timeout=_UPGRADE_SECONDS):
            raise StoreError(Trouble.UNAVAILABLE, f"{self.name} is being upgraded.")
        try:
            with FileLock(f"{self.name}.lock", timeout=600) if self.is_sqlite else nullcontext():
                yield
        finally:
            self._migrating.release()

    def _explain(self, error: Exception) -> StoreError:
        cause = getattr(error, "orig", error)
        if getattr(cause, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return StoreError(
                Trouble.CORRUPT,
                f"{self.name} is corrupt ({cause}). It is left untouched: "
                "restore a backup, or move it away to start afresh.",
            )
        return StoreError(Trouble.UNAVAILABLE, f"Cannot use the database {self.name}: {cause}")


def _prepare_file(path: Path) -> None:
    """Keep a SQLite database from other users. SQLite gives its other files this one's mode."""
    make_private_folder(path.parent)
    with suppress(FileExistsError):
        create_private(path)
    for suffix in ("", "-wal", "-shm"):
        make_private(path.with_name(path.name + suffix))


def _engine(address: str | sa.URL) -> sa.Engine:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise SettingsError("Bad setting database_url: this is not a database address.") from None
    if url.get_backend_name() == "sqlite":
        if url.database in {None, "", ":memory:"}:
            raise SettingsError("Bad setting database_url: SQLite needs the path of a file.")
        return sa.create_engine(url, connect_args={"timeout": _PATIENCE_SECONDS})
    try:
        from sonharf.store.postgres import ImpatientConnection
    except ImportError:
        raise SettingsError(
            'Bad setting database_url: PostgreSQL needs pip install ".[postgres]".'
        ) from None
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        pool_pre_ping=True,
        pool_timeout=_PATIENCE_SECONDS,
        connect_args={
            "connect_timeout": _PATIENCE_SECONDS,
            "tcp_user_timeout": 10_000,
            "prepare_threshold": None,  # a transaction pooler cannot keep prepared statements
        },
    )

    @sa.event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> ImpatientConnection:
        return ImpatientConnection.connect(*args, **options)

    return engine
