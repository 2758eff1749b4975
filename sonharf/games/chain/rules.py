"""The rules that a game is set up with, and the ways in which it can end."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf

_DAILY_TURN_FACTOR = 0.97


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    USTA = "usta"


class RuleSet(StrEnum):
    RELAXED = "relaxed"
    CLASSIC = "classic"


class TurnLength(StrEnum):
    """Any but the standard one is for children and learners, and is not ranked."""

    STANDARD = "standard"
    FIFTEEN = "15"
    THIRTY = "30"
    NO_CLOCK = "none"

    def seconds(self, standard: float) -> float:
        if self is TurnLength.STANDARD:
            return standard
        return inf if self is TurnLength.NO_CLOCK else float(self.value)


class Ending(StrEnum):
    COMPUTER_FORGOT = "computer_forgot"
    NO_WORD_LEFT = "no_word_left"
    OUT_OF_TIME = "out_of_time"
    WRONG_LETTER = "wrong_letter"
    REPEATED = "repeated"
    NOT_LISTED = "not_listed"
    GAVE_UP = "gave_up"
    LEFT = "left"


class Miss(StrEnum):
    """Why something that the player said or typed did not count."""

    WRONG_LETTER = "wrong_letter"
    REPEATED = "repeated"
    NOT_LISTED = "not_listed"
    SOUNDS_ALIKE = "sounds_alike"
    AMBIGUOUS = "ambiguous"
    SLIP = "slip"  # typed, and one letter away from a legal word
    UNSURE = "unsure"
    THINKING_ALOUD = "thinking_aloud"

    @property
    def ending(self) -> Ending | None:
        """How it ends a Classic game, if it is the player's own fault."""
        return Ending(self.value) if self.name in Ending.__members__ else None


@dataclass(frozen=True)
class Rival:
    """An opponent who knows a limited number of names. `rivals.py` has the ladder and its rules."""

    level: int
    fewest_names: int  # that it knows for any letter
    extra_names: int  # shared out among the letters, by how many names end in each
    hardness: float  # 0: its names end in the easiest letters; 1: in the hardest
    steers_from: int | None = None  # from this answer on, it steers to the player's scarce letters

    def __str__(self) -> str:
        """What a game against it is stored as, in place of a difficulty."""
        return f"rival-{self.level}"


@dataclass(frozen=True)
class Opponent:
    """How the computer plays when it takes every second turn, and what the player scores."""

    difficulty: Difficulty | Rival
    forget_chance: float
    think_seconds: tuple[float, float]
    word_points: int
    win_points: int
    is_gentle: bool = False  # for children and learners, it keeps to letters with easy answers


@dataclass(frozen=True)
class Rules:
    rule_set: RuleSet
    turn_seconds: float  # infinite for a game with no clock
    opponent: Opponent | None = None  # None when people play each other
    lives: int = 1
    # When the chain is stuck, the computer starts it again with a new word and the game goes on.
    restarts_when_stuck: bool = False
    seed: int = 0  # of every random choice in the game
    day: int | None = None  # the day's number, if this is a daily chain

    @property
    def rival(self) -> Rival | None:
        difficulty = self.opponent and self.opponent.difficulty
        return difficulty if isinstance(difficulty, Rival) else None

    def seconds_after(self, answers: int) -> float:
        """The length of a turn. A daily chain's has no floor, so that nobody plays for ever."""
        return self.turn_seconds * (1 if self.day is None else _DAILY_TURN_FACTOR**answers)
