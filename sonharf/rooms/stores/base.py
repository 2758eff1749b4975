"""What the service needs of a place to keep rooms."""

from typing import Protocol

from limits.storage import Storage

from sonharf.rooms.room import AnyRoom, Contact, Contacts


class Announce(Protocol):
    def __call__(self, code: str, *, revision: int, is_secret_move: bool) -> None: ...


class StoreUnavailableError(Exception):
    """The store cannot be reached. Any method may raise it."""


class StoreFullError(Exception):
    """The store holds as many rooms as it may."""


class RoomStore(Protocol):
    """Rooms by code, each erased when its `lifetime` in seconds runs out. Safe across threads."""

    may_block: bool
    counters: Storage  # for rate limits that hold on every replica. It raises `StorageError`.

    def add(self, room: AnyRoom, *, lifetime: float) -> bool:
        """Keep a new room. False if its code is taken; `StoreFullError` if there is no space."""

    def load(self, code: str, *, known: AnyRoom | None = None) -> tuple[AnyRoom, Contacts] | None:
        """A room and its pages' heartbeats, read at one moment. `known` may save parsing it."""

    def swap(self, room: AnyRoom, *, lifetime: float, is_secret_move: bool = False) -> bool:
        """Write a changed room, if its `revision` is the next, and announce it on every replica.

        A lifetime of zero or less erases it. `is_secret_move` is passed on to `Announce`.
        """

    def note_contact(self, code: str, seat: int, contact: Contact) -> None:
        """Keep a heartbeat beside its room. It is not announced, and does not prolong the room."""

    def codes(self) -> list[str]:
        """The codes of all rooms. Some may have just expired."""

    def close(self) -> None: ...
