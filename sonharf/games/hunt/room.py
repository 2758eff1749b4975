"""The values that make up a room. Times are seconds since the epoch, on the server's clock."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Self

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


class Presence(StrEnum):
    HERE = auto()
    AWAY = auto()  # the heartbeat is late, and the game still counts on them
    GONE = auto()
    LEFT = auto()  # gone by choice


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
class Person:
    """All that the others know of someone. It outlives their seat in chat and recap."""

    seat: int
    name: str


@dataclass(frozen=True)
class Player:
    person: Person
    key: str  # a digest of the token that the player's browser holds
    last_seen: float
    presence: Presence = Presence.HERE
    points: int = 0
    action_ids: tuple[str, ...] = ()  # the latest that were played, to drop repeats

    @property
    def seat(self) -> int:
        return self.person.seat

    @property
    def is_present(self) -> bool:
        return self.presence in (Presence.HERE, Presence.AWAY)


@dataclass(frozen=True)
class Reading:
    """What someone typed, and the listed word that it was taken for."""

    typed: str
    word: str


@dataclass(frozen=True)
class Submission:
    by: Person
    reading: Reading


@dataclass(frozen=True)
class Verdict:
    """One try, judged."""

    outcome: Outcome
    submissions: tuple[Submission, ...]
    guesses: tuple[Reading, ...]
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
    guesses: tuple[Reading, ...] = ()
    revealed: tuple[str, ...] = ()
    bridges: tuple[str, ...] = ()  # the words that opened letters
    verdict: Verdict | None = None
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
class ChatLine:
    number: int
    by: Person
    text: str
    at: float


@dataclass(frozen=True)
class Room:
    code: str
    seed: str  # secret: the suggested words follow from it
    topic: str  # an unguessable name under which changes are announced
    gone_seconds: float
    active_at: float  # when someone last did more than keep the page open
    revision: int = 0  # counts writes, for the store
    players: tuple[Player, ...] = ()
    seats_given: int = 0
    removed_keys: tuple[str, ...] = ()
    host: int = 0
    rules: Rules = field(default_factory=Rules)
    phase: Phase = Phase.LOBBY
    turn: int = 0  # names the moment that an action is meant for
    deadline: float | None = None
    phase_seconds: int = 0  # how long the phase lasts in all
    round: Round | None = None
    been_ebe: tuple[int, ...] = ()  # in this lap of the rotation
    rounds_played: int = 0
    recaps: tuple[Recap, ...] = ()
    chat: tuple[ChatLine, ...] = ()

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.is_present)

    @property
    def has_begun(self) -> bool:
        """Whether there is a game to show or to go on with, even from the lobby."""
        return self.phase is not Phase.LOBBY or bool(self.recaps)

    def player_at(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def player_with(self, key: str) -> Player | None:
        return next((player for player in self.players if player.key == key), None)

    def with_player(self, changed: Player) -> Self:
        players = tuple(changed if old.seat == changed.seat else old for old in self.players)
        return replace(self, players=players)

    def without_player(self, seat: int) -> Self:
        return replace(self, players=tuple(old for old in self.players if old.seat != seat))
