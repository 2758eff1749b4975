"""Which games a page, a figure or a download is about."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

import pandas as pd
import sqlalchemy as sa

from sonharf.games.chain.rules import Difficulty, RuleSet
from sonharf.store.database import Database
from sonharf.store.games import DAILY, games
from sonharf.store.periods import Period, day_in_turkey
from sonharf.store.totals import ANY, FILTERS, RIVAL
from sonharf.words.alphabet import Language
from sonharf.words.lists import BUILT_IN

YESTERDAY = "yesterday"
FILTER_VALUES: Mapping[str, tuple[str, ...]] = {
    "period": (Period.TODAY.value, YESTERDAY, Period.WEEK.value, Period.ALL.value),
    "difficulty": (*(each.value for each in Difficulty), DAILY, RIVAL),
    "input": ("voice", "typed"),
    "category": tuple(each.value for each in BUILT_IN),
    "language": tuple(each.value for each in Language),
    "rules": tuple(each.value for each in RuleSet),
}
# `table=…` in a link is short for these filters.
_DAILY_TABLES = {
    "daily": {"difficulty": DAILY, "period": Period.TODAY.value},
    "yesterday": {"difficulty": DAILY, "period": YESTERDAY},
}


def filters_in(query: Mapping[str, str]) -> dict[str, str]:
    """The filters that a link sets. Unknown names and values are ignored."""
    query = {**query, **_DAILY_TABLES.get(query.get("table", ""), {})}
    return {name: query[name] for name, known in FILTER_VALUES.items() if query.get(name) in known}


@dataclass(frozen=True)
class Selection:
    """The games that match some filters and have at least one answer, ranked or not."""

    kind: Mapping[str, str]  # values for some of `FILTERS`; the others may be anything
    period: Period = Period.ALL
    today: date = field(default_factory=lambda: day_in_turkey(time.time()))
    is_yesterday: bool = False  # moves `Period.TODAY` one day back

    @classmethod
    def from_link(cls, query: Mapping[str, str]) -> "Selection":
        kind = filters_in(query)
        period = kind.pop("period", Period.ALL)
        if period == YESTERDAY:
            return cls(kind, Period.TODAY, is_yesterday=True)
        return cls(kind, Period(period))

    @property
    def period_name(self) -> str:
        return YESTERDAY if self.is_yesterday else self.period.value

    @property
    def link(self) -> dict[str, str]:
        return {**self.kind, "period": self.period_name}

    @property
    def last_day(self) -> date:
        return self.today - timedelta(days=self.is_yesterday)

    @property
    def label(self) -> str:
        return self.period.label(self.last_day)

    @property
    def games(self) -> sa.ColumnElement[bool]:
        """The condition on the table `games`."""
        conditions = [games.c.answers > 0]
        for name, value in self.kind.items():
            column = games.c[name]
            conditions.append(column.startswith(value) if value == RIVAL else column == value)
        if self.period is not Period.ALL:
            conditions.append(games.c.finished_at >= self.period.start(self.last_day))
        if self.is_yesterday:
            conditions.append(games.c.finished_at < self.period.start(self.today))
        return sa.and_(*conditions)

    def rows_in(self, totals: sa.Table) -> sa.ColumnElement[bool]:
        """The rows of a table of totals that add up to the selection."""
        return self.kind_in(totals) & (totals.c.period == self.label)

    def sum_in(self, totals: sa.Table) -> sa.ColumnElement[bool]:
        """The rows that already hold the selection's sum, in a table that has rows with `ANY`."""
        filters = (totals.c[name] == self.kind.get(name, ANY) for name in FILTERS)
        return sa.and_(totals.c.period == self.label, *filters)

    def kind_in(self, totals: sa.Table) -> sa.ColumnElement[bool]:
        return sa.and_(sa.true(), *(totals.c[name] == value for name, value in self.kind.items()))


def frame(database: Database, query: sa.Executable) -> pd.DataFrame:
    with database.begin() as connection:
        result = connection.execute(query)
        return pd.DataFrame(result.all(), columns=list(result.keys()))


def total(column: sa.ColumnElement[int]) -> sa.Label[int]:
    """A sum under the column's name. PostgreSQL would give a Decimal, and NULL for no rows."""
    return sa.cast(sa.func.coalesce(sa.func.sum(column), 0), sa.BigInteger).label(column.key)
