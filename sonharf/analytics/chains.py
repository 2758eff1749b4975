"""The totals of everyone's games, as DataFrames. Nothing here scans the games."""

from datetime import date, timedelta

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.selection import Selection, frame, total
from sonharf.store.database import Database
from sonharf.store.games import games
from sonharf.store.periods import Period
from sonharf.store.totals import ANY, FILTERS, by_day, by_filter, by_length, by_letter, by_word

DAYS_SHOWN = 30


def has_games(database: Database) -> bool:
    return not frame(database, sa.select(by_day.c.day).limit(1)).empty


def filter_choices(database: Database, today: date) -> dict[str, set[str]]:
    """The values that each filter has among all games. It is empty if there is no game.

    The only period is "today", unless some game is older.
    """
    kinds = sa.select(*by_filter.c[FILTERS]).filter_by(period=Period.ALL.label(today))
    with database.begin() as connection:
        first_day = connection.scalar(sa.select(sa.func.min(by_day.c.day)))
        rows = connection.execute(kinds).all()
    if first_day is None:
        return {}
    choices = {name: {getattr(row, name) for row in rows} - {ANY} for name in FILTERS}
    return choices | {"period": set(Period) if first_day < today else {Period.TODAY}}


def first_ranked_game(database: Database, selection: Selection, *, length: int) -> str | None:
    """The id of the earliest ranked game with a chain of this length."""
    query = sa.select(games.c.id).where(selection.games, games.c.ranked, games.c.length == length)
    # Adding zero keeps the planner on the index by length, and off the index by time.
    with database.begin() as connection:
        game_id: str | None = connection.scalar(query.order_by(games.c.finished_at + 0).limit(1))
    return game_id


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
    """Rows of word and plays. Only players' answers count: the computer's words are random."""
    plays = total(by_word.c.plays)
    query = sa.select(by_word.c.word, plays).where(_words_in(selection)).group_by(by_word.c.word)
    return frame(database, query.order_by(plays.desc(), by_word.c.word).limit(count))


def count_plays(database: Database, selection: Selection, word: str) -> int:
    """How often players have answered with this word."""
    query = sa.select(total(by_word.c.plays)).where(_words_in(selection), by_word.c.word == word)
    with database.begin() as connection:
        return connection.execute(query).scalar_one()


def games_a_day(database: Database, selection: Selection) -> pd.DataFrame:
    """Rows of day and games for the period's last 30 days, from the first game on."""
    last = selection.last_day
    first = max(selection.period.first_day(last), last - timedelta(days=DAYS_SHOWN - 1))
    query = sa.select(by_day.c.day, total(by_day.c.games)).group_by(by_day.c.day)
    query = query.where(selection.kind_in(by_day), by_day.c.day.between(first, last))
    counts = frame(database, query).set_index("day")["games"]
    days = pd.Index(pd.date_range(first, last).date, name="day")
    rows = counts.reindex(days, fill_value=0).astype(int).reset_index()
    return rows[rows["games"].cumsum() > 0]


def _words_in(selection: Selection) -> sa.ColumnElement[bool]:
    return selection.rows_in(by_word) if selection.kind else selection.sum_in(by_word)
