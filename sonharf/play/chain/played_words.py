"""The words on the page. They are laid out once a turn, and not for every view."""

from dataclasses import dataclass

from sonharf.games.chain.game import Chain, Source
from sonharf.words.alphabet import upper
from sonharf.words.tiles import word_tiles

_SHOWN_IN_PLAY = 30


@dataclass(frozen=True)
class Link:
    word: str
    source: Source


@dataclass(frozen=True)
class PlayedWords:
    tiles: str
    mark: int  # the tile that gives the next letter
    letter: str
    chain: tuple[Link, ...]


def played_words(game: Chain) -> PlayedWords:
    words, letter = game.words, game.letter
    moves = game.moves if game.ending else game.moves[-_SHOWN_IN_PLAY:]
    chain = tuple(Link(words.shown(move.word), move.source) for move in moves)
    return PlayedWords(*word_tiles(game.word, letter, words), upper(letter, words.language), chain)
