"""What the charts on Skorlar show, one DataFrame each."""

from datetime import timedelta
from typing import Any

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.selection import Selection, frame, total
from sonharf.store.database import Database
from sonharf.store.games import IS_LOST, games
from sonharf.store.totals import ANY, by_letter, by_word

DAYS_SHOWN = 30

_GAMES = sa.func.count().label("games")
_PLAYS = total(by_word.c.plays)
_FIRST = sa.func.substr(by_word.c.word, sa.literal_column("1"), sa.literal_column("1"))
_LAST = sa.func.substr(by_word.c.word, sa.func.length(by_word.c.word))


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
    query = sa.select(by_word.c.word, _PLAYS).where(_words_of(selection))
    query = query.group_by(by_word.c.word).order_by(_PLAYS.desc(), by_word.c.word)
    return frame(database, query.limit(count))


def letter_pairs(database: Database, selection: Selection) -> pd.DataFrame:
    """Players' words by first and last letter."""
    query = sa.select(_FIRST.label("first"), _LAST.label("last"), _PLAYS)
    return frame(database, query.where(_words_of(selection)).group_by(_FIRST, _LAST))


def answer_times(database: Database, selection: Selection) -> pd.DataFrame:
    """The mean seconds to an answer, by its first letter."""
    first = by_letter.c.letter.label("first")
    query = sa.select(first, total(by_letter.c.answers), total(by_letter.c.milliseconds))
    query = query.where(_untuned(selection).rows_in(by_letter), by_letter.c.answers > 0)
    rows = frame(database, query.group_by(first))
    return rows.assign(seconds=rows["milliseconds"] / rows["answers"] / 1000)


def _untuned(selection: Selection) -> Selection:
    return selection.of_any("variant")


def _words_of(selection: Selection) -> sa.ColumnElement[bool]:
    return _untuned(selection).rows_in(by_word) & (by_word.c.language != ANY)


def _count_games(
    database: Database, condition: sa.ColumnElement[bool], *by: sa.ColumnElement[Any]
) -> pd.DataFrame:
    return frame(database, sa.select(*by, _GAMES).where(condition).group_by(*by).order_by(*by))
