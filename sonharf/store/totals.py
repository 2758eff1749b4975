"""Running totals of the chain games, so that no page reads every game.

They are updated in the transaction that writes or deletes a game. The `of_…` functions yield
contributions, and `add` adds or subtracts them. A game with no answer is in no total.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import product
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from sonharf.games.chain.rules import Ending
from sonharf.store.database import Database, metadata
from sonharf.store.periods import Period

FILTERS = ("language", "category", "difficulty", "rules", "input")
ANY = "*"  # in a filter's column: the row is the sum over all of that filter's values
RIVAL = "rival"  # games have the difficulty "rival-1", "rival-2"…, which the totals add up as one

Row = sa.Row[*tuple[Any, ...]]
Key = tuple[Any, ...]
Contribution = tuple[sa.Table, Key, Sequence[int]]  # a row's key, and what its sums gain


def totals_table(name: str, keys: Mapping[str, Any], *sums: str) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        *(sa.Column(key, kind, primary_key=True) for key, kind in keys.items()),
        *(sa.Column(each, sa.BigInteger) for each in sums),
    )


_KIND = dict.fromkeys(FILTERS, sa.Text)
_SLICE = {"period": sa.Text} | _KIND
_OUTCOME = {"ranked": sa.Boolean, "length": sa.Integer, "ending": sa.Text, "won": sa.Boolean}

# Distinct players cannot be summed over kinds, so there is a row for each combination of filters.
by_filter = totals_table("totals_by_filter", _SLICE, "players")
# Tells whether a player is already counted in `by_filter`, without reading their games.
by_player = totals_table(
    "totals_by_player", {"period": sa.Text, "player": sa.Text} | _KIND, "games"
)
by_length = totals_table("totals_by_length", _SLICE | _OUTCOME, "games")
by_letter = totals_table(
    "totals_by_letter",
    _SLICE | {"ranked": sa.Boolean, "letter": sa.Text},
    "answers",
    "milliseconds",
    "losses",
)
# It is large, so the unfiltered page reads extra rows that have ANY in every filter.
by_word = totals_table("totals_by_word", _SLICE | {"word": sa.Text}, "plays")
by_day = totals_table("totals_by_day", {"day": sa.Date} | _KIND, "games")

_PLAYED = sa.select(*by_player.c["period", *FILTERS, "games"]).where(
    by_player.c.period.in_(sa.bindparam("labels", expanding=True)),
    by_player.c.player == sa.bindparam("player"),
)


def of_game(game: Row, answers: Sequence[Row]) -> Iterator[Contribution]:
    kind = filters_of(game)
    is_lost = not game.won and game.ending != Ending.LEFT
    yield by_day, (game.day, *kind), [1]
    for label in labels(game.day):
        where = (label, *kind)
        yield by_length, (*where, game.ranked, game.length, game.ending, game.won), [1]
        yield by_player, (label, game.player, *kind), [1]
        if is_lost:
            yield by_letter, (*where, game.ranked, game.letter), [0, 0, 1]
        for move in answers:
            yield by_letter, (*where, game.ranked, move.word[0]), [1, round(move.seconds * 1000), 0]
            yield by_word, (*where, move.word), [1]
            yield by_word, (label, *[ANY] * len(FILTERS), move.word), [1]


def of_player(connection: sa.Connection, games: Sequence[Row], sign: int) -> list[Contribution]:
    """The changes to the counts of players when one player gains (+1) or loses (-1) games."""
    if not games:
        return []
    changed = [(label, *filters_of(game)) for game in games for label in labels(game.day)]
    chosen = {"player": games[0].player, "labels": sorted({key[0] for key in changed})}
    before = Counter({tuple(row[:-1]): row.games for row in connection.execute(_PLAYED, chosen)})
    after = before + Counter(changed) if sign > 0 else before - Counter(changed)
    return [(by_filter, key, [1]) for key in _counted_in(before) ^ _counted_in(after)]


def add(
    database: Database,
    connection: sa.Connection,
    gained: Iterable[Contribution],
    lost: Iterable[Contribution],
) -> None:
    """Rows whose sums fall to zero are deleted."""
    changes: dict[sa.Table, dict[Key, list[int]]] = defaultdict(dict)
    for sign, contributions in ((1, gained), (-1, lost)):
        for table, key, amounts in contributions:
            sums = changes[table].setdefault(key, [0] * len(amounts))
            for index, amount in enumerate(amounts):
                sums[index] += sign * amount
    for table, rows in changes.items():
        _add_to(database, connection, table, {key: sums for key, sums in rows.items() if any(sums)})


def forget_past_periods(connection: sa.Connection, today: date, tables: Iterable[sa.Table]) -> None:
    """Delete the totals of days and weeks that ended before yesterday."""
    if connection.scalar(_has_past_periods(today)):
        for table in (by_filter, by_player, by_length, by_letter, by_word, *tables):
            connection.execute(table.delete().where(_is_past(table, today)))


@lru_cache(maxsize=2)
def _has_past_periods(today: date) -> sa.Select[bool]:
    return sa.select(sa.exists().where(_is_past(by_filter, today)))


def _is_past(table: sa.Table, today: date) -> sa.ColumnElement[bool]:
    label, yesterday = table.c.period, today - timedelta(days=1)
    passing = (Period.TODAY, Period.WEEK)
    return sa.or_(*((label > each.value) & (label < each.label(yesterday)) for each in passing))


@lru_cache(maxsize=1024)
def labels(day: date) -> tuple[str, ...]:
    return tuple(period.label(day) for period in Period)


def delete_by_key(
    connection: sa.Connection, table: sa.Table, keys: Iterable[Key], *also: Any
) -> None:
    names = table.primary_key.columns.keys()
    if rows := [dict(zip(names, key, strict=True)) for key in keys]:
        is_that_row = (table.c[name] == sa.bindparam(name) for name in names)
        connection.execute(table.delete().where(*is_that_row, *also), rows)


def _add_to(
    database: Database, connection: sa.Connection, table: sa.Table, rows: Mapping[Key, list[int]]
) -> None:
    if not rows:
        return
    upsert, is_empty = _upsert(table, database.is_sqlite)
    names = table.c.keys()
    connection.execute(
        upsert, [dict(zip(names, (*key, *sums), strict=True)) for key, sums in rows.items()]
    )
    lowered = (key for key, sums in rows.items() if min(sums) < 0)
    delete_by_key(connection, table, lowered, is_empty)


@cache
def _upsert(table: sa.Table, is_sqlite: bool) -> tuple[sa.Insert, sa.ColumnElement[bool]]:
    """The statement that adds to a row, and the condition that all of a row's sums are zero.

    They are cached, since building them takes longer than running them.
    """
    insert = sqlite.insert(table) if is_sqlite else postgresql.insert(table)
    summed = [column for column in table.c if not column.primary_key]
    upsert = insert.on_conflict_do_update(
        index_elements=table.primary_key,
        set_={column.name: column + insert.excluded[column.name] for column in summed},
    )
    return upsert, sa.and_(*(column <= 0 for column in summed))


def filters_of(game: Any) -> Key:
    """The values of `FILTERS`, for a row of `games` or a `Kind`."""
    difficulty = RIVAL if game.difficulty.startswith(RIVAL) else game.difficulty
    return game.language, game.category, difficulty, game.rules, game.input


def _counted_in(played: Iterable[Key]) -> set[Key]:
    """The rows of `by_filter` that count a player who has games of these periods and kinds."""
    return {
        (label, *filters)
        for label, *kind in played
        for filters in product(*((value, ANY) for value in kind))
    }
