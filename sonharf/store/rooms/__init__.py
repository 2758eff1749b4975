"""Live rooms: in one process's memory, or in Redis for several replicas. Never on a disk."""

from sonharf.store.rooms.base import Announce, RoomStore, StoreFullError, StoreUnavailableError
from sonharf.store.rooms.memory import MemoryRoomStore

__all__ = ["RoomStore", "StoreFullError", "StoreUnavailableError", "open_room_store"]


def open_room_store(redis_url: str | None, *, capacity: int, announce: Announce) -> RoomStore:
    """Succeeds even while Redis is down. `announce` gets the topic of each room that changes."""
    if not redis_url:
        return MemoryRoomStore(capacity=capacity, announce=announce)
    try:
        from sonharf.store.rooms.redis import RedisRoomStore
    except ModuleNotFoundError as error:
        message = "SONHARF_REDIS_URL is set, but redis-py is missing: pip install 'sonharf[redis]'"
        raise StoreUnavailableError(message) from error
    return RedisRoomStore(redis_url, capacity=capacity, announce=announce)
