"""What the operator does to many games at once."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from sonharf.store.database import Database
from sonharf.store.games import delete_games, games, remove_nickname
from sonharf.store.nicknames import add_block, folded


@dataclass(frozen=True)
class GameFilter:
    """The games that match every part that is given."""

    nickname: str | None = None
    since: datetime | None = None
    until: datetime | None = None  # exclusive

    @property
    def condition(self) -> sa.ColumnElement[bool]:
        """A filter with no parts matches no game, so that a slip cannot delete them all."""
        parts = []
        if self.nickname:
            parts.append(games.c.nickname == self.nickname)
        if self.since:
            parts.append(games.c.finished_at >= self.since.timestamp())
        if self.until:
            parts.append(games.c.finished_at < self.until.timestamp())
        return sa.and_(*parts) if parts else sa.false()


def count_matching(database: Database, chosen: GameFilter) -> int:
    query = sa.select(sa.func.count()).select_from(games).where(chosen.condition)
    with database.begin(patient=True) as connection:
        return connection.execute(query).scalar_one()


def delete_matching(database: Database, chosen: GameFilter) -> int:
    return delete_games(database, chosen.condition)


def block_nickname(database: Database, nickname: str) -> int:
    """Keep it and its look-alikes off stored and future games. Returns how many games had one."""
    add_block(database, nickname)
    with database.begin(patient=True) as connection:
        stored = connection.scalars(sa.select(games.c.nickname).distinct()).all()
    alike = (each for each in stored if each and folded(each) == folded(nickname))
    return sum(remove_nickname(database, each) for each in alike)
