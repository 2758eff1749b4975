"""Revises data/calendar.txt, and refuses to change a day that players have seen.

data/calendar-seal.txt holds a digest of each day as it was last built. Comparing with it
detects an edit to a published day, and a calendar that was generated again from other words.
"""

import time
from collections.abc import Iterable
from datetime import date
from hashlib import sha256
from pathlib import Path

from sonharf.games.daily.anagrams import AnagramLexicon, letters_of
from sonharf.games.daily.calendar import REST_DAYS, Calendar, CalendarError, Day
from sonharf.games.daily.days import date_of, day_at, day_of
from sonharf.games.daily.scheduling import revised
from sonharf.play.daily import puzzles
from sonharf.resources import DATA_DIR

LAST_DATE = date(2030, 12, 31)
SEAL_FILE = "calendar-seal.txt"


def build() -> None:
    # Tomorrow counts as published, since a release takes a while to reach every server.
    published = day_at(time.time()) + 1
    try:
        calendar = update(DATA_DIR, puzzles.lexicon(), published, day_of(LAST_DATE))
    except CalendarError as error:
        raise SystemExit(f"{puzzles.CALENDAR_FILE} was left as it is. {error}") from error
    print(f"{puzzles.CALENDAR_FILE}: version {calendar.version}, {len(calendar.days)} days")


def update(folder: Path, lexicon: AnagramLexicon, published: int, last_day: int) -> Calendar:
    lines, seal = _read(folder / puzzles.CALENDAR_FILE), _read(folder / SEAL_FILE)
    before = Calendar.from_lines(lines) if lines else Calendar(version=0, days=())
    after = revised(before, lexicon, published=published, last_day=last_day)
    digests = [_digest(words) for words in after.days]
    _check_published(digests, seal[:published])
    _check_rest(after)
    if digests != seal and after.version == before.version:  # a future day was edited by hand
        after = Calendar(after.version + 1, after.days)
    _write(folder / puzzles.CALENDAR_FILE, "The words of 21 Kelime, a day a line", after.to_lines())
    _write(folder / SEAL_FILE, "A digest of each day of the calendar", digests)
    return after


def _check_published(digests: list[str], sealed: list[str]) -> None:
    for day, digest in enumerate(sealed, 1):
        if digests[day - 1 : day] != [digest]:
            raise CalendarError(f"This would change {date_of(day)}, which is published.")


def _check_rest(calendar: Calendar) -> None:
    last_seen: dict[str, int] = {}
    for day, words in enumerate(calendar.days, 1):
        for word in words:
            earlier = last_seen.get(letters_of(word))
            if earlier is not None and day - earlier <= REST_DAYS:
                raise CalendarError(
                    f"The letters of {word} come on both {date_of(earlier)} and {date_of(day)}."
                )
            last_seen[letters_of(word)] = day


def _digest(words: Day) -> str:
    return sha256(" ".join(words).encode()).hexdigest()[:8]


def _read(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    return [line for line in lines if line and not line.startswith("#")]


def _write(path: Path, title: str, lines: Iterable[str]) -> None:
    header = f"# {title}. Built by scripts/build_data.py; see docs/daily.md.\n"
    path.write_text(header + "\n".join(lines) + "\n", encoding="utf-8", newline="\n")
