"""Filling and mending the calendar, and drawing practice words around it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sonharf.draw import drawn, lot
from sonharf.games.daily.anagrams import AnagramLexicon, letters_of
from sonharf.games.daily.calendar import REST_DAYS, Calendar, CalendarError, Day
from sonharf.games.daily.days import date_of
from sonharf.games.daily.rules import ROUNDS_BY_LENGTH

# Nearly every long word is in use at any time, so some of each length are held back as stand-ins.
SPARES = 20
PRACTICE_AVOIDS_DAYS = 30


def revised(
    calendar: Calendar, lexicon: AnagramLexicon, *, published: int, last_day: int
) -> Calendar:
    """The calendar with its unpublished days fit to ask, and filled up to `last_day`.

    A word that may no longer be asked is replaced where it stands; no other word moves.
    """
    kept = max(len(calendar.days), published) if calendar.days else 0
    plan = _Plan([calendar.words(day) for day in range(1, kept + 1)], lexicon)
    for day in range(published + 1, kept + 1):
        plan.mend(day)
    plan.extend(last_day)
    days = tuple(map(tuple, plan.words))
    return calendar if days == calendar.days else Calendar(calendar.version + 1, days)


def practice_words(calendar: Calendar, lexicon: AnagramLexicon, *, today: int, seed: str) -> Day:
    """A game that shares no set of letters with today or the 30 days after it."""
    # One day more, for the game that is begun before midnight and played after it.
    coming = range(today, today + PRACTICE_AVOIDS_DAYS + 2)
    taken = {letters_of(word) for day in coming for word in calendar.words(day)}
    return tuple(
        drawn(lexicon.askable[letters], seed)[0]
        for length, count in ROUNDS_BY_LENGTH.items()
        for letters in drawn(set(lexicon.letter_sets(length)) - taken, seed)[:count]
    )


class _Plan:
    """A calendar while it is being worked on."""

    def __init__(self, days: Iterable[Sequence[str]], lexicon: AnagramLexicon) -> None:
        self.lexicon = lexicon
        self.words = [list(words) for words in days]
        self.letters = [[letters_of(word) for word in words] for words in self.words]
        self.uses = Counter(letters for day in self.letters for letters in day)

    def mend(self, day: int) -> None:
        for index, word in enumerate(self.words[day - 1]):
            if self.lexicon.can_ask(word):
                continue
            free = self._free(day, len(word), 1, self._resting(day))
            # Prefer the most used letters, so that one spare replaces a blocked word on every day.
            letters = min(free, key=lambda letters: (-self.uses[letters], lot(day, letters)))
            self.words[day - 1][index] = self._word(day, letters)
            self.letters[day - 1][index] = letters
            self.uses[letters] += 1

    def extend(self, last_day: int) -> None:
        spares = self._spares()
        for day in range(len(self.words) + 1, last_day + 1):
            taken = self._resting(day) | spares
            chosen: list[str] = []
            for length, count in ROUNDS_BY_LENGTH.items():
                free = drawn(self._free(day, length, count, taken), day)
                chosen += sorted(free, key=self.uses.__getitem__)[:count]
            self.words.append([self._word(day, letters) for letters in chosen])
            self.letters.append(chosen)
            self.uses.update(chosen)

    def _resting(self, day: int) -> set[str]:
        return set().union(*self.letters[max(0, day - 1 - REST_DAYS) : day + REST_DAYS])

    def _free(self, day: int, length: int, needed: int, taken: set[str]) -> list[str]:
        free = [letters for letters in self.lexicon.letter_sets(length) if letters not in taken]
        if len(free) < needed:
            raise CalendarError(f"Too few familiar words of {length} letters for {date_of(day)}.")
        return free

    def _spares(self) -> set[str]:
        spares: set[str] = set()
        for length in ROUNDS_BY_LENGTH:
            unused = (each for each in self.lexicon.letter_sets(length) if not self.uses[each])
            spares.update(drawn(unused, "spare")[:SPARES])
        return spares

    def _word(self, day: int, letters: str) -> str:
        return drawn(self.lexicon.askable[letters], day)[0]
