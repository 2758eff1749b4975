"""The everyday words of Son Harf and Kelime Avı: the dictionary as TDK spells it, with no slurs.

21 Kelime uses the dictionary as it is, since its published puzzles depend on every word there.
"""

from collections.abc import Mapping
from functools import cache

from sonharf.resources import data_lines
from sonharf.words.alphabet import normalise
from sonharf.words.dictionary import accepted_words, circumflexed_spellings
from sonharf.words.slurs import offensive_headwords

# Obscene as Turkish answers, but harmless in a chat or a nickname: "I am", "Homo sapiens".
_OBSCENE_IN_TURKISH = frozenset({"am", "amcı", "amlı", "homo"})


@cache
def everyday_words() -> frozenset[str]:
    """Normalised. "uğur böceği" is among them, and the misspelling "uğurböceği" is not."""
    refused = offensive_headwords() | _OBSCENE_IN_TURKISH
    joined = {word.replace(" ", ""): word for word in _additions()}
    return frozenset(joined.get(word, word) for word in accepted_words().union(joined) - refused)


def everyday_spellings() -> Mapping[str, str]:
    """The spelling of each word, where it may differ from the normalised form."""
    return {**circumflexed_spellings(), **_additions()}


@cache
def _additions() -> dict[str, str]:
    """The words that the dictionary lacks or writes as one, with their spellings."""
    return {normalise(spelling): spelling for spelling in data_lines("everyday-tr.txt")}
