"""Turkish noun compounds. Speakers make new ones freely, so no list holds them all."""

import re
from collections.abc import Container

from sonharf.words.dictionary import accepted_words, familiar_words
from sonharf.words.inflection import possessed_nouns

_KINDS_OF_CREATURE = ("yavru", "dişi", "erkek", "anne", "baba")


def is_noun_compound(word: str, nouns: Container[str]) -> bool:
    """Whether a word joins two of `nouns` in a usual way.

    Either the second has the possessive ending ("aslan yavrusu"), or the first says what kind the
    second is ("yavru kedi", "sosisli sandviç").
    """
    first, _, second = word.partition(" ")
    if first not in nouns or " " in second:
        return False
    is_with = re.fullmatch("(.{3,})l[ıiuü]", first)
    is_kind = first in _KINDS_OF_CREATURE or bool(is_with and is_with[1] in nouns)
    if is_kind and second in nouns and second in accepted_words():
        return second != first
    # "kapı" and "ballı" are words of their own, not the possessives of kap and bal.
    if second in familiar_words() or re.search("(ll|çç).$", second):
        return False
    possessed = ["su"] if second == "suyu" else possessed_nouns(second)
    return any(noun in nouns and noun != first for noun in possessed)
