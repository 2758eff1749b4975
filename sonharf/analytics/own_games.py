"""One browser's games. It has several player ids once it has imported a backup."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.selection import Selection, frame
from sonharf.store.database import Database
from sonharf.store.games import BETWEEN_WORDS, IS_ANSWER, IS_LOST, games, moves
from sonharf.words.lists import Category

PAGE_SIZE = 5
_RECENT_GAMES = 60


@dataclass(frozen=True)
class OwnTotals:
    games: int
    best: int  # the highest score of the ranked games
    longest: int  # the longest chain of the ranked games
    last_played: float


def own_totals(database: Database, players: Sequence[str]) -> OwnTotals:
    query = sa.select(
        sa.func.count(),
        sa.func.max(games.c.score).filter(games.c.ranked),
        sa.func.max(games.c.length).filter(games.c.ranked),
        sa.func.max(games.c.finished_at),
    ).where(games.c.player.in_(players))
    with database.begin() as connection:
        return OwnTotals(*(value or 0 for value in connection.execute(query).one()))


def own_names(database: Database, players: Sequence[str]) -> list[tuple[str, str]]:
    """The language and the word of each different name that was given as an answer."""
    query = sa.select(games.c.language, moves.c.word).distinct().order_by(moves.c.word)
    query = query.join_from(games, moves, games.c.id == moves.c.game_id)
    query = query.where(games.c.player.in_(players), games.c.category == Category.NAMES.value)
    with database.begin() as connection:
        return [(language, word) for language, word in connection.execute(query.where(IS_ANSWER))]


def own_history(database: Database, selection: Selection, players: Sequence[str]) -> pd.DataFrame:
    """The last 60 games in the selection, a row each, the oldest first."""
    columns = games.c["input", "ranked", "length", "answers", "seconds", "letter", "chain"]
    query = sa.select(*columns, IS_LOST.label("lost")).where(games.c.player.in_(players))
    query = query.where(selection.games).order_by(games.c.finished_at.desc()).limit(_RECENT_GAMES)
    newest_first = frame(database, query).astype({"ranked": bool, "lost": bool})
    return newest_first.iloc[::-1].reset_index(drop=True)


def turns_of(history: pd.DataFrame) -> pd.DataFrame:
    """A row a turn, indexed by its game: the letter, and a 1 under answers or under losses."""
    turns = []
    for game, chain, letter, lost in history[["chain", "letter", "lost"]].itertuples():
        turns += [(game, answer[0], 1, 0) for answer in chain.split(BETWEEN_WORDS)[1::2]]
        turns += [(game, letter, 0, 1)] * lost
    return pd.DataFrame(turns, columns=["game", "letter", "answers", "losses"]).set_index("game")


def own_game_ids(database: Database, players: Sequence[str], page: int) -> Sequence[str]:
    """One page of them, the newest first."""
    query = sa.select(games.c.id).where(games.c.player.in_(players))
    query = query.order_by(games.c.finished_at.desc()).limit(PAGE_SIZE).offset(page * PAGE_SIZE)
    with database.begin() as connection:
        return connection.scalars(query).all()
