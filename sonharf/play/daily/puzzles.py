"""The committed calendar and dictionary, loaded once, and the rounds that come from them."""

from functools import cache, lru_cache

from sonharf.games.daily.anagrams import AnagramLexicon, Round
from sonharf.games.daily.calendar import Calendar
from sonharf.games.daily.scheduling import practice_words
from sonharf.resources import data_lines
from sonharf.words.dictionary import accepted_words, blocked_words, familiar_words

CALENDAR_FILE = "calendar.txt"


@cache
def calendar() -> Calendar:
    return Calendar.from_lines(data_lines(CALENDAR_FILE))


@cache
def lexicon() -> AnagramLexicon:
    return AnagramLexicon.from_words(
        accepted=accepted_words(), familiar=familiar_words(), blocked=blocked_words()
    )


@lru_cache(maxsize=512)
def rounds(day: int, practice_seed: str | None = None) -> tuple[Round, ...]:
    """A day's rounds, or with a seed those of a practice game begun on that day."""
    if practice_seed is None:
        words = calendar().words(day)
    else:
        words = practice_words(calendar(), lexicon(), today=day, seed=practice_seed)
    return tuple(Round(word, lexicon()) for word in words)


@lru_cache(maxsize=64)
def shuffles(day: int, practice_seed: str | None = None) -> tuple[tuple[str, ...], ...]:
    return tuple(each.shuffles() for each in rounds(day, practice_seed))
