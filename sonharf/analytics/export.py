"""All games as CSV. The players' ids are never part of it."""

import csv
import re
from datetime import datetime
from itertools import groupby
from typing import TextIO

import sqlalchemy as sa

from sonharf.games.daily.days import TURKEY
from sonharf.store.database import Database
from sonharf.store.games import games, moves

_PLAIN = ("language", "category", "difficulty", "rules", "input", "ending", "letter", "length")
COLUMNS = ("finished_at", "nickname", "score", "won", *_PLAIN, "seconds", "settings", "chain")

# A Turkish Excel splits at semicolons, so a formula could also begin after one.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def write_csv(database: Database, file: TextIO) -> None:
    """Oldest first, for a file in UTF-8."""
    query = sa.select(games, moves.c.word).join_from(games, moves, games.c.id == moves.c.game_id)
    query = query.order_by(games.c.finished_at, games.c.id, moves.c.number)
    with database.begin() as connection:
        rows = connection.execution_options(yield_per=2000).execute(query)
        file.write("\ufeff")  # without this mark, Excel garbles Turkish letters
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        for _, group in groupby(rows, lambda row: row.id):
            game, *rest = group
            writer.writerow(
                [
                    datetime.fromtimestamp(game.finished_at, TURKEY).isoformat(timespec="seconds"),
                    _FORMULA.sub(r"\1'", game.nickname) or "anonymous",
                    game.score,
                    int(game.won),
                    *(getattr(game, name) for name in _PLAIN),
                    game.seconds,
                    game.variant or "default",
                    " > ".join(row.word for row in (game, *rest)),
                ]
            )
