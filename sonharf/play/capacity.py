"""Divides something of which the server has a fixed amount, such as places for speakers.

While there is room, anyone gets what their browser's share allows. When there is none, idle
holders give way first, and then those whose browser or address has more than its share.
"""

import threading
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import chain
from math import inf

from sonharf.shares import Share, Visitor


@dataclass(frozen=True)
class Holder:
    visitor: Visitor
    key: Hashable = None  # tells one visitor's holdings apart


@dataclass
class _Holding:
    amount: int
    used_at: float
    on_loss: Callable[[], None] | None = None


class CapacityLimit:
    """Safe across threads."""

    def __init__(self, capacity: int, share: Share) -> None:
        self._capacity, self._share = capacity, share
        self._holdings: OrderedDict[Holder, _Holding] = OrderedDict()  # least recently used first
        self._lock = threading.Lock()

    def take(
        self,
        holder: Holder,
        now: float,
        *,
        amount: int = 1,
        reserve: int = 0,
        on_loss: Callable[[], None] | None = None,
    ) -> bool:
        """Set what the holder has to `amount`, if that leaves `reserve` free for others.

        If it later has to give way, `on_loss` is called, on the thread of whoever needs the room.
        """
        with self._lock:
            if (displaced := self._displaced_by(holder, amount, reserve, now)) is None:
                return False
            lost = [self._holdings.pop(each) for each in displaced]
            self._store(holder, _Holding(amount, now, on_loss))
        for holding in lost:
            if holding.on_loss:
                holding.on_loss()
        return True

    def force(self, holder: Holder, now: float) -> None:
        """Give one place to someone who is never turned away, even beyond the capacity."""
        if not self.take(holder, now):
            with self._lock:
                self._store(holder, _Holding(1, now))

    def has_room_for(self, holder: Holder, now: float, *, reserve: int = 0) -> bool:
        with self._lock:
            return self._displaced_by(holder, 1, reserve, now) is not None

    def mark_used(self, holder: Holder, now: float) -> None:
        with self._lock:
            if holding := self._holdings.get(holder):
                holding.used_at = now
                self._holdings.move_to_end(holder)

    def mark_idle(self, holder: Holder, *, at: float = -inf) -> None:
        """From that time, or at once, the holder keeps what it has only until it is needed."""
        with self._lock:
            if holding := self._holdings.get(holder):
                holding.used_at = min(holding.used_at, at - self._share.seconds)
                self._holdings.move_to_end(holder, last=False)

    def release(self, holder: Holder) -> None:
        with self._lock:
            self._holdings.pop(holder, None)

    def count(self, now: float) -> int:
        """How much is in use, not counting what is idle."""
        with self._lock:
            return sum(each.amount for each in self._holdings.values() if self._is_used(each, now))

    def _store(self, holder: Holder, holding: _Holding) -> None:
        self._holdings[holder] = holding
        self._holdings.move_to_end(holder)

    def _is_used(self, holding: _Holding, now: float) -> bool:
        return now - holding.used_at < self._share.seconds

    def _displaced_by(
        self, holder: Holder, amount: int, reserve: int, now: float
    ) -> list[Holder] | None:
        """Who must give way for the holder to have this amount. None if it cannot have it."""
        held = self._holdings.get(holder)
        if held and held.amount >= amount and self._is_used(held, now):
            return []
        others = {each: holding for each, holding in self._holdings.items() if each != holder}
        used = {each: it.amount for each, it in others.items() if self._is_used(it, now)}
        browser = holder.visitor.browser
        own = sum(size for each, size in used.items() if each.visitor.browser == browser)
        if own + amount > self._share.per_browser:
            return None
        excess = sum(each.amount for each in others.values()) + amount + reserve - self._capacity
        displaced = []
        idle = [each for each in others if each not in used]
        for each in chain(idle, self._over_their_share(used, holder.visitor, amount)):
            if excess <= 0:
                break
            displaced.append(each)
            excess -= others[each].amount
        return displaced if excess <= 0 else None

    def _over_their_share(
        self, used: dict[Holder, int], newcomer: Visitor, amount: int
    ) -> Iterator[Holder]:
        """Holders in the order in which they give way, until each has no more than its share."""
        by_browser: Counter[str] = Counter()
        by_address: Counter[str | None] = Counter()
        for holder, size in used.items():
            by_browser[holder.visitor.browser] += size
            by_address[holder.visitor.address] += size
        if newcomer.address and by_address[newcomer.address] + amount > self._share.per_address:
            return
        for holder, size in used.items():
            browser, address = holder.visitor.browser, holder.visitor.address
            if by_browser[browser] > self._share.per_browser or (
                address and by_address[address] > self._share.per_address
            ):
                by_browser[browser] -= size
                by_address[address] -= size
                yield holder
