"""Harm that a failing disk does to a database."""

import sqlite3
from contextlib import closing


def damage_table(path, table):
    """Overwrite one table's first page in a closed SQLite file. The rest stays readable."""
    with closing(sqlite3.connect(path)) as connection:
        query = "select rootpage from sqlite_master where name = ?"
        (page,) = connection.execute(query, [table]).fetchone()
        (size,) = connection.execute("pragma page_size").fetchone()
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
