"""The values that make up a room. Times are on the server's clock, unless they say otherwise."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

from sonharf.seating import Person, Player, Presence, Seating

StateT = TypeVar("StateT")

# The seat number under which big screens' heartbeats are stored. No player has it.
SCREEN = 0


@dataclass(frozen=True)
class Contact:
    """A page's latest heartbeat. It is stored separately, so that the room is not rewritten."""

    heard_at: float
    # Everything that the player did up to this time has reached the room.
    complete_until: float


Contacts = Mapping[int, Contact]


@dataclass(frozen=True)
class Member:
    """Someone who has a seat, with the fields that are never sent to a browser."""

    seat: int
    name: str
    key: str  # a digest of the token that the player's browser holds
    silent_from: float  # they count as having been heard at this time, if not later
    presence: Presence = Presence.HERE
    is_watching: bool = False
    message_ids: tuple[str, ...] = ()  # of their latest messages, to drop duplicates

    @property
    def player(self) -> Player:
        return Player(self.seat, self.name, self.presence)


@dataclass(frozen=True)
class RoomClock:
    """The game's time: the server's, less the seconds for which the game has stood still."""

    lag: float = 0.0
    stopped_at: float | None = None

    def read(self, now: float) -> float:
        return (now if self.stopped_at is None else self.stopped_at) - self.lag

    def stopped(self, at: float) -> Self:
        return replace(self, stopped_at=at) if self.stopped_at is None else self

    def resumed(self, now: float) -> Self:
        if self.stopped_at is None:
            return self
        return replace(self, lag=self.lag + now - self.stopped_at, stopped_at=None)


@dataclass(frozen=True)
class ChatLine:
    number: int
    by: Person
    text: str
    at: float


@dataclass(frozen=True)
class Room(Generic[StateT]):
    code: str
    game: str
    state: StateT
    gone_seconds: float
    active_at: float  # when someone last did more than keep the page open
    owner_key: str  # of the member who created the room, or was handed it
    revision: int = 0  # counts writes, for the store
    members: tuple[Member, ...] = ()
    seats_given: int = 0
    removed_keys: tuple[str, ...] = ()
    host: int = 0  # the owner's seat, or a stand-in's
    is_paused: bool = False
    clock: RoomClock = field(default_factory=RoomClock)
    running_since: float = 0.0  # when the deadline was set or the clock restarted, if that is later
    is_chat_on: bool = True
    chat: tuple[ChatLine, ...] = ()
    lines_said: int = 0

    @property
    def seating(self) -> Seating:
        players = (member.player for member in self.members if not member.is_watching)
        return Seating(tuple(players), self.host)

    @property
    def owner(self) -> Member | None:
        """None once the owner has left. They still get the role back if they join again."""
        owner = self.member_with(self.owner_key)
        return owner if owner and owner.presence is not Presence.LEFT else None

    @property
    def has_stand_in(self) -> bool:
        """Whether the host is only standing in for an owner who has lost their connection."""
        return self.owner is not None and self.owner.seat != self.host

    def member_at(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def member_with(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def with_member(self, changed: Member) -> Self:
        members = tuple(changed if old.seat == changed.seat else old for old in self.members)
        return replace(self, members=members)

    def without_member(self, seat: int) -> Self:
        return replace(self, members=tuple(old for old in self.members if old.seat != seat))


AnyRoom = Room[Any]
