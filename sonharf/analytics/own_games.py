"""One player's games."""

from dataclasses import dataclass

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.selection import frame
from sonharf.store.database import Database
from sonharf.store.games import IS_LOST, games, moves

PAGE_SIZE = 5
TREND_GAMES = 50


@dataclass(frozen=True)
class OwnGames:
    count: int
    wins: int
    best: int
    trend: pd.DataFrame  # number, score
    weakest: pd.DataFrame  # letter, language, games lost on it


def own_games(database: Database, player: str) -> OwnGames:
    mine = games.c.player == player
    totals = sa.select(sa.func.count(), sa.func.count().filter(games.c.won))
    with database.begin() as connection:
        query = totals.add_columns(sa.func.max(games.c.score)).where(mine)
        count, wins, best = connection.execute(query).one()
    latest = sa.select(games.c.score).where(mine).order_by(games.c.finished_at.desc())
    trend = frame(database, latest.limit(TREND_GAMES))
    lost = sa.func.count().label("games")
    weakest = (
        sa.select(games.c.letter, games.c.language, lost)
        .where(mine, IS_LOST)
        .group_by(games.c.letter, games.c.language)
        .order_by(lost.desc(), games.c.letter)
    )
    trend = trend.assign(number=range(count, count - len(trend), -1))
    return OwnGames(count, wins, best or 0, trend, frame(database, weakest.limit(5)))


def own_chains(database: Database, player: str, page: int = 0) -> pd.DataFrame:
    """A row a move, for a page of games, the newest game first."""
    chosen = (
        sa.select(*games.c["id", "finished_at", "language", "category", "difficulty"])
        .add_columns(*games.c["score", "won", "ending"])
        .where(games.c.player == player)
        .order_by(games.c.finished_at.desc())
        .limit(PAGE_SIZE)
        .offset(page * PAGE_SIZE)
        .subquery()
    )
    query = sa.select(chosen, moves.c.word, moves.c.source)
    query = query.join_from(chosen, moves, chosen.c.id == moves.c.game_id)
    return frame(database, query.order_by(chosen.c.finished_at.desc(), moves.c.number))
