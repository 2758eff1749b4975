"""Rooms in Redis, shared by every replica. Run Redis without persistence."""

import logging
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from math import ceil
from typing import Any, cast

import redis
from limits.storage import RedisStorage, Storage
from pydantic import TypeAdapter, ValidationError
from redis.backoff import NoBackoff
from redis.retry import Retry

from sonharf.rooms.room import AnyRoom, Contact, Contacts, Room
from sonharf.rooms.stores.base import Announce, StoreFullError, StoreUnavailableError
from sonharf.settings import SettingsError

TIMEOUT_SECONDS = 1.0

_log = logging.getLogger(__name__)

# Raise the number when `Room` or a game's state changes shape, so that two releases never read
# each other's rooms.
_PREFIX = "sonharf:rooms:3"
_INDEX = f"{_PREFIX}:rooms"  # room keys, scored by when they expire
_NEWS = f"{_PREFIX}:news"
_RECONNECT_SECONDS = 1.0

# A room is a hash: `json`, `revision`, `game`, and a heartbeat under the number of each seat.
# The two scripts that write it take KEYS: room, index; and ARGV: JSON, revision, lifetime in ms,
# game, then their own.
_WRITING = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function write()
    redis.call('HSET', KEYS[1], 'json', ARGV[1], 'revision', ARGV[2], 'game', ARGV[4])
    redis.call('PEXPIRE', KEYS[1], ARGV[3])
    redis.call('ZADD', KEYS[2], now + ARGV[3], KEYS[1])
end
"""
_ADD = f"""{_WRITING}
if redis.call('EXISTS', KEYS[1]) == 1 then return 'taken' end
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
if redis.call('ZCARD', KEYS[2]) >= tonumber(ARGV[5]) then return 'full' end
write()
return 'added'
"""
_SWAP = f"""{_WRITING}
if tonumber(redis.call('HGET', KEYS[1], 'revision')) ~= ARGV[2] - 1 then return 0 end
write()
redis.call('PUBLISH', ARGV[5], ARGV[6])
return 1
"""
# Returns the game, the JSON unless the caller has revision ARGV[1] already, and the heartbeats.
# Those come as one string, a line each, since the client is slow to parse forty.
_LOAD = """
local game, revision = unpack(redis.call('HMGET', KEYS[1], 'game', 'revision'))
if not game then return nil end
local beats = {}
for _, name in ipairs(redis.call('HKEYS', KEYS[1])) do
    if tonumber(name) then table.insert(beats, name) end
end
if #beats > 0 then beats = redis.call('HMGET', KEYS[1], unpack(beats)) end
local json = revision == ARGV[1] and '' or redis.call('HGET', KEYS[1], 'json')
return {game, json, table.concat(beats, '\\n')}
"""
_NOTE = """
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end
"""


class RedisRoomStore:
    may_block = True

    def __init__(
        self, url: str, states: Mapping[str, type], *, capacity: int, announce: Announce
    ) -> None:
        self._adapters: dict[str, TypeAdapter[AnyRoom]] = {
            game: TypeAdapter(cast("Any", Room)[state]) for game, state in states.items()
        }
        self._capacity = capacity
        self._announce = announce
        self._redis = _client(url)
        self._add = self._redis.register_script(_ADD)
        self._swap = self._redis.register_script(_SWAP)
        self._load = self._redis.register_script(_LOAD)
        self._note = self._redis.register_script(_NOTE)
        self.counters: Storage = RedisStorage(
            url, self._redis.connection_pool, key_prefix="sonharf:shares", wrap_exceptions=True
        )
        self._is_down = False
        self._closed = threading.Event()
        self._listener = threading.Thread(target=self._listen, name="room-news", daemon=True)
        self._listener.start()

    def add(self, room: AnyRoom, *, lifetime: float) -> bool:
        with self._reaching():
            result = self._add(*self._written(room, lifetime, self._capacity))
        if result == "full":
            raise StoreFullError
        return bool(result == "added")

    def load(self, code: str, *, known: AnyRoom | None = None) -> tuple[AnyRoom, Contacts] | None:
        with self._reaching():
            stored = self._load([_room_key(code)], [known.revision if known else -1])
        if stored is None:
            return None
        game, json, beats = stored
        try:
            room = known if known and not json else self._adapters[game].validate_json(json)
        except (KeyError, ValidationError):  # the message quotes the room, so it must not be logged
            _log.warning("A room in Redis cannot be read, and counts as closed.")
            return None
        fields = (beat.split() for beat in beats.splitlines())
        return room, {int(seat): Contact(float(at), float(until)) for seat, at, until in fields}

    def swap(self, room: AnyRoom, *, lifetime: float, is_secret_move: bool = False) -> bool:
        news = f"{room.code} {room.revision} {is_secret_move:d}"
        with self._reaching():
            return bool(self._swap(*self._written(room, lifetime, _NEWS, news)))

    def note_contact(self, code: str, seat: int, contact: Contact) -> None:
        beat = f"{seat} {contact.heard_at} {contact.complete_until}"
        with self._reaching():
            self._note([_room_key(code)], [seat, beat])

    def codes(self) -> list[str]:
        with self._reaching():
            keys = cast("list[str]", self._redis.zrange(_INDEX, 0, -1))
        return [key.removeprefix(_room_key("")) for key in keys]

    def close(self) -> None:
        self._closed.set()
        self._listener.join(3 * TIMEOUT_SECONDS)
        self._redis.close()

    def _written(
        self, room: AnyRoom, lifetime: float, *more: str | int
    ) -> tuple[list[str], list[Any]]:
        json = self._adapters[room.game].dump_json(room)
        arguments = [json, room.revision, _milliseconds(lifetime), room.game, *more]
        return [_room_key(room.code), _INDEX], arguments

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
        """Announce every replica's changes. A page catches up on missed ones at its heartbeat."""
        while not self._closed.is_set():
            with suppress(redis.RedisError), self._redis.pubsub() as news:
                news.subscribe(_NEWS)
                while not self._closed.is_set():
                    message = news.get_message(ignore_subscribe_messages=True, timeout=0.25)
                    if message:
                        code, revision, secret = message["data"].split()
                        self._announce(code, revision=int(revision), is_secret_move=secret == "1")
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
