"""A slow, thorough check of the database."""

import sqlalchemy as sa

import sonharf.store.daily
import sonharf.store.games
import sonharf.store.word_reports  # noqa: F401  (they add their tables to `metadata`)
from sonharf.store.database import Database, StoreError, Trouble, metadata


def require_sound(database: Database) -> None:
    """Read every row of every table. Raises `StoreError` if any is missing or damaged."""
    with database.begin(patient=True) as connection:
        fault = _missing_part(connection) or (
            _sqlite_damage(connection) if database.is_sqlite else _postgres_damage(connection)
        )
    if fault:
        raise StoreError(
            Trouble.CORRUPT,
            f"{database.name} is damaged ({fault}). It is left untouched: restore a backup.",
        )


def _missing_part(connection: sa.Connection) -> str | None:
    schema = sa.inspect(connection)
    for name, table in metadata.tables.items():
        if not schema.has_table(name):
            return f"the table {name} is missing"
        present = {column["name"] for column in schema.get_columns(name)}
        if missing := sorted(set(table.c.keys()) - present):
            return f"the table {name} lacks {', '.join(missing)}"
    return None


def _sqlite_damage(connection: sa.Connection) -> str | None:
    report: str = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
    return None if report == "ok" else report.splitlines()[-1]


def _postgres_damage(connection: sa.Connection) -> str | None:
    for name, table in metadata.tables.items():
        # Counting each column makes it read the table itself, and not just an index.
        counts = sa.select(*(sa.func.count(column) for column in table.c))
        try:
            with connection.begin_nested():
                connection.execute(counts)
        except sa.exc.InternalError as error:
            return f"the table {name} cannot be read: {error.orig}"
    return None
