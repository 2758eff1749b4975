"""How a day of 21 Kelime went for everyone."""

from dataclasses import dataclass

import pandas as pd
import sqlalchemy as sa

from sonharf.games.daily.rules import ROUNDS, Mode
from sonharf.store.daily import misses, scores
from sonharf.store.database import Database


@dataclass(frozen=True)
class DayCounts:
    """Numbers of games, with a column for each mode."""

    by_score: pd.DataFrame  # a row for each score, 0 to 21
    missed_by_round: pd.DataFrame  # a row for each round, from 0

    def hardest(self, mode: Mode, count: int = 3) -> "pd.Series[float]":
        """The share of games that missed each of the most missed rounds."""
        missed = self.missed_by_round[mode.value]
        shares: pd.Series[float] = missed[missed > 0] / self.by_score[mode.value].sum()
        return shares.nlargest(count)


def day_counts(database: Database, day: int) -> DayCounts:
    # One statement, so that a game which ends meanwhile is in both tables or in neither.
    query = sa.union_all(
        *(
            sa.select(sa.literal(column.name), column, table.c.mode, table.c.games).where(
                table.c.day == day
            )
            for table, column in ((scores, scores.c.score), (misses, misses.c.round))
        )
    )
    with database.begin() as connection:
        found = [tuple(row) for row in connection.execute(query)]
    rows = pd.DataFrame(found, columns=["kind", "number", "mode", "games"])
    return DayCounts(
        by_score=_by_mode(rows[rows["kind"] == "score"], ROUNDS + 1),
        missed_by_round=_by_mode(rows[rows["kind"] == "round"], ROUNDS),
    )


def _by_mode(rows: pd.DataFrame, size: int) -> pd.DataFrame:
    table = rows.pivot(index="number", columns="mode", values="games")
    full = table.reindex(index=range(size), columns=[mode.value for mode in Mode])
    return full.fillna(0).astype(int)
