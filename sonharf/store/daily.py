"""Counts of 21 Kelime games. No row ties a result to an attempt, let alone to a player."""

from collections.abc import Sequence

import sqlalchemy as sa

from sonharf.games.daily.rules import LATE_DAYS, Mode
from sonharf.store.database import Database, metadata


def _counts(name: str, counted: str) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("mode", sa.Text, primary_key=True),
        sa.Column(counted, sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("games", sa.Integer, nullable=False),
    )


# An id is "DAY:ATTEMPT", so that the days which can no longer be reported are one range of keys.
attempts = sa.Table("daily_attempts", metadata, sa.Column("id", sa.Text, primary_key=True))
scores = _counts("daily_scores", "score")
misses = _counts("daily_misses", "round")


def count_game(
    database: Database, *, attempt: str, day: int, mode: Mode, solved: Sequence[bool]
) -> None:
    """Add a finished game to its day's counts, unless this attempt is already in them."""
    claim = database.insert(attempts).values(id=f"{day:06}:{attempt}").on_conflict_do_nothing()
    with database.begin() as connection:
        if connection.execute(claim.returning(attempts.c.id)).first() is None:
            return
        game = {"day": day, "mode": mode.value, "games": 1}
        missed = [game | {"round": index} for index, won in enumerate(solved) if not won]
        for table, rows in ((scores, [game | {"score": sum(solved)}]), (misses, missed)):
            if rows:
                add_one = database.insert(table).on_conflict_do_update(
                    index_elements=list(table.primary_key), set_={"games": table.c.games + 1}
                )
                connection.execute(add_one, rows)
        connection.execute(attempts.delete().where(attempts.c.id < f"{day - LATE_DAYS:06}"))
