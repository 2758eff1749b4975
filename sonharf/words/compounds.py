"""Joined names and noun compounds. Speakers make new ones freely, so no list holds them all."""

import re
from collections.abc import Container, Iterator

from sonharf.words.alphabet import plain
from sonharf.words.dictionary import accepted_words
from sonharf.words.inflection import headwords_of, possessed_nouns

# Model-listed, from the Turkish names that are listed already.
NAME_ENDINGS = ("can", "han", "nur", "su", "naz", "gül", "alp", "kan", "berk", "tan", "ay", "nisa")
NAME_BEGINNINGS = ("gül", "nur", "alp", "can", "ay")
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
    """Whether a word is one of `nouns` and then the possessive of another: "aslan yavrusu"."""
    first, _, second = word.partition(" ")
    heads = (noun for noun in possessed_nouns(second) if noun != first and " " not in noun)
    return first in nouns and any(noun in nouns for noun in heads)
