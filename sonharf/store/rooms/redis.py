"""Rooms in Redis, shared by every replica. Run Redis without persistence."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from math import ceil
from typing import Any, cast

import redis
from pydantic import TypeAdapter, ValidationError
from redis.backoff import NoBackoff
from redis.retry import Retry

from sonharf.games.hunt.room import Room
from sonharf.settings import SettingsError
from sonharf.store.rooms.base import Announce, StoreFullError, StoreUnavailableError

TIMEOUT_SECONDS = 1.0

_log = logging.getLogger(__name__)

# Raise the number when `Room` changes shape, so that two releases never read each other's rooms.
_PREFIX = "sonharf:hunt:1"
_INDEX = f"{_PREFIX}:rooms"  # room keys, scored by when they expire
_NEWS = f"{_PREFIX}:news"
_RECONNECT_SECONDS = 1.0
_ROOM = TypeAdapter(Room)

# Both scripts take KEYS: room, index; and ARGV: JSON, revision, lifetime in ms, then their own.
_WRITING = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function write()
    redis.call('HSET', KEYS[1], 'json', ARGV[1], 'revision', ARGV[2])
    redis.call('PEXPIRE', KEYS[1], ARGV[3])
    redis.call('ZADD', KEYS[2], now + ARGV[3], KEYS[1])
end
"""
_ADD = f"""{_WRITING}
if redis.call('EXISTS', KEYS[1]) == 1 then return 'taken' end
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
if redis.call('ZCARD', KEYS[2]) >= tonumber(ARGV[4]) then return 'full' end
write()
return 'added'
"""
_SWAP = f"""{_WRITING}
if tonumber(redis.call('HGET', KEYS[1], 'revision')) ~= ARGV[2] - 1 then return 0 end
write()
if ARGV[5] ~= '' then redis.call('PUBLISH', ARGV[4], ARGV[5]) end
return 1
"""
_TALLY = """
if ARGV[1] == '0' then return tonumber(redis.call('GET', KEYS[1]) or 0) end
redis.call('SET', KEYS[1], 0, 'PX', ARGV[2], 'NX')
return redis.call('INCRBY', KEYS[1], ARGV[1])
"""


class RedisRoomStore:
    def __init__(self, url: str, *, capacity: int, announce: Announce) -> None:
        self._capacity = capacity
        self._announce = announce
        self._redis = _client(url)
        self._add = self._redis.register_script(_ADD)
        self._swap = self._redis.register_script(_SWAP)
        self._tally = self._redis.register_script(_TALLY)
        self._is_down = False
        self._closed = threading.Event()
        self._listener = threading.Thread(target=self._listen, name="room-news", daemon=True)
        self._listener.start()

    def add(self, room: Room, *, lifetime: float) -> bool:
        with self._reaching():
            result = self._add(*_written(room, lifetime, self._capacity))
        if result == "full":
            raise StoreFullError
        return bool(result == "added")

    def load(self, code: str) -> Room | None:
        with self._reaching():
            stored = cast("str | None", self._redis.hget(_room_key(code), "json"))
        try:
            return None if stored is None else _ROOM.validate_json(stored)
        except ValidationError:  # its message quotes the room, so it must not reach the log
            _log.warning("A room in Redis cannot be read, and counts as closed.")
            return None

    def swap(self, room: Room, *, lifetime: float, is_news: bool) -> bool:
        written = replace(room, revision=room.revision + 1)
        topic = room.topic if is_news else ""
        with self._reaching():
            return bool(self._swap(*_written(written, lifetime, _NEWS, topic)))

    def tally(self, name: str, *, add: int, window: float) -> int:
        with self._reaching():
            return int(self._tally([f"{_PREFIX}:tally:{name}"], [add, _milliseconds(window)]))

    def close(self) -> None:
        self._closed.set()
        self._listener.join(3 * TIMEOUT_SECONDS)
        self._redis.close()

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except redis.RedisError as error:
            cause = type(error).__name__  # the message may quote a command, with a room in it
            if not self._is_down:
                _log.warning("Redis does not answer (%s). Rooms are closed until it does.", cause)
            self._is_down = True
            raise StoreUnavailableError(cause) from None
        self._is_down = False

    def _listen(self) -> None:
        """Pass on every replica's news. What an outage loses, the next heartbeat brings."""
        while not self._closed.is_set():
            with suppress(redis.RedisError), self._redis.pubsub() as news:
                news.subscribe(_NEWS)
                while not self._closed.is_set():
                    message = news.get_message(ignore_subscribe_messages=True, timeout=0.25)
                    if message:
                        self._announce(message["data"])
            self._closed.wait(_RECONNECT_SECONDS)


def writes_to_disk(url: str) -> bool | None:
    """Whether this Redis keeps snapshots or a journal. None if it will not say."""
    with _client(url) as client:
        try:
            client.ping()
            config = cast("dict[str, Any]", client.config_get("save", "appendonly"))
        except redis.ResponseError:  # hosted services often turn CONFIG off
            return None
        except redis.RedisError as error:
            raise StoreUnavailableError(str(error)) from error
    return bool(config.get("save")) or config.get("appendonly") == "yes"


def _client(url: str) -> redis.Redis:
    try:
        return redis.Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            health_check_interval=15,
            retry=Retry(NoBackoff(), 0),  # a player is waiting, and their page asks again anyway
        )
    except ValueError:  # its message may quote the password
        raise SettingsError("Bad setting redis_url: this is not a Redis address.") from None


def _room_key(code: str) -> str:
    return f"{_PREFIX}:room:{code}"


def _milliseconds(seconds: float) -> int:
    return max(0, ceil(seconds * 1000))


def _written(room: Room, lifetime: float, *more: str | int) -> tuple[list[str], list[Any]]:
    arguments = [_ROOM.dump_json(room), room.revision, _milliseconds(lifetime), *more]
    return [_room_key(room.code), _INDEX], arguments
