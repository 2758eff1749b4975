"""A game's place on one leaderboard. Ties go to the quicker answers, then to the earlier game."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import sqlalchemy as sa

from sonharf.analytics.selection import total
from sonharf.store.database import Database
from sonharf.store.games import GameRecord, games
from sonharf.store.periods import Period
from sonharf.store.rankings import (
    Board,
    by_score,
    daily_board,
    entry_of,
    full_board,
    kind_key,
    listed,
    rankings,
)
from sonharf.store.totals import Row

ORDER = tuple(rankings.c["minus_score", "seconds", "finished_at", "game_id"])


def _is_on_board(table: sa.Table) -> sa.ColumnElement[bool]:
    """Its bound parameters are named after the fields of `Board`."""
    return sa.and_(*(table.c[name] == sa.bindparam(name) for name in Board._fields))


# Every finished game runs these, and building a statement takes longer than running it.
_OWN_ORDER = tuple(sa.bindparam(column.name, type_=column.type) for column in ORDER)
_SIZE = sa.select(total(by_score.c.games)).where(_is_on_board(by_score))
_HIGHER = _SIZE.where(by_score.c.minus_score < _OWN_ORDER[0])
_TIED_AHEAD = sa.select(sa.func.count()).where(
    _is_on_board(rankings),
    rankings.c.minus_score == _OWN_ORDER[0],
    sa.tuple_(*ORDER[1:]) < sa.tuple_(*_OWN_ORDER[1:]),
)
_AHEAD = sa.select(_HIGHER.scalar_subquery() + _TIED_AHEAD.scalar_subquery())
_TOP = sa.select(*ORDER).where(_is_on_board(rankings)).order_by(*ORDER).limit(5).subquery()
_TOP_FIVE = games.select().join(_TOP, _TOP.c.game_id == games.c.id).order_by(*_TOP.c)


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


def standing_of(database: Database, record: GameRecord) -> Standing:
    """For a game that has been stored."""
    if record.daily is None:
        kind = kind_key(astuple(record.kind))
        every, leaders = full_board(kind), Board(Period.ALL.label(record.day), kind, True)
        own = are_listed(leaders, [record.player])
    else:
        every = leaders = daily_board(record.daily, record.kind.language)
        own = are_daily_tries(record.kind.language, [record.player])
    best_other = sa.select(sa.func.max(games.c.score)).where(own, games.c.id != record.id)
    with database.begin() as connection:
        stored = games.select().where(games.c.id == record.id, games.c.ranked)
        game = connection.execute(stored).first()
        top = enumerate(connection.execute(_TOP_FIVE, leaders._asdict()).all(), 1)
        return Standing(
            [ranked_game(rank, row, [record.player]) for rank, row in top],
            place=rank_on(connection, every, game) if game else None,
            games=connection.execute(_SIZE, every._asdict()).scalar_one(),
            best_before=connection.scalar(best_other),
        )


def ranked_game(rank: int, game: Row, players: Sequence[str]) -> RankedGame:
    is_mine = game.player in players
    return RankedGame(rank, game.id, game.nickname, game.score, game.length, game.seconds, is_mine)


def rank_on(connection: sa.Connection, board: Board, game: Row) -> int:
    return int(connection.execute(_AHEAD, entry_of(game, board)._asdict()).scalar_one()) + 1


def are_listed(board: Board, players: Sequence[str]) -> sa.ColumnElement[bool]:
    """The condition for these players' best few games of a board's period and kind."""
    ids = sa.select(listed.c.game_id).filter_by(period=board.period, kind=board.kind)
    return games.c.id.in_(ids.where(listed.c.player.in_(players)))


def are_daily_tries(language: str, players: Sequence[str]) -> sa.ColumnElement[bool]:
    """The condition for these players' ranked daily chains, of any day."""
    is_try = games.c.ranked & games.c.daily.is_not(None) & (games.c.language == language)
    return is_try & games.c.player.in_(players)
