"""What there is to learn from a finished game."""

from dataclasses import dataclass
from enum import StrEnum

from sonharf.games.chain.game import Chain, Move
from sonharf.games.chain.rules import Ending

_QUICK_SHARE, _CLOSE_SHARE = 0.4, 0.75  # of a turn


class Speed(StrEnum):
    QUICK = "q"
    STEADY = "s"
    CLOSE = "c"


@dataclass(frozen=True)
class Review:
    could_have_said: tuple[str, ...]
    slowest: tuple[Move, ...]
    rarest: str | None


def review(game: Chain) -> Review:
    was_stuck = game.ending is not Ending.LEFT and not (game.rules.opponent and game.won)
    played = [move.word for move in game.answers]
    return Review(
        could_have_said=examples(game) if was_stuck else (),
        slowest=tuple(sorted(game.answers, key=lambda move: -move.seconds)[:3]),
        rarest=max(played, key=game.words.rank_of, default=None),
    )


def speeds(game: Chain) -> list[Speed]:
    """How much of its turn each answer took."""
    marks = []
    for number, move in enumerate(game.answers):
        share = move.seconds / game.rules.seconds_after(number)
        slow = Speed.CLOSE if share > _CLOSE_SHARE else Speed.STEADY
        marks.append(slow if share > _QUICK_SHARE else Speed.QUICK)
    return marks


def examples(game: Chain) -> tuple[str, ...]:
    """Five legal answers. Familiar ones come first, and names that are also ordinary words last."""
    words = game.words
    sayable = [word for word in game.legal_words if word not in words.unsaid]
    sayable.sort(key=lambda word: (word not in words.familiar, word in words.doubtful))
    return tuple(sayable[:5])
