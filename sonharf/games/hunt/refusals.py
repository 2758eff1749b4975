"""Why the game said no. The wording is the screen's business."""

from collections.abc import Iterable
from enum import StrEnum, auto


class Reason(StrEnum):
    # Getting in
    BAD_CODE = auto()
    NO_SUCH_ROOM = auto()
    ROOM_FULL = auto()
    NICKNAME_MISSING = auto()
    NICKNAME_TOO_LONG = auto()
    NICKNAME_OFFENSIVE = auto()
    NICKNAME_TAKEN = auto()
    NO_SEAT = auto()
    REMOVED = auto()
    # Acting
    OUT_OF_ROLE = auto()
    OUT_OF_TURN = auto()
    TOO_FEW_PLAYERS = auto()
    BAD_RULES = auto()
    BAD_MESSAGE = auto()
    # Words
    EMPTY = auto()
    TOO_LONG = auto()
    UNLISTED = auto()
    INFLECTED = auto()
    PROPER_NOUN = auto()
    WHICH_WORD = auto()
    WRONG_START = auto()
    TOO_SHORT = auto()
    ALREADY_REVEALED = auto()
    SECRET_LENGTH = auto()
    OWN_SECRET = auto()
    ALREADY_GUESSED = auto()
    TOO_MANY_GUESSES = auto()
    # The server's limits
    TOO_FAST = auto()
    TOO_MANY_TRIES = auto()
    TOO_MANY_ROOMS = auto()
    UNAVAILABLE = auto()


class RefusedError(Exception):
    """Nothing was changed. `choices` are words that the player may have meant."""

    def __init__(self, reason: Reason, choices: Iterable[str] = ()) -> None:
        super().__init__(reason)  # the words stay out of the message, and so out of any log
        self.reason = reason
        self.choices = tuple(choices)
