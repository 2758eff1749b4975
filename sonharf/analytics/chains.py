"""What the charts on Skorlar show, one DataFrame each."""

from datetime import timedelta
from typing import Any

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.selection import Selection, frame
from sonharf.store.database import Database
from sonharf.store.games import IS_LOST, games, word_totals

DAYS_SHOWN = 30

_GAMES = sa.func.count().label("games")
_PLAYS = sa.func.sum(word_totals.c.plays).label("plays")
_FIRST = sa.func.substr(word_totals.c.word, sa.literal_column("1"), sa.literal_column("1"))
_LAST = sa.func.substr(word_totals.c.word, sa.func.length(word_totals.c.word))


def lengths(database: Database, selection: Selection) -> pd.DataFrame:
    return _count_games(database, selection.games, games.c.length)


def survival(database: Database, selection: Selection) -> pd.DataFrame:
    """For each difficulty, the share of games whose chain reached each length."""
    condition = selection.of_any("difficulty").games
    rows = _count_games(database, condition, games.c.difficulty, games.c.length)
    if rows.empty:
        return pd.DataFrame(columns=["length", "difficulty", "share"])
    ended = rows.pivot_table("games", "length", "difficulty", "sum", fill_value=0)
    ended = ended.reindex(pd.RangeIndex(1, rows["length"].max() + 2, name="length"), fill_value=0)
    reached = ended[::-1].cumsum()[::-1] / ended.sum()
    return reached.reset_index().melt("length", value_name="share")


def endings(database: Database, selection: Selection) -> pd.DataFrame:
    return _count_games(database, selection.games, games.c.ending, games.c.won)


def losing_letters(database: Database, selection: Selection) -> pd.DataFrame:
    """The letter that the player owed when the game was lost."""
    return _count_games(database, selection.games & IS_LOST, games.c.letter)


def games_a_day(database: Database, selection: Selection) -> pd.DataFrame:
    month_ago = selection.today - timedelta(days=DAYS_SHOWN - 1)
    rows = _count_games(database, selection.games & (games.c.day >= month_ago), games.c.day)
    if rows.empty:
        return rows
    days = pd.Index(pd.date_range(rows["day"].min(), selection.today).date, name="day")
    return rows.set_index("day").reindex(days, fill_value=0).reset_index()


def most_played(database: Database, selection: Selection, count: int = 10) -> pd.DataFrame:
    """By players: the computer's words are only its random draws."""
    query = sa.select(word_totals.c.word, _PLAYS).where(selection.word_totals)
    query = query.group_by(word_totals.c.word).order_by(_PLAYS.desc(), word_totals.c.word)
    return frame(database, query.limit(count))


def letter_pairs(database: Database, selection: Selection) -> pd.DataFrame:
    """Players' words by first and last letter, with the seconds that they took in all."""
    seconds = sa.func.sum(word_totals.c.seconds).label("seconds")
    query = sa.select(_FIRST.label("first"), _LAST.label("last"), _PLAYS, seconds)
    return frame(database, query.where(selection.word_totals).group_by(_FIRST, _LAST))


def answer_times(pairs: pd.DataFrame) -> pd.DataFrame:
    """The mean seconds to an answer, by its first letter, from `letter_pairs`."""
    totals = pairs.groupby("first", as_index=False)[["plays", "seconds"]].sum()
    return totals.assign(seconds=totals["seconds"] / totals["plays"])


def _count_games(
    database: Database, condition: sa.ColumnElement[bool], *by: sa.ColumnElement[Any]
) -> pd.DataFrame:
    return frame(database, sa.select(*by, _GAMES).where(condition).group_by(*by).order_by(*by))
