"""What a room and the game that is played in it know of each other. It imports neither."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property


class Presence(StrEnum):
    HERE = auto()
    AWAY = auto()  # their page is silent, and the game still counts on them
    GONE = auto()  # silent for too long
    LEFT = auto()  # gone by choice


class MoveRefusal(StrEnum):
    """The refusals that every room game has."""

    OUT_OF_ROLE = auto()
    OUT_OF_TURN = auto()
    TOO_FEW_PLAYERS = auto()
    BAD_RULES = auto()


@dataclass(frozen=True)
class Person:
    """All that the others know of someone. It outlives their seat in chat and recap."""

    seat: int
    name: str


@dataclass(frozen=True)
class Player:
    seat: int  # counted from 1, and never given twice in a room
    name: str
    presence: Presence = Presence.HERE

    @property
    def person(self) -> Person:
        return Person(self.seat, self.name)

    @property
    def is_present(self) -> bool:
        return self.presence in (Presence.HERE, Presence.AWAY)


@dataclass(frozen=True)
class Seating:
    """Who is in a room, in the order of their arrival."""

    players: tuple[Player, ...] = ()
    host: int = 0

    @cached_property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.is_present)

    def at(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)


@dataclass(frozen=True)
class Status:
    """What a room needs to know of its game."""

    # When the game next moves on by itself, on the room's clock. None between games.
    deadline: float | None = None
    # The seats that can still act before the deadline. The clock waits while one is cut off.
    awaited: frozenset[int] = frozenset()
    # The seats that have a score to come back to. They are kept when their players leave.
    scored: frozenset[int] = frozenset()
