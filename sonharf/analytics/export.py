"""Games as CSV, in pieces, so that memory stays flat. The players' ids are never part of it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, TextIO

import sqlalchemy as sa

from sonharf.analytics.selection import Selection
from sonharf.games.daily.days import TURKEY, day_of
from sonharf.store.database import Database
from sonharf.store.games import games

_PLAIN = ("language", "category", "difficulty", "rules", "input", "ending", "letter", "length")
COLUMNS = (
    *("finished_at", "nickname", "score", "won", *_PLAIN),
    *("seconds", "settings", "chain", "ranked"),
)

_GAMES_A_PIECE = 2000
# A Turkish Excel splits at semicolons, so a formula could also begin after one.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def write_csv(database: Database, file: TextIO) -> None:
    """Every stored game, even those with no answer, for a file in UTF-8."""
    file.writelines(_pieces(database, sa.true(), games.c.chain))


def csv_pieces(database: Database, selection: Selection) -> Iterator[str]:
    """The public download. It leaves the words of today's daily chain out."""
    chain = sa.case((games.c.daily == day_of(selection.today), ""), else_=games.c.chain)
    return _pieces(database, selection.games, chain)


def _pieces(
    database: Database, chosen: sa.ColumnElement[bool], chain: sa.ColumnElement[str]
) -> Iterator[str]:
    """Oldest first. Each piece has its own transaction, so a slow reader holds no connection."""
    order = games.c.finished_at, games.c.id
    columns = games.c["nickname", "score", "won", *_PLAIN, "seconds", "variant"]
    query = sa.select(*order, *columns, chain, games.c.ranked).where(chosen).order_by(*order)
    rest = query = query.limit(_GAMES_A_PIECE)
    head = "\ufeff" + _as_csv([COLUMNS])  # without the mark, Excel garbles Turkish letters
    while True:
        with database.begin(patient=True) as connection:
            rows = connection.execute(rest).all()
        yield head + _as_csv(map(_cells, rows))
        if len(rows) < _GAMES_A_PIECE:
            return
        head, rest = "", query.where(sa.tuple_(*order) > tuple(rows[-1][:2]))


def _cells(row: Sequence[Any]) -> Sequence[object]:
    finished_at, _, nickname, score, won, *plain, variant, chain, ranked = row
    return (
        datetime.fromtimestamp(finished_at, TURKEY).isoformat(timespec="seconds"),
        _FORMULA.sub(r"\1'", nickname) or "anonymous",
        score,
        int(won),
        *plain,
        variant or "default",
        chain,
        int(ranked),
    )


def _as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
