"""How much of each shared resource one visitor may have. docs/capacity.md has the same table.

A new browser id costs nothing, so each share has a second limit, by network address. That one
is far higher, since a whole school may be behind one address.
"""

from dataclasses import dataclass
from hashlib import sha256

from limits import RateLimitItem, RateLimitItemPerSecond
from limits.storage import MemoryStorage, Storage
from limits.strategies import FixedWindowRateLimiter

_MINUTE, _HOUR = 60, 3600


@dataclass(frozen=True)
class Visitor:
    browser: str
    address: str | None = None  # None where the host hides addresses


@dataclass(frozen=True)
class Share:
    name: str
    per_browser: int
    per_address: int
    # For an action, the window in which it is counted. For a thing that is held, how long it may
    # lie unused before it counts as idle.
    seconds: int


# Actions, which `RateLimiter` counts.
GAMES = Share("games", per_browser=30, per_address=600, seconds=_MINUTE)
DAILY_CHAIN_PLAYERS = Share("daily-chain-players", per_browser=3, per_address=100, seconds=_HOUR)
NEW_ROOMS = Share("new-rooms", per_browser=10, per_address=120, seconds=10 * _MINUTE)
WRONG_CODES = Share("wrong-codes", per_browser=10, per_address=120, seconds=_MINUTE)
WORD_REPORTS = Share("word-reports", per_browser=10, per_address=400, seconds=_HOUR)
PASSWORD_TRIES = Share("password-tries", per_browser=10, per_address=10, seconds=_MINUTE)

# Things that are held, which `play.capacity.CapacityLimit` counts. Here the limit by address
# applies only while the server has none left.
VISITORS = Share("visitors", per_browser=1, per_address=80, seconds=45)
SPEAKERS = Share("speakers", per_browser=2, per_address=40, seconds=15)
UPLOAD_BYTES = Share("upload-bytes", per_browser=5_000_000, per_address=10_000_000, seconds=10)
LIST_READERS = Share("list-readers", per_browser=1, per_address=2, seconds=_MINUTE)
LIST_ENTRIES = Share("list-entries", per_browser=50_000, per_address=100_000, seconds=30)


class RateLimiter:
    """Counts visitors' actions: in this process, or in a storage that replicas share."""

    def __init__(self, storage: Storage | None = None) -> None:
        self._limiter = FixedWindowRateLimiter(storage or MemoryStorage())

    def take(self, share: Share, visitor: Visitor) -> bool:
        """Count the action and return True, unless the visitor's share is used up."""
        if not self.allows(share, visitor):
            return False
        self.count(share, visitor)
        return True

    def allows(self, share: Share, visitor: Visitor) -> bool:
        return all(self._limiter.test(limit, key) for limit, key in _limits(share, visitor))

    def count(self, share: Share, visitor: Visitor, *, once_for: str | None = None) -> None:
        """With `once_for`, repeats of that value within the window are not counted."""
        for limit, key in _limits(share, visitor):
            if once_for is None or self._is_first(share, key, once_for):
                self._limiter.hit(limit, key)

    def has_counted(self, share: Share, visitor: Visitor, value: str) -> bool:
        """Whether `count` has seen this value from this browser within the window."""
        (_, key), *_ = _limits(share, visitor)
        return not self._limiter.test(_limit(share, 1), key, _digest(value))

    def _is_first(self, share: Share, key: str, value: str) -> bool:
        return self._limiter.hit(_limit(share, 1), key, _digest(value))


def _limits(share: Share, visitor: Visitor) -> list[tuple[RateLimitItem, str]]:
    limits = [(_limit(share, share.per_browser), _digest(f"browser {visitor.browser}"))]
    if visitor.address:
        limits.append((_limit(share, share.per_address), _digest(f"address {visitor.address}")))
    return limits


def _limit(share: Share, amount: int) -> RateLimitItem:
    return RateLimitItemPerSecond(amount, share.seconds, namespace=share.name)


def _digest(text: str) -> str:
    """Keys may go to Redis, which has no need of the ids and addresses themselves."""
    return sha256(text.encode()).hexdigest()[:16]
