"""What the game needs of a place to keep rooms."""

from collections.abc import Callable
from typing import Protocol

from sonharf.games.hunt.room import Room

Announce = Callable[[str], None]


class StoreUnavailableError(Exception):
    """The store cannot be reached. Any method may raise it."""


class StoreFullError(Exception):
    """The store holds as many rooms as it may."""


class RoomStore(Protocol):
    """Rooms by code, each erased when its `lifetime` in seconds runs out. Safe across threads."""

    def add(self, room: Room, *, lifetime: float) -> bool:
        """Keep a new room. False if its code is taken; `StoreFullError` if there is no space."""

    def load(self, code: str) -> Room | None: ...

    def swap(self, room: Room, *, lifetime: float, is_news: bool) -> bool:
        """Write a changed room, unless someone else wrote since its `revision` was loaded.

        A lifetime of zero or less erases it. News is announced on every replica.
        """

    def tally(self, name: str, *, add: int, window: float) -> int:
        """Add to a counter and read it. It returns to zero `window` seconds after it began."""

    def close(self) -> None: ...
