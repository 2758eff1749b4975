"""The leaderboards, kept in the order of rank as games are written."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

import sqlalchemy as sa

from sonharf.store.database import Database, metadata
from sonharf.store.periods import Period
from sonharf.store.totals import FILTERS, Contribution, Row, delete_by_key, labels, totals_table

ROWS_A_BROWSER = 3  # on one leaderboard; a family may share a phone

# The primary key is the order of rank. The score is negated, so that every column ascends.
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
# A rank is the sum of these over the higher scores, plus a count among the games of one score.
by_score = totals_table(
    "totals_by_score",
    {"period": sa.Text, "kind": sa.Text, "best_only": sa.Boolean, "minus_score": sa.Integer},
    "games",
)
# The few games that a player has on each period's boards. A new game is compared with these alone.
listed = totals_table(
    "listed_games", dict.fromkeys(("period", "player", "kind", "game_id"), sa.Text), "entries"
)
TABLES = (rankings, by_score, listed)


class Board(NamedTuple):
    """One leaderboard. With `best_only`, a nickname on a browser has only its best game on it."""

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


def kind_key_of(game: Row) -> str:
    return kind_key(getattr(game, name) for name in ("variant", *FILTERS))


def daily_board(day: int, language: str) -> Board:
    """Spoken and typed tries share it. Unlike a past week's board, it is never deleted."""
    return Board(f"daily {day}", language, best_only=False)


def full_board(kind: str) -> Board:
    """Every ranked game of a kind. It gives a finished game its place, and is never listed."""
    return Board("every game", kind, best_only=False)


def entries_of(games: Iterable[Row]) -> set[Entry]:
    """The rows that these games of one player earn on all boards."""
    entries: set[Entry] = set()
    nicknames: dict[Board, list[str]] = defaultdict(list)
    for game in sorted((game for game in games if game.ranked), key=order_of):
        if game.daily is not None:
            entries.add(entry_of(game, daily_board(game.daily, game.language)))
            continue
        kind = kind_key_of(game)
        entries.add(entry_of(game, full_board(kind)))
        for label, best_only in product(labels(game.day), (False, True)):
            taken = nicknames[board := Board(label, kind, best_only)]
            if has_room(taken, game.nickname, best_only=best_only):
                taken.append(game.nickname)
                entries.add(entry_of(game, board))
    return entries


def has_room(taken: Collection[str], nickname: str, *, best_only: bool) -> bool:
    """Whether a browser may have another row. `taken` are the nicknames of its higher rows."""
    return len(taken) < ROWS_A_BROWSER and not (best_only and nickname in taken)


def entry_of(game: Row, board: Board) -> Entry:
    return Entry(board.period, board.kind, board.best_only, *order_of(game))


def order_of(game: Row) -> tuple[int, float, float, str]:
    return -game.score, game.seconds, game.finished_at, game.id


def replace_entries(
    database: Database, connection: sa.Connection, added: set[Entry], removed: set[Entry]
) -> None:
    delete_by_key(connection, rankings, removed)
    if added:
        # A game that was stored late can already be on a past period's board.
        insert = database.insert(rankings).on_conflict_do_nothing()
        connection.execute(insert, [entry._asdict() for entry in added])


def of_entries(player: str, entries: Iterable[Entry]) -> Iterator[Contribution]:
    for entry in entries:
        yield by_score, entry[:4], [1]
        if entry.period.startswith(tuple(Period)):
            yield listed, (entry.period, player, entry.kind, entry.game_id), [1]
