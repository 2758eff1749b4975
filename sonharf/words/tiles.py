"""A played word as the board lays it out."""

from sonharf.words.alphabet import normalise, upper
from sonharf.words.lists import Category, WordList


def word_tiles(word: str, letter: str, words: WordList) -> tuple[str, int]:
    """The word in capitals, a character a tile, and the place of the tile that gives `letter`.

    A player's own entry keeps its accents and punctuation.
    """
    written = words.shown(word) if words.category is Category.OWN else word
    capitals = (upper(char, words.language) for char in written)
    # The capital of ß is two letters.
    tiles = "".join(
        big if len(big) == 1 else char for big, char in zip(capitals, written, strict=True)
    )
    places = (at for at, char in enumerate(written) if letter in normalise(char, words.language))
    return tiles, max(places, default=len(written) - 1)
