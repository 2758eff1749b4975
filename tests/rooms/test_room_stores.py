"""The same promises, kept in memory and by a real redis-server."""

import gc
import os
import queue
import signal
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

import pytest
import redis

from sonharf.games.hunt.state import Hunt
from sonharf.rooms.room import Contact
from sonharf.rooms.stores import StoreFullError, StoreUnavailableError, open_room_store
from sonharf.rooms.stores.memory import MemoryRoomStore
from sonharf.rooms.stores.redis import writes_to_disk
from sonharf.shares import RateLimiter, Share, Visitor
from tests.games.hunt.table import HuntTable, hunting
from tests.servers import Redis, wait_until

ROOM = replace(HuntTable("ada").room, revision=0)
NEXT = replace(ROOM, revision=1)


@pytest.fixture
def server(tmp_path, patient_redis):
    with Redis(tmp_path) as running:
        yield running


@pytest.fixture
def news():
    return queue.Queue()


@pytest.fixture
def opened(news):
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(
            closing(
                open_room_store(
                    url, {"hunt": Hunt}, capacity=2, announce=lambda code, **_: news.put(code)
                )
            )
        )


@pytest.fixture(params=["memory", pytest.param("redis", marks=pytest.mark.slow)])
def store(request, opened):
    if request.param == "memory":
        return opened(None)
    server = request.getfixturevalue("server")
    store = opened(server.url)
    wait_for_listeners(server, 1)
    return store


def wait_for_listeners(server, count):
    with redis.Redis.from_url(server.url) as client:
        wait_until(lambda: client.pubsub_numsub("sonharf:rooms:3:news")[0][1] == count)


def room_if_reachable(store):
    with suppress(StoreUnavailableError):
        return store.load(ROOM.code)


def test_a_room_comes_back_as_it_went_in(store):
    table = hunting()
    table.say("can", "miyav 🐈")
    table.attempt(["kedi"], can="kaelm", efe="kedi")
    assert store.add(table.room, lifetime=60)
    assert store.load(table.room.code) == (table.room, {})
    assert store.load("XXXXXX") is None


def test_a_code_is_given_once_and_rooms_are_limited(store):
    assert store.add(ROOM, lifetime=60)
    assert not store.add(replace(ROOM, host=7), lifetime=60)
    assert store.add(replace(ROOM, code="second"), lifetime=60)
    with pytest.raises(StoreFullError):
        store.add(replace(ROOM, code="third"), lifetime=60)
    assert store.swap(NEXT, lifetime=0)
    assert store.load(ROOM.code) is None
    assert store.add(replace(ROOM, code="third"), lifetime=60)


def test_an_expired_room_is_gone_for_good_and_frees_its_place(store):
    store.add(replace(ROOM, code="other"), lifetime=60)
    store.add(ROOM, lifetime=60)
    store.swap(NEXT, lifetime=0.05)
    wait_until(lambda: store.load(ROOM.code) is None)
    assert not store.swap(replace(ROOM, revision=2), lifetime=60)
    assert store.add(replace(ROOM, code="third"), lifetime=60)


def test_racing_writers_lose_no_update(store):
    store.add(ROOM, lifetime=60)

    def next_turn(_):
        while True:
            room, _ = store.load(ROOM.code)
            time.sleep(0.0001)  # invite the others in
            if store.swap(
                replace(room, host=room.host + 1, revision=room.revision + 1), lifetime=60
            ):
                return

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(next_turn, range(100)))
    assert store.load(ROOM.code)[0].host == ROOM.host + 100


def test_only_news_that_was_written_is_announced(store, news):
    store.add(ROOM, lifetime=60)
    store.add(replace(ROOM, code="loud"), lifetime=60)
    store.note_contact(ROOM.code, 1, Contact(5.0, 4.0))
    store.swap(ROOM, lifetime=60)
    store.swap(replace(NEXT, code="loud"), lifetime=60)
    assert news.get(timeout=30) == "loud"


def test_heartbeats_are_kept_beside_a_room_and_spare_reading_it_anew(store):
    store.note_contact(ROOM.code, 1, Contact(1.0, 1.0))
    assert store.add(ROOM, lifetime=60)  # a heartbeat for no room has left nothing behind
    store.note_contact(ROOM.code, 2, Contact(5.25, 4.5))
    room, contacts = store.load(ROOM.code, known=ROOM)
    assert (room is ROOM, contacts) == (True, {2: Contact(5.25, 4.5)})
    store.swap(NEXT, lifetime=60)
    assert store.load(ROOM.code, known=ROOM) == (NEXT, contacts)


def test_a_store_lists_its_rooms(store):
    store.add(ROOM, lifetime=60)
    store.add(replace(ROOM, code="other"), lifetime=60)
    assert sorted(store.codes()) == [ROOM.code, "other"]


def test_replicas_count_a_share_together(server, opened):
    one, other = (RateLimiter(opened(server.url).counters) for _ in range(2))
    share, ada = Share("test", per_browser=2, per_address=9, seconds=600), Visitor("ada")
    assert [each.take(share, ada) for each in (one, other, one)] == [True, True, False]


def test_memory_lets_go_of_a_room_that_nobody_asks_for():
    with closing(MemoryRoomStore(capacity=1, announce=print, sweep_seconds=0.01)) as store:
        room = replace(ROOM)
        watched = weakref.ref(room)
        store.add(room, lifetime=0.01)
        del room
        assert wait_until(lambda: gc.collect() >= 0 and watched() is None)


def test_replicas_share_rooms_and_news_also_after_an_outage(server, opened, news):
    server.stop()
    one, other = opened(server.url), opened(server.url)
    with pytest.raises(StoreUnavailableError):
        one.load(ROOM.code)
    server.start()
    wait_for_listeners(server, 2)
    one.add(ROOM, lifetime=60)
    assert other.swap(NEXT, lifetime=60)
    assert [news.get(timeout=30), news.get(timeout=30)] == [ROOM.code] * 2


def test_a_redis_that_hangs_counts_as_unavailable(server, opened, monkeypatch):
    opened(server.url).add(ROOM, lifetime=60)
    monkeypatch.undo()  # back to the real time-out
    store = opened(server.url)
    wait_until(lambda: room_if_reachable(store))
    server.process.send_signal(signal.SIGSTOP)
    os.waitpid(server.process.pid, os.WUNTRACED)
    try:
        with pytest.raises(StoreUnavailableError):
            store.load(ROOM.code)
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert wait_until(lambda: room_if_reachable(store)) == (ROOM, {})


def test_an_unreadable_room_is_closed_and_stays_out_of_the_log(server, opened, caplog):
    with redis.Redis.from_url(server.url) as client:
        fields = {"game": "hunt", "revision": 1, "json": '{"code": ["gizli"]}'}
        client.hset("sonharf:rooms:3:room:CDFHJK", mapping=fields)
    assert opened(server.url).load("CDFHJK") is None
    assert "cannot be read" in caplog.text
    assert "gizli" not in caplog.text


def test_persistence_is_noticed(server):
    assert writes_to_disk(server.url) is False
    with redis.Redis.from_url(server.url) as client:
        client.config_set("save", "3600 1")
    assert writes_to_disk(server.url) is True
