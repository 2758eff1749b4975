"""Reading the leaderboards. Ties go to the quicker answers, then to the earlier game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import astuple, dataclass

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.selection import Selection, frame, total
from sonharf.store.database import Database
from sonharf.store.games import KIND_COLUMNS, GameRecord, Kind, games, moves
from sonharf.store.periods import Period
from sonharf.store.rankings import (
    Board,
    Entry,
    by_score,
    daily_board,
    full_board,
    kind_key,
    listed,
    rankings,
)


def _is_on_board(table: sa.Table) -> sa.ColumnElement[bool]:
    """The fields of a `Board` are its parameters."""
    return sa.and_(*(table.c[name] == sa.bindparam(name) for name in Board._fields))


# Every finished game runs these, and building one takes longer than running it.
_ORDER = tuple(rankings.c["minus_score", "seconds", "finished_at", "game_id"])
_SHOWN = tuple(games.c["id", "nickname", "score", "length", "seconds"])
_OWN_ORDER = tuple(sa.bindparam(column.name, type_=column.type) for column in _ORDER)
_SIZE = sa.select(total(by_score.c.games)).where(_is_on_board(by_score))
_HIGHER = _SIZE.where(by_score.c.minus_score < _OWN_ORDER[0])
_TIED_AHEAD = sa.select(sa.func.count()).where(
    _is_on_board(rankings),
    rankings.c.minus_score == _OWN_ORDER[0],
    sa.tuple_(*_ORDER[1:]) < sa.tuple_(*_OWN_ORDER[1:]),
)
_AHEAD = sa.select(_HIGHER.scalar_subquery() + _TIED_AHEAD.scalar_subquery())
_ENTRIES = sa.select(*_ORDER).where(_is_on_board(rankings)).order_by(*_ORDER)
_PAGE = _ENTRIES.offset(sa.bindparam("skipped")).limit(sa.bindparam("count")).subquery()
_ROWS = (
    sa.select(*_SHOWN, (games.c.player == sa.bindparam("player")).label("mine"))
    .join(_PAGE, _PAGE.c.game_id == games.c.id)
    .order_by(*_PAGE.c)
)


@dataclass(frozen=True)
class RankedGame:
    rank: int
    id: str
    nickname: str
    score: int
    length: int
    seconds: float
    mine: bool


@dataclass(frozen=True)
class Standing:
    """Where a finished game stands among all the ranked games of its kind, or of its day."""

    top_five: list[RankedGame]
    place: int | None  # None for a game that is not ranked
    games: int
    best_before: int | None  # the player's highest score in their other ranked games of this kind


def board_of(kind: Kind, label: str, *, best_only: bool) -> Board:
    return Board(label, kind_key(astuple(kind)), best_only)


def size_of(database: Database, board: Board) -> int:
    with database.begin() as connection:
        return connection.execute(_SIZE, board._asdict()).scalar_one()


def ranks(
    database: Database, board: Board, player: str, *, first: int = 1, count: int = 5
) -> list[RankedGame]:
    """The board's rows, from the rank `first` on."""
    chosen = board._asdict() | {"player": player, "skipped": first - 1, "count": count}
    with database.begin() as connection:
        rows = connection.execute(_ROWS, chosen)
        return [RankedGame(rank, **row._mapping) for rank, row in enumerate(rows, first)]


def own_rank(database: Database, board: Board, player: str) -> RankedGame | None:
    """The player's highest row, if they are on the board."""
    own_key = -games.c.score, games.c.seconds, games.c.finished_at, games.c.id
    same = (column == value for column, value in zip(_ORDER, own_key, strict=True))
    has_entry = sa.exists().where(_is_on_board(rankings), *same)
    query = sa.select(*_SHOWN, games.c.finished_at).where(games.c.player == player, has_entry)
    best_first = games.c.score.desc(), *own_key[1:]
    with database.begin() as connection:
        found = connection.execute(query.order_by(*best_first).limit(1), board._asdict())
        if not (game := found.first()):
            return None
        rank = _rank(connection, board, game)
    return RankedGame(rank, game.id, game.nickname, game.score, game.length, game.seconds, True)


def standing_of(database: Database, record: GameRecord) -> Standing:
    """For a game that has been stored."""
    if record.daily is None:
        leaders = board_of(record.kind, Period.ALL.label(record.day), best_only=True)
        every = full_board(leaders.kind)
    else:
        every = leaders = daily_board(record.daily, record.kind.language)
    with database.begin() as connection:
        stored = games.select().where(games.c.id == record.id, games.c.ranked)
        game = connection.execute(stored).first()
        place = _rank(connection, every, game) if game else None
        size = connection.execute(_SIZE, every._asdict()).scalar_one()
        best = connection.scalar(_best_other(record))
    return Standing(ranks(database, leaders, record.player), place, size, best)


def ranked_chain(database: Database, game_id: str) -> pd.DataFrame:
    """A row a move, each with its game's facts. It is empty if there is no such ranked game."""
    facts = games.c["finished_at", "language", "category", "daily", "won", "ending"]
    query = sa.select(*facts, *moves.c["word", "source", "seconds"])
    query = query.join_from(games, moves, games.c.id == moves.c.game_id)
    query = query.where(games.c.id == game_id, games.c.ranked)
    return frame(database, query.order_by(moves.c.number))


def kinds_played(database: Database, selection: Selection) -> Counter[Kind]:
    """Everyone's ranked games of each kind in the selection. Daily chains are not among them."""
    query = sa.select(by_score.c.kind, total(by_score.c.games))
    query = query.where(by_score.c.period == selection.label, ~by_score.c.best_only)
    rows = frame(database, query.group_by(by_score.c.kind)).itertuples(index=False)
    kinds = ((Kind(*key.split("|")), count) for key, count in rows)
    return Counter({kind: count for kind, count in kinds if _matches(kind, selection)})


def kinds_played_by(database: Database, selection: Selection, player: str) -> Counter[Kind]:
    """The same for one player."""
    kind = games.c[KIND_COLUMNS]
    query = sa.select(sa.func.count(), *kind).group_by(*kind)
    query = query.where(games.c.player == player, games.c.ranked, games.c.daily.is_(None))
    with database.begin() as connection:
        rows = connection.execute(query.where(selection.games))
        return Counter({Kind(*values): count for count, *values in rows})


def usual_kind(choices: Iterable[Counter[Kind]], variant: str) -> Kind | None:
    """The most played kind of the first choice that has any under the server's settings."""
    for played in choices:
        if kinds := sorted((kind for kind in played if kind.variant == variant), key=astuple):
            return max(kinds, key=played.__getitem__)
    return None


def daily_language(database: Database, day: int, player: str, usual: str) -> str:
    """The language of the player's try at that day's chain, or else the most played one."""
    own = sa.select(games.c.language).where(games.c.player == player, games.c.daily == day)
    played = sa.select(by_score.c.kind).where(by_score.c.period == daily_board(day, usual).period)
    played = played.group_by(by_score.c.kind).order_by(total(by_score.c.games).desc())
    with database.begin() as connection:
        return connection.scalar(own.where(games.c.ranked)) or connection.scalar(played) or usual


def _best_other(record: GameRecord) -> sa.Select[int]:
    """The player's best score in other games of this kind. All daily chains are one kind."""
    alike: sa.ColumnElement[bool]
    if record.daily is None:
        where = {"period": Period.ALL.label(record.day), "kind": kind_key(astuple(record.kind))}
        alike = games.c.id.in_(sa.select(listed.c.game_id).filter_by(player=record.player, **where))
    else:
        alike = games.c.daily.is_not(None) & (games.c.language == record.kind.language)
        alike &= (games.c.player == record.player) & games.c.ranked
    return sa.select(sa.func.max(games.c.score)).where(alike, games.c.id != record.id)


def _matches(kind: Kind, selection: Selection) -> bool:
    return all(getattr(kind, name) == value for name, value in selection.kind.items())


def _rank(connection: sa.Connection, board: Board, game: sa.Row[*tuple[object, ...]]) -> int:
    entry = Entry(*board, -game.score, game.seconds, game.finished_at, game.id)
    return int(connection.execute(_AHEAD, entry._asdict()).scalar_one()) + 1
