"""Whose turn it is to be ebe, and when the game is over."""

from sonharf.games.hunt.room import MAX_ROUNDS, Player, Room


def waiting(room: Room) -> list[Player]:
    """Those present who have not been ebe in this lap, next first.

    Someone who was gone when their turn came is first in line on coming back.
    """
    return [player for player in room.present if player.seat not in room.been_ebe]


def is_complete(room: Room) -> bool:
    """Between rounds: whether those present have nothing left to play."""
    if room.rules.rounds is None and not waiting(room):
        return True
    return room.rounds_played >= (room.rules.rounds or MAX_ROUNDS)


def is_complete_for_all(room: Room) -> bool:
    """Whether there would be nothing left to play even if everyone came back."""
    owed = any(player.seat not in room.been_ebe for player in room.players)
    return is_complete(room) and not (room.rules.rounds is None and owed)


def expected_rounds(room: Room) -> int:
    """The game's length as things stand. By default it changes as people come and go."""
    return room.rules.rounds or min(room.rounds_played + len(waiting(room)), MAX_ROUNDS)
