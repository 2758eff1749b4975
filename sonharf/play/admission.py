"""A browser's place among the server's visitors."""

from dataclasses import dataclass

from sonharf.play.capacity import CapacityLimit, Holder

_RELOAD_SECONDS = 5.0


@dataclass(frozen=True)
class VisitorPlace:
    """All of a browser's tabs share it. Any thread may call its methods."""

    visitors: CapacityLimit
    holder: Holder
    reserve: int = 0  # places that it must leave free, for pages with a microphone

    def take(self, now: float, *, is_invited: bool = False) -> bool:
        """Take or renew the place. A room's guest always gets one, since the others are waiting."""
        if is_invited:
            self.visitors.force(self.holder, now)
        return is_invited or self.visitors.take(self.holder, now, reserve=self.reserve)

    def is_available(self, now: float) -> bool:
        return self.visitors.has_room_for(self.holder, now, reserve=self.reserve)

    def leave(self, now: float) -> None:
        """A tab has closed. The place is kept for as long as a reload takes."""
        self.visitors.mark_idle(self.holder, at=now + _RELOAD_SECONDS)
