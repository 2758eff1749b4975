"""A bounded queue in which players take turns, however much one of them talks."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

MAX_EACH = 3

Job = TypeVar("Job")


class FairQueue(Generic[Job]):
    def __init__(
        self, capacity: int, is_wanted: Callable[[Job], bool] = lambda _: True, workers: int = 1
    ) -> None:
        """A job that is no longer wanted gives its place back."""
        self._capacity, self._is_wanted = capacity, is_wanted
        self._workers = workers
        self._lines: dict[Hashable, deque[Job]] = {}  # in the order of their turns
        self._changed = threading.Condition()
        self._closed = False
        self._idle_workers = 0

    @property
    def is_idle(self) -> bool:
        """Whether every worker is waiting, so that a job would delay nobody."""
        with self._changed:
            return self._idle_workers == self._workers and not self._lines

    def offer(self, owner: Hashable, job: Job) -> bool:
        """False when the queue, or the owner's part of it, is full."""
        with self._changed:
            wanted = {
                each: deque(filter(self._is_wanted, line)) for each, line in self._lines.items()
            }
            self._lines = {each: line for each, line in wanted.items() if line}
            waiting = sum(map(len, self._lines.values()))
            own = len(self._lines.get(owner, ()))
            # The second half of the places is kept for players who have none yet.
            room = self._capacity if not own else self._capacity // 2
            if waiting >= room or own >= MAX_EACH:
                return False
            self._lines.setdefault(owner, deque()).append(job)
            self._changed.notify()
            return True

    def take(self) -> Job | None:
        """Wait for the next job. None once the queue is closed."""
        with self._changed:
            self._idle_workers += 1
            self._changed.wait_for(lambda: self._lines or self._closed)
            self._idle_workers -= 1
            if self._closed:
                return None
            owner = next(iter(self._lines))
            line = self._lines.pop(owner)
            job = line.popleft()
            if line:
                self._lines[owner] = line
            return job

    @property
    def waiting(self) -> int:
        with self._changed:
            return sum(self._is_wanted(job) for line in self._lines.values() for job in line)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
