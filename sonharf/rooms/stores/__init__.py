"""Live rooms: in one process's memory, or in Redis for several replicas. Never on a disk."""

from collections.abc import Mapping

from sonharf.rooms.stores.base import Announce, RoomStore, StoreFullError, StoreUnavailableError
from sonharf.rooms.stores.memory import MemoryRoomStore
from sonharf.settings import SettingsError

__all__ = ["RoomStore", "StoreFullError", "StoreUnavailableError", "open_room_store"]


def open_room_store(
    redis_url: str | None, states: Mapping[str, type], *, capacity: int, announce: Announce
) -> RoomStore:
    """Open a store for games whose states have these types. It succeeds even while Redis is down.

    `announce` gets the code of each room that changes, on any replica.
    """
    if not redis_url:
        return MemoryRoomStore(capacity=capacity, announce=announce)
    try:
        from sonharf.rooms.stores.redis import RedisRoomStore
    except ImportError:
        raise SettingsError('Bad setting redis_url: Redis needs pip install ".[redis]".') from None
    return RedisRoomStore(redis_url, states, capacity=capacity, announce=announce)
