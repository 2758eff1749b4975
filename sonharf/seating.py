"""The types that a room and its game exchange, so that neither imports the other."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property


class Presence(StrEnum):
    HERE = auto()
    AWAY = auto()  # their page has just stopped reporting in; they are still in the game
    GONE = auto()  # their page has not reported in for `gone_seconds`
    LEFT = auto()  # gone by choice


class MoveRefusal(StrEnum):
    """The refusals that every room game has."""

    OUT_OF_ROLE = auto()
    OUT_OF_TURN = auto()
    TOO_FEW_PLAYERS = auto()
    BAD_RULES = auto()


@dataclass(frozen=True)
class Person:
    """The author of a chat line or a move, who may since have left the room."""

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
    """Who plays, in order of arrival. A host who only watches is not among `players`."""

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
    # Everyone is moving in secret, so one player's move need not be pushed to the other players.
    is_simultaneous: bool = False

    @property
    def is_running(self) -> bool:
        return self.deadline is not None
