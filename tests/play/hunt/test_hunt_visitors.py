"""Pages talking to the room service, with the real word lists and a clock to move."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict
from itertools import count

import pytest

from sonharf.games.hunt.refusals import Reason
from sonharf.games.hunt.room import Outcome, Phase
from sonharf.play.hunt.quotas import Caller
from sonharf.play.hunt.service import IDLE_SECONDS, RoomService, turkish_lexicon
from sonharf.play.hunt.visitor import Visitor
from sonharf.store.rooms import open_room_store
from tests.servers import Redis

numbers = count()


class World:
    def __init__(self, lexicon, redis_url=None):
        self.now, self.rung = 1000.0, []
        self.store = open_room_store(redis_url, capacity=8, announce=self.rung.append)
        self.rooms = RoomService(self.store, lexicon, gone_seconds=15, clock=lambda: self.now)
        self.close = self.rooms.close

    def party(self, *names):
        host, *guests = pages = [Page(self, name) for name in names]
        host.send("create", nickname=host.name)
        for guest in guests:
            guest.join(host.code)
        return pages


class Page:
    def __init__(self, world, name, code="", address=None):
        self.name, self.code, self.token = name, code, f"token-{name}".ljust(32, "0")
        caller = Caller(str(next(numbers)), address)
        self.visitor = Visitor(world.rooms, caller, lambda: world.now)

    def send(self, kind, message_id=None, **data):
        """The refusal, if any."""
        data = {"token": self.token, "code": self.code} | data
        self.visitor.hear(message_id or str(next(numbers)), "ref", kind, data)
        snapshot = self.visitor.snapshot()
        self.code = snapshot.room.code if snapshot.room else self.code
        return snapshot.replies[-1].refusal

    def join(self, code):
        return self.send("join", code=code, nickname=self.name)

    def play(self, action, **fields):
        return self.send("play", turn=self.room.turn, action={"type": action, **fields})

    @property
    def room(self):
        return self.visitor.snapshot().room


@pytest.fixture(scope="module")
def lexicon():
    return turkish_lexicon(0.5)


@pytest.fixture
def world(lexicon):
    with closing(World(lexicon)) as opened:
        yield opened


@pytest.mark.parametrize(
    ("secret", "one", "other", "outcome"),
    [
        ("kalem", "kitab", "kitap", Outcome.MATCH),
        ("çanta", "cicek", "çiçek", Outcome.MATCH),
        ("kalem", "Konya", "KONYA", Outcome.MATCH),
        ("kalem", "kemal", "Kemal", Outcome.MATCH),
        ("kalem", "kale", "kare", Outcome.MISS),
        ("kalem", "kasa", "kaza", Outcome.MISS),
        ("araba", "acı", "açı", Outcome.MISS),
    ],
)
def test_matching_against_the_real_lists(world, secret, one, other, outcome):
    ada, can, efe = world.party("ada", "can", "efe")
    ada.play("start")
    ada.play("choose", text=secret)
    assert (can.play("submit", text=one), efe.play("submit", text=other)) == (None, None)
    world.now += 5
    assert ada.room.round.verdict.outcome is outcome


def test_a_new_page_takes_up_the_seat_and_a_resent_message_counts_once(world):
    (ada,) = world.party("ada")
    message = {"turn": 0, "action": {"type": "say", "text": "selam"}}
    ada.send("play", "client:7", **message)
    again = Page(world, "ada", ada.code)
    assert again.send("play", "client:7", **message) is None
    assert (again.room.seat, len(again.room.chat)) == (ada.room.seat, 1)


def test_no_token_is_stored_or_shown_and_only_a_token_opens_a_seat(world):
    ada, can = world.party("ada", "can")
    stored = world.store.load(ada.code)
    shown = json.dumps(asdict(can.visitor.snapshot()))
    assert "token-" not in repr(stored)
    assert not any(secret in shown for secret in (stored.seed, *(p.key for p in stored.players)))
    stranger = Page(world, "stranger", ada.code)
    assert stranger.send("resume") is Reason.NO_SEAT
    assert stranger.send("resume", token=stored.players[0].key) is Reason.NO_SEAT
    assert stranger.send("join", nickname="ADA") is Reason.NICKNAME_TAKEN


@pytest.mark.parametrize(
    ("kind", "data", "reason"),
    [
        ("dance", {}, Reason.BAD_MESSAGE),
        ("create", {"nickname": 5}, Reason.BAD_MESSAGE),
        ("create", {"nickname": "ada", "token": "short"}, Reason.BAD_MESSAGE),
        ("create", {"nickname": "  "}, Reason.NICKNAME_MISSING),
        ("create", {"nickname": "a" * 21}, Reason.NICKNAME_TOO_LONG),
        ("join", {"nickname": "can", "code": "abc"}, Reason.BAD_CODE),
        ("join", {"nickname": "can", "code": "\ud800"}, Reason.BAD_MESSAGE),
        ("play", {"turn": 0, "action": {"type": "win"}}, Reason.BAD_MESSAGE),
        ("play", {"turn": 0, "action": {"type": "say", "text": None}}, Reason.BAD_MESSAGE),
        ("play", {"turn": 0, "action": {"type": "say", "text": "x" * 10**6}}, Reason.TOO_LONG),
    ],
)
def test_bad_messages_are_refused_and_change_nothing(world, kind, data, reason):
    (ada,) = world.party("ada")
    before = ada.room
    assert ada.send(kind, **data) is reason
    assert ada.room == before


def test_wrong_codes_are_limited_without_locking_out_the_seated(world):
    (ada,) = world.party("ada")
    for _ in range(6):
        guesser = Page(world, "can", address="192.0.2.1")
        assert {guesser.join("XXXXXX") for _ in range(10)} == {Reason.NO_SUCH_ROOM}
        world.now += 1
        assert guesser.join(ada.code) is Reason.TOO_MANY_TRIES
    assert Page(world, "can", address="192.0.2.1").join(ada.code) is Reason.TOO_MANY_TRIES
    assert Page(world, "ada", ada.code, address="192.0.2.1").send("resume") is None
    assert Page(world, "can", address="192.0.2.2").join(f" {ada.code.lower()} ") is None


def test_new_rooms_are_limited_for_a_page_and_for_the_server(world):
    ada, can = Page(world, "ada"), Page(world, "can")
    assert [ada.send("create", nickname="a") for _ in range(6)][4:] == [None, Reason.TOO_MANY_TRIES]
    assert [can.send("create", nickname="c") for _ in range(4)][2:] == [None, Reason.TOO_MANY_ROOMS]


def test_a_flood_is_refused_until_it_stops(world):
    (ada,) = world.party("ada")
    assert [ada.send("resume") for _ in range(10)][8:] == [None, Reason.TOO_FAST]
    world.now += 1
    assert ada.send("resume") is None


def test_the_bell_rings_for_changes_and_not_for_heartbeats(world):
    ada, _ = world.party("ada", "can")
    world.rung.clear()
    world.now += 3
    topic = ada.room.topic
    assert world.rung == []
    ada.play("say", text="selam")
    assert world.rung == [topic]


def test_a_room_is_erased_when_idle_despite_heartbeats_or_when_all_have_left(world):
    (ada,), (can,) = world.party("ada"), world.party("can")
    can.send("leave")
    assert world.store.load(can.code) is None
    world.now += IDLE_SECONDS - 1
    assert ada.room.phase is Phase.LOBBY
    world.now += 1
    ada.visitor.snapshot()
    assert world.store.load(ada.code) is None
    assert ada.visitor.snapshot().lost_seat is Reason.NO_SUCH_ROOM


def test_the_removed_are_told(world):
    ada, can = world.party("ada", "can")
    ada.play("remove", seat=can.room.seat)
    assert can.visitor.snapshot().lost_seat is Reason.REMOVED


def test_ten_players_acting_at_once_on_redis_are_judged_once(lexicon, tmp_path, patient_redis):
    with Redis(tmp_path) as server, closing(World(lexicon, server.url)) as world:
        ebe, *masums = pages = world.party(*(f"oyuncu {number}" for number in range(10)))
        ebe.play("start")
        ebe.play("choose", text="kalem")
        with ThreadPoolExecutor(10) as pool:
            assert set(pool.map(lambda page: page.play("submit", text="kedi"), masums)) == {None}
            world.now += 5
            rooms = list(pool.map(lambda page: page.room, pages))
        assert {sum(player.points for player in room.players) for room in rooms} == {9}
        server.stop()
        assert not ebe.visitor.snapshot().is_available
        assert Page(world, "late").join(ebe.code) is Reason.UNAVAILABLE
