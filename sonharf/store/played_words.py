"""The words that a player has answered with. They are read from their games, and have no table."""

import sqlalchemy as sa

from sonharf.store.database import Database
from sonharf.store.games import IS_ANSWER, games, moves

RECENT_GAMES = 100


def played_words(database: Database, player: str) -> frozenset[str]:
    """Typed or spoken, in their latest games."""
    own = sa.select(games.c.id).where(games.c.player == player)
    recent = own.order_by(games.c.finished_at.desc()).limit(RECENT_GAMES)
    query = sa.select(moves.c.word).where(moves.c.game_id.in_(recent), IS_ANSWER).distinct()
    with database.begin() as connection:
        return frozenset(connection.scalars(query))
