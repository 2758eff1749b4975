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
    missed = [word for word in game.legal_words if word not in game.words.unsaid]
    played = [move.word for move in game.answers]
    return Review(
        could_have_said=tuple(missed[:5]) if was_stuck else (),
        slowest=tuple(sorted(game.answers, key=lambda move: -move.seconds)[:3]),
        rarest=max(played, key=game.words.rank.__getitem__, default=None),
    )
