"""Live rooms: in one process's memory, or in Redis for several replicas. Never on a disk."""

from sonharf.settings import SettingsError
from sonharf.store.rooms.base import Announce, RoomStore, StoreFullError, StoreUnavailableError
from sonharf.store.rooms.memory import MemoryRoomStore

__all__ = ["RoomStore", "StoreFullError", "StoreUnavailableError", "open_room_store"]


def open_room_store(redis_url: str | None, *, capacity: int, announce: Announce) -> RoomStore:
    """Succeeds even while Redis is down. `announce` gets the topic of each room that changes."""
    if not redis_url:
        return MemoryRoomStore(capacity=capacity, announce=announce)
    try:
        from sonharf.store.rooms.redis import RedisRoomStore
    except ImportError:
        raise SettingsError('Bad setting redis_url: Redis needs pip install ".[redis]".') from None
    return RedisRoomStore(redis_url, capacity=capacity, announce=announce)
