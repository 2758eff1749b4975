"""What a word list says about its letters, before anyone has played."""

from functools import lru_cache

import pandas as pd

from sonharf.games.chain.game import letter_after
from sonharf.words.alphabet import alphabetical
from sonharf.words.lists import WordList


@lru_cache(maxsize=8)
def transitions(words: WordList) -> pd.DataFrame:
    """How many words start with a row's letter and leave the opponent a column's letter."""
    pairs = pd.DataFrame(
        [(word[0], letter_after(word, words)) for word in words.ranked], columns=["first", "letter"]
    )
    letters = sorted(pairs["first"].unique(), key=alphabetical)
    counts = pairs.groupby(["first", "letter"]).size().unstack(fill_value=0)
    return counts.reindex(index=letters, columns=letters, fill_value=0)


def starts_and_ends(words: WordList) -> pd.DataFrame:
    """By letter, in alphabetical order: the words that start with it, and those that end in it."""
    counts = transitions(words)
    return pd.DataFrame({"starts": counts.sum(axis=1), "ends": counts.sum()}).rename_axis("letter")
