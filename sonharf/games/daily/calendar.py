"""Which words are asked on which day, and the text form in which that is committed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from sonharf.games.daily.days import date_of
from sonharf.games.daily.rules import ROUND_LENGTHS

REST_DAYS = 200  # no set of letters comes again within this many days
_LOOP_DAYS = REST_DAYS + 1
_FORMAT = "format 1"

Day = tuple[str, ...]


class CalendarError(ValueError):
    """The calendar is damaged, or cannot be made from these words."""


@dataclass(frozen=True)
class Calendar:
    version: int
    days: tuple[Day, ...]

    def words(self, day: int) -> Day:
        """A day's words. Past the end the last 201 days repeat, so none recurs within 200 days."""
        if day < 1:
            raise ValueError(f"There is no day {day}: the first is day 1.")
        if day <= len(self.days):
            return self.days[day - 1]
        loop = self.days[-_LOOP_DAYS:]
        return loop[(day - len(self.days) - 1) % len(loop)]

    def to_lines(self) -> list[str]:
        days = (f"{date_of(day)} {' '.join(words)}" for day, words in enumerate(self.days, 1))
        return [_FORMAT, f"version {self.version}", *days]

    @classmethod
    def from_lines(cls, lines: Sequence[str]) -> Self:
        match [line.split() for line in lines]:
            case [first, ["version", version], *rows] if (
                first == _FORMAT.split() and version.isdecimal() and rows
            ):
                return cls(int(version), tuple(_day(day, row) for day, row in enumerate(rows, 1)))
        raise CalendarError(f"A calendar begins with '{_FORMAT}', 'version N' and a day.")


def _day(day: int, row: list[str]) -> Day:
    expected = date_of(day).isoformat()
    if row[:1] != [expected]:
        raise CalendarError(f"The calendar lacks {expected}, or has it out of order.")
    if tuple(map(len, row[1:])) != ROUND_LENGTHS:
        raise CalendarError(f"The words of {expected} must have the lengths {ROUND_LENGTHS}.")
    return tuple(row[1:])
