"""Which games a figure or a chart is about."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

import pandas as pd
import sqlalchemy as sa

from sonharf.games.chain.rules import Difficulty, RuleSet
from sonharf.store.database import Database
from sonharf.store.games import DAILY, games
from sonharf.store.periods import Period, day_in_turkey
from sonharf.store.totals import ANY, FILTERS
from sonharf.words.alphabet import Language
from sonharf.words.lists import BUILT_IN

FILTER_VALUES: Mapping[str, tuple[str, ...]] = {
    "language": tuple(each.value for each in Language),
    "category": tuple(each.value for each in BUILT_IN),
    "difficulty": (*(each.value for each in Difficulty), DAILY),
    "rules": tuple(each.value for each in RuleSet),
    "input": ("voice", "typed"),
    "period": (Period.TODAY.value, Period.WEEK.value),
}


@dataclass(frozen=True)
class Selection:
    kind: Mapping[str, str]  # values for some of `FILTERS`; the others may be anything
    period: Period = Period.ALL
    today: date = field(default_factory=lambda: day_in_turkey(time.time()))

    @classmethod
    def from_link(cls, query: Mapping[str, str]) -> "Selection":
        """Whatever is not in `FILTER_VALUES` is ignored."""
        kind = {name: query[name] for name, of in FILTER_VALUES.items() if query.get(name) in of}
        period = Period(kind.pop("period", Period.ALL))
        return cls(kind, period)

    @property
    def link(self) -> dict[str, str]:
        return {**self.kind, **({} if self.period is Period.ALL else {"period": self.period.value})}

    @property
    def label(self) -> str:
        return self.period.label(self.today)

    @property
    def games(self) -> sa.ColumnElement[bool]:
        if self.period is Period.ALL:
            return self.kind_in(games)
        return self.kind_in(games) & (games.c.finished_at >= self.period.start(self.today))

    def rows_in(self, totals: sa.Table) -> sa.ColumnElement[bool]:
        """The rows of a table of totals that add up to the selection."""
        return self.kind_in(totals) & (totals.c.period == self.label)

    def sum_in(self, totals: sa.Table) -> sa.ColumnElement[bool]:
        """The rows that hold the selection's sum already, where the table keeps such rows."""
        filters = (totals.c[name] == self.kind.get(name, ANY) for name in FILTERS)
        return sa.and_(totals.c.period == self.label, *filters)

    def kind_in(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return sa.and_(sa.true(), *(table.c[name] == value for name, value in self.kind.items()))


def frame(database: Database, query: sa.Executable) -> pd.DataFrame:
    with database.begin() as connection:
        result = connection.execute(query)
        return pd.DataFrame(result.all(), columns=list(result.keys()))


def total(column: sa.ColumnElement[int]) -> sa.Label[int]:
    """A sum under the column's name. PostgreSQL would give a Decimal, and NULL for no rows."""
    return sa.cast(sa.func.coalesce(sa.func.sum(column), 0), sa.BigInteger).label(column.key)
