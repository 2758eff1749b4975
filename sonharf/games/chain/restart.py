"""Starting a stuck chain again, for rules with `restarts_when_stuck`."""

from dataclasses import replace
from random import Random

from sonharf.games.chain.game import Chain, Move, Source
from sonharf.games.chain.rules import Ending

MAX_LOSSES_ON_A_WORD = 3
_WORDS_TRIED = 60
_ENOUGH_ANSWERS = 50


def is_stuck(game: Chain) -> bool:
    """Whether no legal word is left, or the last word has beaten three players, or all of them."""
    losses = sum(
        loss.length == len(game.moves) and loss.ending is not Ending.LEFT for loss in game.losses
    )
    return losses >= min(MAX_LOSSES_ON_A_WORD, len(game.seats)) or not game.has_legal_word


def restarted(game: Chain) -> Chain:
    """The computer plays a word that has many answers. With no such word, nothing changes."""
    words, random = game.words, Random(f"{game.rules.seed} restart {game.turn}")
    unused = [word for word in words.ranked if word in words.familiar and word not in game.used]
    tried = random.sample(unused, min(len(unused), _WORDS_TRIED))
    games = (replace(game, moves=(*game.moves, Move(word, Source.COMPUTER))) for word in tried)
    playable = (each for each in games if each.has_legal_word)
    return max(playable, key=lambda each: min(len(each.legal_words), _ENOUGH_ANSWERS), default=game)
