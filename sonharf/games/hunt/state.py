"""The values that make up a game of Kelime Avı. Times are on the room's clock."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from sonharf.seating import Person, Seating

MIN_PLAYERS = 3
MAX_PLAYERS = 10
MAX_GUESSES = 5
MAX_MISSES = 3
MAX_ROUNDS = 30
SECONDS_RANGE = (20, 180)
POINTS_RANGE = (0, 20)


class Phase(StrEnum):
    LOBBY = auto()
    CHOOSING = auto()  # the ebe picks the secret word
    HUNTING = auto()  # the masums give clues and submit
    LAST_CALL = auto()  # their words are locked; the ebe may still guess
    REVEAL = auto()
    FINISHED = auto()


class Outcome(StrEnum):
    """How one try was judged."""

    JACKPOT = auto()
    MATCH = auto()
    CATCH = auto()
    MISS = auto()


class Ending(StrEnum):
    """Why a round is over."""

    FOUND = auto()
    OPENED = auto()
    CAUGHT = auto()
    STALLED = auto()
    EBE_GONE = auto()
    TOO_FEW = auto()

    @property
    def is_cancellation(self) -> bool:
        return self in (Ending.EBE_GONE, Ending.TOO_FEW)


@dataclass(frozen=True)
class Rules:
    """What the host may set."""

    rounds: int | None = None  # None: everyone is ebe once
    seconds: int = 45
    jackpot_points: int = 5
    match_points: int = 1
    catch_points: int = 2
    stall_points: int = 1

    @property
    def is_valid(self) -> bool:
        points = (self.jackpot_points, self.match_points, self.catch_points, self.stall_points)
        return (
            (self.rounds is None or 1 <= self.rounds <= MAX_ROUNDS)
            and SECONDS_RANGE[0] <= self.seconds <= SECONDS_RANGE[1]
            and all(POINTS_RANGE[0] <= value <= POINTS_RANGE[1] for value in points)
        )


@dataclass(frozen=True)
class TypedWord:
    """What someone typed, and the listed word that it was taken for."""

    typed: str
    word: str


@dataclass(frozen=True)
class Submission:
    by: Person
    reading: TypedWord


@dataclass(frozen=True)
class JudgedTry:
    """One try, judged."""

    outcome: Outcome
    submissions: tuple[Submission, ...]
    guesses: tuple[TypedWord, ...]
    deciding_words: tuple[str, ...]  # the secret, the words met on, or the words caught
    awards: dict[int, int]  # points by seat


@dataclass(frozen=True)
class Round:
    ebe: Person
    masums: tuple[int, ...]
    suggestions: tuple[str, ...]
    secret: str = ""
    opened: int = 0
    misses: int = 0
    submissions: tuple[Submission, ...] = ()
    guesses: tuple[TypedWord, ...] = ()
    revealed: tuple[str, ...] = ()
    bridges: tuple[str, ...] = ()  # the words that opened letters
    verdict: JudgedTry | None = None
    ending: Ending | None = None

    @property
    def prefix(self) -> str:
        return self.secret[: self.opened]

    @property
    def disclosed_secret(self) -> str | None:
        """The secret once it is played out. A cancelled round's ebe may want it again."""
        return self.secret if self.ending and not self.ending.is_cancellation else None


@dataclass(frozen=True)
class Recap:
    """What everyone may know of a round that is over."""

    ebe: Person
    ending: Ending
    prefix: str
    secret: str | None
    bridges: tuple[str, ...]
    scorers: tuple[str, ...]  # the names of those whom the last try gave points


@dataclass(frozen=True)
class Standing:
    seat: int
    name: str
    points: int


@dataclass(frozen=True)
class Hunt:
    seed: str  # secret: the suggested words follow from it
    seating: Seating = field(default_factory=Seating)
    rules: Rules = field(default_factory=Rules)
    phase: Phase = Phase.LOBBY
    turn: int = 0  # rises with each phase; an action that names an earlier turn is refused
    deadline: float | None = None
    phase_seconds: int = 0  # how long the phase lasts in all
    round: Round | None = None
    points: dict[int, int] = field(default_factory=dict)  # by seat, for all who have played
    been_ebe: tuple[int, ...] = ()  # in this lap of the rotation
    rounds_played: int = 0
    recaps: tuple[Recap, ...] = ()
    standings: tuple[Standing, ...] = ()  # fixed when the game ends, whoever leaves afterwards

    @property
    def has_begun(self) -> bool:
        """Whether there is a game to show or to go on with, even from the lobby."""
        return self.phase is not Phase.LOBBY or bool(self.recaps)
