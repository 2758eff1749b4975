"""The table of leaders for a selection, merged from the boards of all the kinds that it has."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import sqlalchemy as sa

from sonharf.analytics.ranking import ORDER, are_daily_tries, are_listed, rank_on
from sonharf.analytics.selection import Selection, total
from sonharf.games.daily.days import day_of
from sonharf.store.database import Database
from sonharf.store.games import DAILY, Kind, games
from sonharf.store.rankings import Board, by_score, daily_board, has_room, order_of, rankings
from sonharf.store.totals import FILTERS, RIVAL, Row, filters_of

DEPTH = 100  # the rows that a table lists

_FACTS = sa.select(*games.c["id", "player", "nickname", "score", "length", "seconds"]).add_columns(
    *games.c["finished_at", *FILTERS]
)


@dataclass(frozen=True)
class Table:
    selection: Selection
    rows: Sequence[Row] = ()  # the best first
    size: int | None = 0  # None if it mixes kinds and goes on below `DEPTH`
    own: tuple[int, Row] | None = None  # the rank and the game of the visitor's highest row
    kinds: Sequence[Mapping[str, str]] = ()  # those on it, as filters; the most played first

    @property
    def daily(self) -> int | None:
        """The number of the daily chain that it ranks."""
        is_daily = self.selection.kind.get("difficulty") == DAILY
        return day_of(self.selection.last_day) if is_daily else None


def leaders(
    database: Database,
    selection: Selection,
    players: Sequence[str],
    *,
    variant: str,
    best_only: bool,
) -> Table:
    """Only games under the settings `variant` count. Rivals and daily chains are never mixed in."""
    with database.begin() as connection:
        if (day := Table(selection).daily) is not None:
            return _daily_table(connection, selection, day, players)
        sizes = _sizes(connection, selection.label, best_only)
        kinds = {key: Kind(*key.split("|")) for key in sizes}
        keys = [key for key, kind in kinds.items() if _belongs(kind, selection, variant)]
        if not keys:
            return Table(selection)
        boards = [Board(selection.label, key, best_only) for key in keys]
        table = _merged(connection, Table(selection), boards, players)
        if len(boards) == 1:
            own = _own(connection, boards[0], are_listed(boards[0], players))
            table = replace(table, size=sizes[keys[0]], own=own)
    played = dict.fromkeys(filters_of(kinds[key]) for key in keys)
    return replace(table, kinds=[dict(zip(FILTERS, each, strict=True)) for each in played])


def _daily_table(
    connection: sa.Connection, selection: Selection, day: int, players: Sequence[str]
) -> Table:
    """Each language has a chain of its own. Unless one is chosen, this takes the most played."""
    sizes = _sizes(connection, daily_board(day, "").period, best_only=False)
    language = selection.kind.get("language") or next(iter(sizes), "")
    if language not in sizes:
        return Table(selection)
    board = daily_board(day, language)
    own = _own(connection, board, are_daily_tries(language, players) & (games.c.daily == day))
    table = _merged(connection, Table(selection), [board], players)
    return replace(table, size=sizes[language], own=own, kinds=[{"language": language}])


def _sizes(connection: sa.Connection, period: str, best_only: bool) -> dict[str, int]:
    """The number of rows on each of a period's boards, by kind; the largest first."""
    size = total(by_score.c.games)
    query = sa.select(by_score.c.kind, size).filter_by(period=period, best_only=best_only)
    query = query.group_by(by_score.c.kind).order_by(size.desc(), by_score.c.kind.desc())
    return dict(connection.execute(query).all())


def _belongs(kind: Kind, selection: Selection, variant: str) -> bool:
    values = dict(zip(FILTERS, filters_of(kind), strict=True))
    if values["difficulty"] == RIVAL and selection.kind.get("difficulty") != RIVAL:
        return False
    return kind.variant == variant and selection.kind.items() <= values.items()


def _merged(
    connection: sa.Connection, table: Table, boards: Sequence[Board], players: Sequence[str]
) -> Table:
    period, _, best_only = boards[0]
    chosen = (rankings.c.period == period) & (rankings.c.best_only == best_only)
    keys = [board.kind for board in boards]
    # If one board has `DEPTH` rows at or above a score, no lower score reaches the merged table.
    kinds = sa.select(by_score.c.kind).where(by_score.c.period == period, by_score.c.kind.in_(keys))
    each = kinds.distinct().subquery()
    deepest = sa.select(ORDER[0]).where(chosen, rankings.c.kind == each.c.kind).order_by(ORDER[0])
    deepest = deepest.offset(DEPTH - 1).limit(1).correlate(each)
    cutoff = connection.scalar(sa.select(sa.func.min(deepest.scalar_subquery())).select_from(each))
    entries = sa.select(*ORDER).where(chosen, rankings.c.kind.in_(keys))
    if cutoff is not None:
        entries = entries.where(ORDER[0] <= cutoff)
    top = entries.order_by(*ORDER).limit(DEPTH * len(boards)).subquery()
    candidates = connection.execute(_FACTS.join(top, top.c.game_id == games.c.id).order_by(*top.c))
    rows = list(islice(_capped(candidates.all(), best_only), DEPTH))
    own = next(((rank, row) for rank, row in enumerate(rows, 1) if row.player in players), None)
    return replace(table, rows=rows, size=len(rows) if len(rows) < DEPTH else None, own=own)


def _capped(rows: Iterable[Row], best_only: bool) -> Iterator[Row]:
    """Each board limits a browser's rows, but several boards together would not."""
    nicknames: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        if has_room(nicknames[row.player], row.nickname, best_only=best_only):
            nicknames[row.player].append(row.nickname)
            yield row


def _own(
    connection: sa.Connection, board: Board, own_games: sa.ColumnElement[bool]
) -> tuple[int, Row] | None:
    """On a single board, a rank is known however low it is."""
    best = min(connection.execute(_FACTS.where(own_games)), key=order_of, default=None)
    return (rank_on(connection, board, best), best) if best else None
