"""The events of a game. `step.py` says what follows from each."""

from dataclasses import dataclass

from sonharf.words.sounds import Spoken


@dataclass(frozen=True)
class TurnBegan:
    """The computer has finished speaking, and the player can be heard."""


@dataclass(frozen=True)
class Typed:
    text: str
    at: float
    # False while the turn cannot begin yet, so that a wrong word does not start its clock.
    starts_clock: bool = True
    # The answer is recorded as taking at least this long, whatever time the page claims.
    min_seconds: float = 0.0


@dataclass(frozen=True)
class Sound:
    """The recogniser's verdict on a sound. On its own, this is a sound that is no answer."""

    began_at: float
    ended_at: float


@dataclass(frozen=True)
class Said(Sound):
    words: tuple[Spoken, ...]


@dataclass(frozen=True)
class Unclear(Sound):
    guess: str
    is_worth_asking: bool = False


@dataclass(frozen=True)
class ThoughtAloud(Sound):
    words: str


@dataclass(frozen=True)
class Confirmed:
    """The player's answer to "Defne mi?". It counts only while that word is asked about."""

    word: str
    is_right: bool


@dataclass(frozen=True)
class Paused:
    """The player cannot be heard: the computer is talking, or the microphone has failed."""

    since: float


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class Delayed:
    """From `since` until now, the player was waiting for the recogniser."""

    since: float


@dataclass(frozen=True)
class WasOffline:
    """From `since` until now, the page had no connection."""

    since: float


@dataclass(frozen=True)
class TimePassed:
    """Every answer that was given before `until` has been judged."""

    until: float


@dataclass(frozen=True)
class GaveUp:
    pass


@dataclass(frozen=True)
class Left:
    pass


Event = (
    TurnBegan
    | Typed
    | Sound
    | Confirmed
    | Paused
    | Resumed
    | Delayed
    | WasOffline
    | TimePassed
    | GaveUp
    | Left
)
