"""A limited number of places, such as for visitors or for speakers."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

IDLE_SECONDS = 45.0


class CapacityLimit:
    """A place is held for as long as it is used: a tab that lies idle costs nothing."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._used_at: OrderedDict[Hashable, float] = OrderedDict()  # the longest idle first
        self._lock = threading.Lock()

    def take(self, holder: Hashable, now: float, *, leaving: int = 0) -> bool:
        """Keep the holder's place, or give them one if that leaves `leaving` free for others."""
        with self._lock:
            if not self._has_room(holder, now, leaving):
                return False
            self._use(holder, now)
            return True

    def force(self, holder: Hashable, now: float) -> None:
        """Count someone who is never turned away."""
        with self._lock:
            self._use(holder, now)

    def release(self, holder: Hashable) -> None:
        with self._lock:
            self._used_at.pop(holder, None)

    def has_room_for(self, holder: Hashable, now: float) -> bool:
        with self._lock:
            return self._has_room(holder, now, 0)

    def count(self, now: float) -> int:
        with self._lock:
            self._forget_idle(now)
            return len(self._used_at)

    def _has_room(self, holder: Hashable, now: float, leaving: int) -> bool:
        self._forget_idle(now)
        return holder in self._used_at or len(self._used_at) + leaving < self._capacity

    def _use(self, holder: Hashable, now: float) -> None:
        self._used_at[holder] = now
        self._used_at.move_to_end(holder)

    def _forget_idle(self, now: float) -> None:
        while self._used_at and now - next(iter(self._used_at.values())) >= IDLE_SECONDS:
            self._used_at.popitem(last=False)
