"""What there is to learn from a finished game."""

from dataclasses import dataclass

from sonharf.games.chain.game import Chain, Move
from sonharf.games.chain.rules import Ending


@dataclass(frozen=True)
class Review:
    could_have_said: tuple[str, ...]
    slowest: tuple[Move, ...]
    rarest: str | None


def review(game: Chain) -> Review:
    was_stuck = game.ending is not Ending.LEFT and (game.is_party or not game.won)
    played = [move.word for move in game.answers]
    return Review(
        could_have_said=_examples(game) if was_stuck else (),
        slowest=tuple(sorted(game.answers, key=lambda move: -move.seconds)[:3]),
        rarest=max(played, key=game.words.rank_of, default=None),
    )


def _examples(game: Chain) -> tuple[str, ...]:
    """Familiar words first, and among those the ones that nobody would take for anything else."""
    words = game.words
    sayable = [word for word in game.legal_words if word not in words.unsaid]
    sayable.sort(key=lambda word: (word not in words.familiar, word in words.doubtful))
    return tuple(sayable[:5])
