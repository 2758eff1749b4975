"""One turn's clock. Nothing ticks. Pauses, refunds and second chances each have a limit."""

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
    stood_until: float = 0.0  # no second is given back twice
    stood_seconds: float = 0.0
    second_chances: int = SECOND_CHANCES

    @property
    def expires_at(self) -> float:
        """The deadline, if a pause that is under way should last as long as it may."""
        is_waiting = self.paused_at is not None and self.paused_at <= self.deadline
        return self.deadline + (self.pause_left if is_waiting else 0)

    def used(self, at: float) -> float:
        """The seconds that the player has had by then."""
        clock = self.resumed(at)
        return max(0.0, at - clock.started_at - clock.stood_seconds)

    def paused(self, at: float) -> Self:
        if self.paused_at is not None:
            return self
        return replace(self, paused_at=max(at, self.started_at, self.stood_until))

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
        return max(0.0, min(now - max(since, self.started_at, self.stood_until), limit))

    def _moved(self, seconds: float, now: float) -> Self:
        return replace(
            self,
            deadline=self.deadline + seconds,
            stood_seconds=self.stood_seconds + seconds,
            stood_until=max(self.stood_until, now),
        )
