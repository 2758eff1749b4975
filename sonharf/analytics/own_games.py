"""One player's games."""

from dataclasses import dataclass

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.measures import loss_rates
from sonharf.analytics.selection import Selection, frame
from sonharf.store.database import Database
from sonharf.store.games import IS_ANSWER, IS_LOST, KIND_COLUMNS, games, moves

PAGE_SIZE = 5

_MOVES = games.join(moves, games.c.id == moves.c.game_id)
_FIRST_LETTER = sa.func.substr(moves.c.word, sa.literal_column("1"), sa.literal_column("1"))


@dataclass(frozen=True)
class OwnTotals:
    games: int
    wins: int
    best: int  # of the ranked games
    names: int  # different answers
    last_played: float


def own_totals(database: Database, player: str) -> OwnTotals:
    mine, count = games.c.player == player, sa.func.count()
    names = sa.select(sa.func.count(moves.c.word.distinct())).select_from(_MOVES)
    query = sa.select(
        count,
        count.filter(games.c.won),
        sa.func.max(games.c.score).filter(games.c.ranked),
        names.where(mine, IS_ANSWER).correlate(None).scalar_subquery(),
        sa.func.max(games.c.finished_at),
    )
    with database.begin() as connection:
        return OwnTotals(*(value or 0 for value in connection.execute(query.where(mine)).one()))


def own_history(database: Database, selection: Selection, player: str) -> pd.DataFrame:
    """A row a game, oldest first: its kind, ranked, length, answers, seconds and lost."""
    columns = games.c[*KIND_COLUMNS, "ranked", "length", "answers", "seconds"]
    query = sa.select(*columns, IS_LOST.label("lost"))
    query = query.where(games.c.player == player, selection.games).order_by(games.c.finished_at)
    return frame(database, query).astype({"ranked": bool, "lost": bool})


def own_loss_rates(database: Database, selection: Selection, player: str) -> pd.DataFrame:
    """As `loss_rates` gives everyone's."""
    chosen, one, none = (games.c.player == player) & selection.games, sa.func.count(), sa.literal(0)
    answers = sa.select(_FIRST_LETTER.label("letter"), one.label("answers"), none.label("losses"))
    turns = sa.union_all(
        answers.select_from(_MOVES).where(chosen, IS_ANSWER).group_by(_FIRST_LETTER),
        sa.select(games.c.letter, none, one).where(chosen, IS_LOST).group_by(games.c.letter),
    )
    return loss_rates(frame(database, turns))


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
    query = sa.select(chosen, *moves.c["word", "source", "seconds"])
    query = query.join_from(chosen, moves, chosen.c.id == moves.c.game_id)
    return frame(database, query.order_by(chosen.c.finished_at.desc(), moves.c.number))
