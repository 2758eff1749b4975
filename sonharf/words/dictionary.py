"""The Turkish dictionary: what counts as a word, and which words are fit to ask."""

import re
from functools import cache

from sonharf.resources import data_lines
from sonharf.words.alphabet import normalise

FAMILIAR_MARK = "*"
BLOCKED_MARK = "!"
_MARKS = FAMILIAR_MARK + BLOCKED_MARK
_CIRCUMFLEXED = "âîû"
_ANY_CIRCUMFLEX = re.compile(f"[{_CIRCUMFLEXED}]")
_CIRCUMFLEXES = str.maketrans(_CIRCUMFLEXED, "aiu")


@cache
def accepted_words() -> frozenset[str]:
    """Every headword and everyday derived word, normalised. Offensive words are among them."""
    return frozenset(without_circumflexes(line.rstrip(_MARKS)) for line in _lines())


@cache
def familiar_words() -> tuple[str, ...]:
    """Well-known, inoffensive headwords of 4 to 10 letters, normalised, in alphabetical order."""
    return tuple(word for word in _marked(FAMILIAR_MARK) if word not in blocked_words())


@cache
def blocked_words() -> frozenset[str]:
    """Words that a game accepts from a player but never offers."""
    return frozenset(map(normalise, data_lines("blocklist.txt"))).union(_marked(BLOCKED_MARK))


def headword(word: str) -> str:
    """A normalised word as the dictionary spells it: "kağıt" is "kâğıt"."""
    return _spellings().get(word, word)


def without_circumflexes(spelling: str) -> str:
    """`normalise` for the dictionary's own lines, which are clean, at a fraction of the cost."""
    return spelling.translate(_CIRCUMFLEXES)


@cache
def _spellings() -> dict[str, str]:
    spellings = (line.rstrip(_MARKS) for line in _lines() if _ANY_CIRCUMFLEX.search(line))
    return {without_circumflexes(each): each for each in spellings}


def _marked(mark: str) -> list[str]:
    return [without_circumflexes(line[:-1]) for line in _lines() if line.endswith(mark)]


def _lines() -> list[str]:
    return data_lines("dictionary-tr.txt")
