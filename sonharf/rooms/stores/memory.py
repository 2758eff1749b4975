"""Rooms in this process's memory: the default, for one replica."""

import threading
import time
from dataclasses import dataclass

from limits.storage import MemoryStorage, Storage

from sonharf.rooms.room import AnyRoom, Contact, Contacts
from sonharf.rooms.stores.base import Announce, StoreFullError


@dataclass
class _Entry:
    value: tuple[AnyRoom, Contacts]
    expires_at: float

    @property
    def is_live(self) -> bool:
        return time.monotonic() < self.expires_at


class MemoryRoomStore:
    may_block = False

    def __init__(self, *, capacity: int, announce: Announce, sweep_seconds: float = 30) -> None:
        self.counters: Storage = MemoryStorage()
        self._capacity = capacity
        self._announce = announce
        self._rooms: dict[str, _Entry] = {}
        self._lock = threading.RLock()
        self._closed = threading.Event()
        # The game needs no timer, but a room that nobody reads again must still be forgotten.
        threading.Thread(
            target=self._keep_sweeping, args=(sweep_seconds,), name="room-sweeper", daemon=True
        ).start()

    def add(self, room: AnyRoom, *, lifetime: float) -> bool:
        with self._lock:
            self._sweep()
            if room.code in self._rooms:
                return False
            if len(self._rooms) >= self._capacity:
                raise StoreFullError
            self._rooms[room.code] = _Entry((room, {}), time.monotonic() + lifetime)
            return True

    def load(self, code: str, *, known: AnyRoom | None = None) -> tuple[AnyRoom, Contacts] | None:
        with self._lock:
            entry = self._rooms.get(code)
            return entry.value if entry and entry.is_live else None

    def swap(self, room: AnyRoom, *, lifetime: float, is_secret_move: bool = False) -> bool:
        with self._lock:
            stored = self.load(room.code)
            if stored is None or stored[0].revision + 1 != room.revision:
                return False
            if lifetime > 0:
                self._rooms[room.code] = _Entry((room, stored[1]), time.monotonic() + lifetime)
            else:
                del self._rooms[room.code]
        self._announce(room.code, revision=room.revision, is_secret_move=is_secret_move)
        return True

    def note_contact(self, code: str, seat: int, contact: Contact) -> None:
        with self._lock:
            if entry := self._rooms.get(code):
                room, contacts = entry.value
                entry.value = room, {**contacts, seat: contact}

    def codes(self) -> list[str]:
        with self._lock:
            return list(self._rooms)

    def close(self) -> None:
        self._closed.set()

    def _keep_sweeping(self, seconds: float) -> None:
        while not self._closed.wait(seconds):
            self._sweep()

    def _sweep(self) -> None:
        with self._lock:
            self._rooms = {code: each for code, each in self._rooms.items() if each.is_live}
