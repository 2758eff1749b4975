"""The shape of a day's game."""

from enum import StrEnum

ROUNDS_BY_LENGTH = {4: 3, 5: 4, 6: 4, 7: 4, 8: 3, 9: 3}
ROUND_LENGTHS = tuple(length for length, count in ROUNDS_BY_LENGTH.items() for _ in range(count))
ROUNDS = len(ROUND_LENGTHS)
ROUND_SECONDS = 30
HINTS = 3
LATE_DAYS = 1  # a game begun before midnight is still counted on the day after


class Mode(StrEnum):
    TIMED = "timed"
    RELAXED = "relaxed"
