"""Day numbers. The day turns at midnight in Turkey, wherever the server and the player are."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

FIRST_DATE = date(2026, 7, 13)
TURKEY = ZoneInfo("Europe/Istanbul")


def day_at(now: float) -> int:
    """The day's number at a Unix time."""
    return day_of(datetime.fromtimestamp(now, TURKEY).date())


def day_of(when: date) -> int:
    return (when - FIRST_DATE).days + 1


def date_of(day: int) -> date:
    return FIRST_DATE + timedelta(days=day - 1)


def start_of(day: int) -> float:
    """The Unix time at which a day's puzzle is published."""
    return datetime.combine(date_of(day), time.min, TURKEY).timestamp()
