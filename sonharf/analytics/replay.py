"""Stored games with their moves, to be shown word by word."""

from collections.abc import Sequence
from itertools import groupby

import sqlalchemy as sa

from sonharf.store.database import Database
from sonharf.store.games import MoveRecord, games, moves
from sonharf.store.totals import Row


def games_with_moves(database: Database, ids: Sequence[str]) -> list[tuple[Row, list[MoveRecord]]]:
    """Each game's row and its moves, the newest game first. Unknown ids are left out."""
    query = (
        sa.select(games, moves.c.word, moves.c.source, moves.c.seconds.label("took"))
        .join_from(games, moves, games.c.id == moves.c.game_id)
        .where(games.c.id.in_(ids))
        .order_by(games.c.finished_at.desc(), games.c.id, moves.c.number)
    )
    with database.begin() as connection:
        by_game = [list(rows) for _, rows in groupby(connection.execute(query), lambda row: row.id)]
    return [
        (rows[0], [MoveRecord(row.word, row.source, row.took) for row in rows]) for rows in by_game
    ]
