"""Joined names and noun compounds. Speakers make new ones freely, so no list holds them all."""

import re
from collections.abc import Container, Iterator

from sonharf.words.alphabet import plain
from sonharf.words.dictionary import accepted_words
from sonharf.words.inflection import headwords_of, possessed_nouns

# Model-listed, from the Turkish names that are listed already.
NAME_ENDINGS = ("can", "han", "nur", "su", "naz", "gül", "alp", "kan", "berk", "tan", "ay", "nisa")
NAME_BEGINNINGS = ("gül", "nur", "alp", "can", "ay")
_KINDS_OF_CREATURE = ("yavru", "dişi", "erkek", "anne", "baba")
_SHORTEST_NAME = 3
_ABLATIVE = re.compile("[çfhkpsşt]tan$")  # Murattan is "from Murat"


def joined_name_splits(word: str) -> Iterator[tuple[str, str, str]]:
    """Each way to read a word as a name with a usual beginning or ending, one of them empty.

    "kazımcan" gives ("", "kazım", "can"). The affix may be typed without Turkish letters.
    """
    for ending in NAME_ENDINGS:
        if word.endswith((ending, plain(ending))) and len(word) - len(ending) >= _SHORTEST_NAME:
            yield "", word[: -len(ending)], ending
    for start in NAME_BEGINNINGS:
        if word.startswith((start, plain(start))) and len(word) - len(start) >= _SHORTEST_NAME:
            yield start, word[len(start) :], ""


def is_ordinary_word(word: str) -> bool:
    """True of "kaptan" and "duygusu", which only look like joined names."""
    dictionary = accepted_words()
    return word in dictionary or bool(_ABLATIVE.search(word) or headwords_of(word, dictionary))


def is_noun_compound(word: str, nouns: Container[str]) -> bool:
    """Whether a word joins two of `nouns` in a usual way.

    Either the second has the possessive ending ("aslan yavrusu"), or the first says what kind the
    second is ("yavru kedi", "sosisli sandviç").
    """
    first, _, second = word.partition(" ")
    if first not in nouns or " " in second:
        return False
    if second in accepted_words():  # "kapı" is a word of its own, not the possessive of kap
        is_with = re.fullmatch("(.{3,})l[ıiuü]", first)
        is_kind = first in _KINDS_OF_CREATURE or bool(is_with and is_with[1] in nouns)
        return is_kind and second in nouns and second != first
    return any(noun in nouns and noun != first for noun in possessed_nouns(second))
