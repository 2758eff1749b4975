"""Why a word was not taken. The wording is in the browser's texts/hunt.json.

The details of a refusal are the words that the player may have meant.
"""

from enum import StrEnum, auto


class HuntRefusal(StrEnum):
    EMPTY = auto()
    TOO_LONG = auto()
    UNLISTED = auto()
    OFFENSIVE = auto()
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
