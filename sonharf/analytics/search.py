"""Finding stored games, for whoever moderates the ranking."""

from dataclasses import dataclass

import sqlalchemy as sa

from sonharf.store.database import Database
from sonharf.store.games import BETWEEN_WORDS, games
from sonharf.words.alphabet import plain

_MAX_NICKNAMES = 500


@dataclass(frozen=True)
class FoundGame:
    id: str
    player: str
    nickname: str
    finished_at: float
    score: int
    seconds: float
    chain: str

    @property
    def words(self) -> list[str]:
        return self.chain.split(BETWEEN_WORDS)


def find_games(
    database: Database, text: str = "", *, newest: bool = False, count: int = 20
) -> list[FoundGame]:
    """The highest or newest games whose nickname contains the text, or whose id it is."""
    columns = games.c["id", "player", "nickname", "finished_at", "score", "seconds", "chain"]
    order = [games.c.finished_at.desc()] if newest else [games.c.score.desc(), games.c.seconds]
    query = sa.select(*columns).order_by(*order, games.c.id).limit(count)
    with database.begin(patient=True) as connection:  # this scans every game
        if text := "".join(filter(str.isprintable, text)).strip():
            # Compared here, since neither database knows Turkish case.
            nicknames = connection.scalars(sa.select(games.c.nickname).distinct())
            alike = sorted((each for each in nicknames if _folded(text) in _folded(each)), key=len)
            query = query.where(games.c.nickname.in_(alike[:_MAX_NICKNAMES]) | (games.c.id == text))
        return [FoundGame(**row._asdict()) for row in connection.execute(query)]


def count_games(database: Database) -> int:
    with database.begin(patient=True) as connection:
        return connection.execute(sa.select(sa.func.count()).select_from(games)).scalar_one()


def player_of(database: Database, game_id: str) -> str | None:
    with database.begin() as connection:
        player: str | None = connection.scalar(sa.select(games.c.player).filter_by(id=game_id))
    return player


def _folded(text: str) -> str:
    return plain(text.replace("İ", "i").lower())
