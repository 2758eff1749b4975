"""Limits on what one caller may try. They are counted in the store, so across replicas."""

from dataclasses import dataclass
from hashlib import sha256

from sonharf.errors import RefusedError
from sonharf.rooms.refusals import RoomRefusal
from sonharf.rooms.stores import RoomStore


@dataclass(frozen=True)
class Caller:
    page: str  # any id of one open page
    address: str | None = None


@dataclass(frozen=True)
class Quota:
    """A page is cheap to reopen, and a whole school may share an address. Hence two limits."""

    name: str
    window: float
    per_page: int
    per_address: int

    def check(self, store: RoomStore, caller: Caller) -> None:
        for counter, limit in self._limits(caller).items():
            if store.tally(counter, add=0, window=self.window) >= limit:
                raise RefusedError(RoomRefusal.TOO_MANY_TRIES)

    def spend(self, store: RoomStore, caller: Caller) -> None:
        for counter in self._limits(caller):
            store.tally(counter, add=1, window=self.window)

    def _limits(self, caller: Caller) -> dict[str, int]:
        limits = {f"{self.name}:page:{caller.page}": self.per_page}
        if caller.address:
            digest = sha256(caller.address.encode()).hexdigest()[:16]
            limits[f"{self.name}:address:{digest}"] = self.per_address
        return limits


WRONG_CODES = Quota("wrong-codes", window=60, per_page=10, per_address=60)
NEW_ROOMS = Quota("new-rooms", window=600, per_page=5, per_address=30)
