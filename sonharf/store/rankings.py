"""The leaderboards, kept in the order of rank as games are written."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import sqlalchemy as sa

from sonharf.store.database import metadata
from sonharf.store.totals import Contribution, Row, delete_by_key, filters_of, labels, totals_table

# The primary key is the order of rank. It holds minus the score, so that all of it ascends.
rankings = sa.Table(
    "rankings",
    metadata,
    sa.Column("period", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("best_only", sa.Boolean, primary_key=True),
    sa.Column("minus_score", sa.Integer, primary_key=True),
    sa.Column("seconds", sa.Double, primary_key=True),
    sa.Column("finished_at", sa.Double, primary_key=True),
    sa.Column("game_id", sa.Text, primary_key=True),
)
# So that a rank is a short sum, and a count among the games of one score.
by_score = totals_table(
    "totals_by_score",
    {"period": sa.Text, "kind": sa.Text, "best_only": sa.Boolean, "minus_score": sa.Integer},
    "games",
)


class Board(NamedTuple):
    """One leaderboard. With `best_only` it has a row for each nickname on each browser."""

    period: str
    kind: str
    best_only: bool


class Entry(NamedTuple):
    """A row of `rankings`. On one board, entries sort in the order of rank."""

    period: str
    kind: str
    best_only: bool
    minus_score: int
    seconds: float
    finished_at: float
    game_id: str


def kind_key(values: Iterable[str]) -> str:
    """From the variant and the five filters, in that order."""
    return "|".join(values)


def daily_board(day: int, language: str) -> Board:
    """Spoken and typed tries share it. Unlike a past week's table, it is kept for good."""
    return Board(f"daily {day}", language, best_only=False)


def entries_of(games: Iterable[Row]) -> set[Entry]:
    """The rows that one player has on all boards, given all of their games."""
    entries: set[Entry] = set()
    bests: dict[tuple[str, str, str], Entry] = {}
    for game in games:
        if not game.ranked:
            continue
        order = -game.score, game.seconds, game.finished_at, game.id
        if game.daily is not None:
            entries.add(Entry(*daily_board(game.daily, game.language), *order))
            continue
        kind = kind_key((game.variant, *filters_of(game)))
        for label in labels(game.day):
            entries.add(Entry(label, kind, False, *order))
            owner, entry = (label, kind, game.nickname), Entry(label, kind, True, *order)
            bests[owner] = min(entry, bests.get(owner, entry))
    return entries | set(bests.values())


def replace_entries(connection: sa.Connection, added: set[Entry], removed: set[Entry]) -> None:
    delete_by_key(connection, rankings, removed)
    if added:
        connection.execute(rankings.insert(), [entry._asdict() for entry in added])


def of_entries(entries: Iterable[Entry]) -> Iterator[Contribution]:
    return ((by_score, entry[:4], [1]) for entry in entries)
