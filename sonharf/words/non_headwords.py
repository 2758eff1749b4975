"""Correctly spelt words that a dictionary does not list: proper nouns and inflected forms."""

from enum import StrEnum
from functools import cache

from sonharf.resources import data_lines
from sonharf.words.alphabet import Language
from sonharf.words.dictionary import accepted_words
from sonharf.words.inflection import headwords_of
from sonharf.words.lists import PROPER_NOUNS, word_list


class NonHeadword(StrEnum):
    INFLECTED = "inflected"
    PROPER_NOUN = "proper_noun"


@cache
def proper_nouns() -> frozenset[str]:
    """Given names, places, peoples, famous people and brands, normalised."""
    lists = (word_list(Language.TURKISH, category).words for category in PROPER_NOUNS)
    return frozenset(data_lines("proper-nouns-tr.txt")).union(*lists)


def kind_of_non_headword(word: str) -> NonHeadword | None:
    """What a normalised word that the dictionary lacks is, if it is a word at all."""
    if word in proper_nouns():
        return NonHeadword.PROPER_NOUN
    return NonHeadword.INFLECTED if headwords_of(word, accepted_words()) else None
