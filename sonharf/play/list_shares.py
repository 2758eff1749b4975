"""What one page's own list takes of the server: an upload's bytes, a reader, and memory."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from weakref import WeakMethod

from sonharf.errors import RefusedError
from sonharf.play.capacity import CapacityLimit, Holder
from sonharf.shares import LIST_ENTRIES, LIST_READERS, UPLOAD_BYTES, Visitor
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList
from sonharf.words.own.shared import entries_in_memory, is_in_memory, shared_list
from sonharf.words.own.table import MAX_BYTES, ListFault

# Up to these sizes, which fit any class's list, nothing is counted or refused.
SMALL_BYTES, SMALL_ENTRIES = 200_000, 1_000
# A list that has given way stays in memory while a game or a room still uses it.
MAX_ENTRIES_IN_MEMORY = 300_000
_READER_WAIT_SECONDS, _RETRY_SECONDS = 15.0, 0.05


class ListShareRefusal(StrEnum):
    NO_ROOM = "no_room"


@dataclass(frozen=True)
class ListLimits:
    """Shared by all pages."""

    uploads: CapacityLimit = field(default_factory=lambda: CapacityLimit(20_000_000, UPLOAD_BYTES))
    readers: CapacityLimit = field(default_factory=lambda: CapacityLimit(3, LIST_READERS))
    entries: CapacityLimit = field(default_factory=lambda: CapacityLimit(150_000, LIST_ENTRIES))


class HeldList:
    """A page's upload, and then its list. Either is dropped if it is idle and another needs room.

    Its methods raise `RefusedError`.
    """

    def __init__(self, limits: ListLimits, visitor: Visitor) -> None:
        self.words: WordList | None = None
        self._upload: bytearray | None = bytearray()  # None once a part of it has been dropped
        self._limits, self._holder = limits, Holder(visitor, key=object())

    def extend(self, piece: bytes, now: float) -> None:
        if (upload := self._upload) is None:
            raise RefusedError(ListShareRefusal.NO_ROOM)
        size = len(upload) + len(piece)
        if size > MAX_BYTES:
            self._refuse(ListFault.TOO_LARGE)
        if size > SMALL_BYTES:
            self._take(self._limits.uploads, size, now)
        upload.extend(piece)

    def take_upload(self) -> bytes:
        """The bytes that were sent. The next upload starts empty."""
        upload = self._upload
        self.release()
        if upload is None:
            raise RefusedError(ListShareRefusal.NO_ROOM)
        return bytes(upload)

    @contextmanager
    def reader(self) -> Iterator[None]:
        """Wait for one of the few places in which a large or binary file may be read."""
        deadline = time.time() + _READER_WAIT_SECONDS
        while not self._limits.readers.take(self._holder, time.time()):
            if time.time() > deadline:
                raise RefusedError(ListShareRefusal.NO_ROOM)
            time.sleep(_RETRY_SECONDS)
        try:
            yield
        finally:
            self._limits.readers.release(self._holder)

    def load(self, entries: Sequence[str], language: Language, now: float) -> WordList:
        """Make these entries the page's list. One that another page has loaded costs nothing."""
        if len(entries) > SMALL_ENTRIES and not is_in_memory(entries, language):
            self._take(self._limits.entries, len(entries), now)
            if entries_in_memory(larger_than=SMALL_ENTRIES) + len(entries) > MAX_ENTRIES_IN_MEMORY:
                self._refuse(ListShareRefusal.NO_ROOM)
        words = self.words = shared_list(entries, language)
        return words

    def mark_used(self, now: float) -> None:
        self._limits.entries.mark_used(self._holder, now)

    def mark_idle(self) -> None:
        self._limits.uploads.mark_idle(self._holder)
        self._limits.entries.mark_idle(self._holder)

    def release(self) -> None:
        self.words, self._upload = None, bytearray()
        self._limits.uploads.release(self._holder)
        self._limits.entries.release(self._holder)

    def _take(self, limit: CapacityLimit, amount: int, now: float) -> None:
        drop = WeakMethod(self._drop)  # the limit must not keep a closed page's list in memory

        def on_loss() -> None:
            if method := drop():
                method()

        if not limit.take(self._holder, now, amount=amount, on_loss=on_loss):
            self._refuse(ListShareRefusal.NO_ROOM)

    def _drop(self) -> None:
        self.words = self._upload = None

    def _refuse(self, reason: StrEnum) -> None:
        self.release()
        self._drop()
        raise RefusedError(reason)
