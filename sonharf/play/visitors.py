"""Who is on this replica now. Past its capacity, newcomers wait and running games go on."""

import threading

ACTIVE_SECONDS = 45.0


class Visitors:
    """A browser counts while it talks to the server: one that lies idle costs nothing."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._seen_at: dict[str, float] = {}  # the longest silent first
        self._lock = threading.Lock()

    def has_room_for(self, visitor: str | None, now: float) -> bool:
        """Someone who only reloaded keeps their place."""
        with self._lock:
            self._forget_idle(now)
            return len(self._seen_at) < self._capacity or visitor in self._seen_at

    def note(self, visitor: str, now: float) -> None:
        with self._lock:
            self._seen_at.pop(visitor, None)
            self._seen_at[visitor] = now
            self._forget_idle(now)

    def _forget_idle(self, now: float) -> None:
        while self._seen_at:
            visitor, seen_at = next(iter(self._seen_at.items()))
            if now - seen_at < ACTIVE_SECONDS:
                return
            del self._seen_at[visitor]
