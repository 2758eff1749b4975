"""One turn's deadline, and the three things that can move it, each with a limit.

A pause stops the clock while the player cannot be heard. A refund gives back the time that the
recogniser took. A second chance leaves a few seconds to repeat a word that was not understood.
"""

from dataclasses import dataclass, replace
from typing import Self

MAX_PAUSE = 20.0
MAX_REFUND = 12.0
SECOND_CHANCES = 2
SECOND_CHANCE_SECONDS = 3.0


@dataclass(frozen=True)
class Clock:
    started_at: float
    deadline: float
    paused_at: float | None = None
    pause_left: float = MAX_PAUSE
    refund_left: float = MAX_REFUND
    credited_until: float = 0.0  # so that no second is given back twice
    credited_seconds: float = 0.0
    second_chances: int = SECOND_CHANCES

    @property
    def expires_at(self) -> float:
        """When the turn runs out, assuming that a running pause lasts as long as it may."""
        is_waiting = self.paused_at is not None and self.paused_at <= self.deadline
        return self.deadline + (self.pause_left if is_waiting else 0)

    def used(self, at: float) -> float:
        """The seconds of the turn that the player has used by `at`."""
        clock = self.resumed(at)
        return max(0.0, at - clock.started_at - clock.credited_seconds)

    def paused(self, at: float) -> Self:
        if self.paused_at is not None:
            return self
        return replace(self, paused_at=max(at, self.started_at, self.credited_until))

    def resumed(self, now: float) -> Self:
        if self.paused_at is None:
            return self
        clock = replace(self, paused_at=None)
        seconds = clock._owed(self.paused_at, now, self.pause_left)
        return replace(clock._moved(seconds, now), pause_left=self.pause_left - seconds)

    def refunded(self, since: float, now: float) -> Self:
        """Give back the time that the recogniser took."""
        if self.paused_at is not None:
            return self
        # A word begun in time may end a little late, and then its wait is owed as well.
        seconds = self._owed(min(since, self.deadline), now, min(self.refund_left, now - since))
        return replace(self._moved(seconds, now), refund_left=self.refund_left - seconds)

    def with_second_chance(self, now: float) -> Self:
        deadline = now + SECOND_CHANCE_SECONDS
        if not self.second_chances or deadline <= self.deadline:
            return self
        return replace(self, deadline=deadline, second_chances=self.second_chances - 1)

    def _owed(self, since: float, now: float, limit: float) -> float:
        if since > self.deadline:
            return 0.0
        return max(0.0, min(now - max(since, self.started_at, self.credited_until), limit))

    def _moved(self, seconds: float, now: float) -> Self:
        return replace(
            self,
            deadline=self.deadline + seconds,
            credited_seconds=self.credited_seconds + seconds,
            credited_until=max(self.credited_until, now),
        )
