"""Nicknames that the operator has blocked. A game under one of them is stored as anonymous."""

import unicodedata

import sqlalchemy as sa

from sonharf.store.database import Database, metadata

blocked = sa.Table(
    "blocked_nicknames",
    metadata,
    sa.Column("folded", sa.Text, primary_key=True),
    sa.Column("nickname", sa.Text, nullable=False),
)
_IS_BLOCKED = sa.select(sa.exists().where(blocked.c.folded == sa.bindparam("folded")))


def folded(nickname: str) -> str:
    """What is left without case, accents, spaces and punctuation. "I.şıl" and "ISIL" are one."""
    letters = unicodedata.normalize("NFKD", nickname).casefold().replace("ı", "i")
    return "".join(filter(str.isalnum, letters)) or nickname


def is_blocked(connection: sa.Connection, nickname: str) -> bool:
    return bool(nickname and connection.scalar(_IS_BLOCKED, {"folded": folded(nickname)}))


def blocked_nicknames(database: Database) -> list[str]:
    with database.begin() as connection:
        return list(connection.scalars(sa.select(blocked.c.nickname).order_by(blocked.c.folded)))


def add_block(database: Database, nickname: str) -> None:
    insert = database.insert(blocked).values(folded=folded(nickname), nickname=nickname)
    with database.write() as connection:
        connection.execute(insert.on_conflict_do_nothing())


def remove_block(database: Database, nickname: str) -> bool:
    """Returns whether it was blocked."""
    with database.begin() as connection:
        return connection.execute(blocked.delete().filter_by(folded=folded(nickname))).rowcount > 0
