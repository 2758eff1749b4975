"""Which games a table or a chart is about."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

import pandas as pd
import sqlalchemy as sa

from sonharf.store.database import Database
from sonharf.store.games import Period, games, word_totals


@dataclass(frozen=True)
class Selection:
    kind: Mapping[str, str]  # some fields of a `Kind`; the others may be anything
    period: Period = Period.ALL
    today: date = date.min

    def of_any(self, name: str) -> Self:
        return replace(self, kind={key: value for key, value in self.kind.items() if key != name})

    @property
    def games(self) -> sa.ColumnElement[bool]:
        if self.period is Period.ALL:
            return self._kind_in(games)
        return self._kind_in(games) & (games.c.day >= self.period.first_day(self.today))

    @property
    def word_totals(self) -> sa.ColumnElement[bool]:
        return self._kind_in(word_totals) & (word_totals.c.period == self.period.label(self.today))

    def _kind_in(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return sa.and_(sa.true(), *(table.c[name] == value for name, value in self.kind.items()))


def frame(database: Database, query: sa.Executable) -> pd.DataFrame:
    with database.begin() as connection:
        result = connection.execute(query)
        return pd.DataFrame(result.all(), columns=list(result.keys()))
