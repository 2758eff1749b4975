"""The slurs and obscenities of data/slurs.txt, which no game takes as an answer."""

from functools import cache

from sonharf.resources import data_lines
from sonharf.words.alphabet import plain
from sonharf.words.dictionary import accepted_words, blocked_words


@cache
def listed_slurs() -> tuple[frozenset[str], tuple[str, ...]]:
    """The whole words, and the roots that count inside any word."""
    lines = data_lines("slurs.txt")
    roots = tuple(line.strip("*") for line in lines if line.startswith("*"))
    return frozenset(line for line in lines if line.isalpha()), roots


@cache
def offensive_headwords() -> frozenset[str]:
    """The dictionary's words that are slurs, or are derived from one."""
    slurs, roots = listed_slurs()
    stems = tuple(slurs)
    derived = (
        word
        for word in blocked_words()
        if word.startswith(stems) or any(root in plain(word) for root in roots)
    )
    listed = (word for word in accepted_words() if word in slurs or word.startswith(roots))
    return accepted_words().intersection([*derived, *listed])
