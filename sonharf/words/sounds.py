"""Which spellings sound the same: Mehmet and Mehmed, Jon and John."""

import re
from dataclasses import dataclass
from functools import cache

from sonharf.resources import data_lines
from sonharf.words.alphabet import Language, without_accents

_DEVOICED = {"b": "p", "c": "ç", "d": "t", "g": "k"}
_KURDISH_LETTERS = str.maketrans("qwx", "kvh")  # Welat is also written Velat
_SILENT_G = re.compile("ğ(?![aeıioöuü])")
_LONG_VOWEL = re.compile(r"([aeıioöuü])\1")


@dataclass(frozen=True)
class Spoken:
    """A word that the recogniser heard. A mistake loses a game only if it is `certain`."""

    word: str
    certain: bool


def sound_of(word: str, language: Language) -> str:
    """A key that is equal for normalised words that sound the same."""
    word = without_accents(word.replace(" ", ""))
    if language is Language.ENGLISH:
        return _english_homophones().get(word, word)
    word = word.translate(_KURDISH_LETTERS)
    word = _LONG_VOWEL.sub(r"\1", _SILENT_G.sub("", word)).replace("dd", "tt")
    return word[:-1] + _DEVOICED.get(word[-1:], word[-1:])


@cache
def _english_homophones() -> dict[str, str]:
    groups = [line.split() for line in data_lines("homophones-en.txt")]
    return {word: group[0] for group in groups for word in group}
