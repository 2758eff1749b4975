"""The totals of everyone's games, as DataFrames. Nothing here reads a game."""

from datetime import timedelta

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.selection import Selection, frame, total
from sonharf.store.database import Database
from sonharf.store.totals import by_day, by_filter, by_length, by_letter, by_word

DAYS_SHOWN = 30


def has_games(database: Database) -> bool:
    return not frame(database, sa.select(by_day.c.day).limit(1)).empty


def count_players(database: Database, selection: Selection) -> int:
    """A player is a browser."""
    query = sa.select(total(by_filter.c.players)).where(selection.sum_in(by_filter))
    with database.begin() as connection:
        return connection.execute(query).scalar_one()


def outcomes(database: Database, selection: Selection) -> pd.DataFrame:
    """Rows of difficulty, input, ranked, length, ending, won and the number of such games."""
    keys = by_length.c["difficulty", "input", "ranked", "length", "ending", "won"]
    query = sa.select(*keys, total(by_length.c.games)).where(selection.rows_in(by_length))
    types = {"ranked": bool, "length": int, "won": bool, "games": int}
    return frame(database, query.group_by(*keys)).astype(types)


def turns(database: Database, selection: Selection) -> pd.DataFrame:
    """Rows of input, ranked and the letter owed, with their answers, milliseconds and losses."""
    keys = by_letter.c["input", "ranked", "letter"]
    sums = ("answers", "milliseconds", "losses")
    query = sa.select(*keys, *map(total, by_letter.c[sums])).where(selection.rows_in(by_letter))
    types = {"ranked": bool} | dict.fromkeys(sums, int)
    return frame(database, query.group_by(*keys)).astype(types)


def most_played(database: Database, selection: Selection, count: int = 8) -> pd.DataFrame:
    """Rows of word and plays, by players alone: the computer's words are only its draws."""
    chosen = selection.rows_in(by_word) if selection.kind else selection.sum_in(by_word)
    plays = total(by_word.c.plays)
    query = sa.select(by_word.c.word, plays).where(chosen).group_by(by_word.c.word)
    return frame(database, query.order_by(plays.desc(), by_word.c.word).limit(count))


def games_a_day(database: Database, selection: Selection) -> pd.DataFrame:
    """Rows of day and games for the last 30 days, whatever the period, from the first game on."""
    days = [selection.today - timedelta(days=ago) for ago in reversed(range(DAYS_SHOWN))]
    query = sa.select(by_day.c.day, total(by_day.c.games)).group_by(by_day.c.day)
    query = query.where(selection.kind_in(by_day), by_day.c.day.between(days[0], days[-1]))
    counts = frame(database, query).set_index("day")["games"]
    rows = counts.reindex(pd.Index(days, name="day"), fill_value=0).astype(int).reset_index()
    return rows[rows["games"].cumsum() > 0]
