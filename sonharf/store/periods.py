"""Today, this week and all time, in Turkey."""

from datetime import date, datetime, time, timedelta
from enum import StrEnum

from sonharf.games.daily.days import TURKEY


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"

    def first_day(self, today: date) -> date:
        if self is Period.WEEK:
            return today - timedelta(days=today.weekday())
        return today if self is Period.TODAY else date.min

    def start(self, today: date) -> float:
        """As a Unix time."""
        return datetime.combine(self.first_day(today), time.min, TURKEY).timestamp()

    def label(self, today: date) -> str:
        """Its key in the totals. One period's labels sort by date."""
        return f"{self} {self.first_day(today)}"


def day_in_turkey(timestamp: float) -> date:
    return datetime.fromtimestamp(timestamp, TURKEY).date()
