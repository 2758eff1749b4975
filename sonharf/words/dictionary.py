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
    """Words that no game asks, says or suggests. The worst are also refused: see `slurs`."""
    return frozenset(map(normalise, data_lines("blocklist.txt"))).union(_marked(BLOCKED_MARK))


def headword(word: str) -> str:
    """A normalised word as the dictionary spells it: "kağıt" is "kâğıt"."""
    return circumflexed_spellings().get(word, word)


def without_circumflexes(spelling: str) -> str:
    """A faster `normalise` for the dictionary's own lines, which need no other cleaning."""
    return spelling.translate(_CIRCUMFLEXES)


@cache
def circumflexed_spellings() -> dict[str, str]:
    """The spelling of each normalised word that has a circumflex."""
    spellings = (line.rstrip(_MARKS) for line in _lines() if _ANY_CIRCUMFLEX.search(line))
    return {without_circumflexes(each): each for each in spellings}


def _marked(mark: str) -> list[str]:
    return [without_circumflexes(line[:-1]) for line in _lines() if line.endswith(mark)]


def _lines() -> list[str]:
    return data_lines("dictionary-tr.txt")
