"""Whose turn it is to be ebe, and when the game is over."""

from sonharf.games.hunt.state import MAX_ROUNDS, Hunt
from sonharf.seating import Player


def waiting(game: Hunt) -> list[Player]:
    """Those present who have not been ebe in this lap, next first.

    Someone who was gone when their turn came is first in line on coming back.
    """
    return [player for player in game.seating.present if player.seat not in game.been_ebe]


def is_complete(game: Hunt) -> bool:
    """Between rounds: whether those present have nothing left to play."""
    if game.rules.rounds is None and not waiting(game):
        return True
    return game.rounds_played >= (game.rules.rounds or MAX_ROUNDS)


def is_complete_for_all(game: Hunt) -> bool:
    """Whether there would be nothing left to play even if everyone came back."""
    owed = any(player.seat not in game.been_ebe for player in game.seating.players)
    return is_complete(game) and not (game.rules.rounds is None and owed)


def expected_rounds(game: Hunt) -> int:
    """The game's length as things stand. By default it changes as people come and go."""
    return game.rules.rounds or min(game.rounds_played + len(waiting(game)), MAX_ROUNDS)
