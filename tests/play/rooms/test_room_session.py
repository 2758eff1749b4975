"""The session of a room's page, with Kelime Avı and its real word lists."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from pydantic import ValidationError

from sonharf.games.hunt.state import Outcome
from sonharf.play.hunt.plugin import HuntGame, turkish_lexicon
from sonharf.play.hunt.session import HuntSession
from sonharf.play.mail import to_json
from sonharf.rooms.refusals import RoomRefusal
from sonharf.rooms.service import IDLE_SECONDS
from tests.play.rooms.world import Page, World
from tests.servers import Redis


@pytest.fixture(scope="module")
def games():
    return [HuntGame(lambda: turkish_lexicon(0.5))]


@pytest.fixture
def world(games):
    with closing(World(games, HuntSession)) as opened:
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
    world.wait(5)
    assert ada.game.round.verdict.outcome is outcome


def test_a_new_page_takes_up_the_seat_and_a_resent_message_counts_once(world):
    (ada,) = world.party("ada")
    ada.send("say", id="client:7", text="selam")
    again = Page(world, "ada", ada.code)
    assert again.send("say", id="client:7", text="selam") is None
    assert (again.view.room.seat, len(again.view.room.chat)) == (ada.view.room.seat, 1)


def test_a_new_nickname_on_rejoining_is_taken(world):
    ada, can = world.party("ada", "can")
    assert Page(world, "can", ada.code).send("join", nickname="Canan") is None
    assert [player.name for player in ada.game.players] == ["ada", "Canan"]
    assert can.send("join", nickname="Ada") is RoomRefusal.NICKNAME_TAKEN


def test_no_token_is_stored_or_shown_and_only_a_token_opens_a_seat(world):
    ada, can = world.party("ada", "can")
    stored, _ = world.rooms.store.load(ada.code)
    secrets = (stored.state.seed, *(member.key for member in stored.members))
    assert "token-" not in repr(stored)
    assert not any(secret in to_json(can.view).decode() for secret in secrets)
    stranger = Page(world, "stranger", ada.code)
    assert stranger.send("resume") is RoomRefusal.NO_SEAT
    assert stranger.send("resume", token=stored.members[0].key) is RoomRefusal.NO_SEAT
    assert stranger.send("join", nickname="ADA") is RoomRefusal.NICKNAME_TAKEN


def test_a_big_screen_takes_no_seat_and_cannot_act(world):
    ada, *_ = world.party("ada", "can", "efe")
    ada.play("start")
    ada.play("choose", text="kelebek")
    screen = Page(world, "screen", ada.code)
    assert screen.send("show") is None
    assert (screen.view.room.seat, len(screen.game.players)) == (None, 3)
    assert "kelebek" not in to_json(screen.view).decode()
    assert (screen.view.invited_to, screen.view.wants_screen) == (ada.code, True)
    assert screen.play("submit", text="kedi") is RoomRefusal.NO_SEAT


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("dance", {}),
        ("create", {"nickname": 5}),
        ("create", {"nickname": "ada", "token": "short"}),
        ("join", {"nickname": "can", "code": "\ud800"}),
        ("say", {"text": "x" * 201}),
        ("play", {"turn": 0, "action": {"type": "win"}}),
        ("play", {"turn": 0, "action": {"type": "submit", "text": None}}),
        ("play", {"turn": 0, "action": {"type": "submit", "text": "x" * 10**6}}),
    ],
)
def test_malformed_messages_are_not_read(world, kind, data):
    with pytest.raises(ValidationError):
        Page(world, "ada").send(kind, **data)


@pytest.mark.parametrize(
    ("kind", "data", "reason"),
    [
        ("create", {"nickname": "  "}, RoomRefusal.NICKNAME_MISSING),
        ("create", {"nickname": "a" * 21}, RoomRefusal.NICKNAME_TOO_LONG),
        ("join", {"nickname": "can", "code": "abc"}, RoomRefusal.BAD_CODE),
    ],
)
def test_a_refusal_changes_nothing(world, kind, data, reason):
    (ada,) = world.party("ada")
    before = ada.view
    assert ada.send(kind, **data) is reason
    assert ada.view == before


def test_a_heartbeat_leaves_the_view_as_it_is_and_a_change_is_pushed(world):
    ada, can = world.party("ada", "can")
    ada.notified.clear()
    before = ada.view
    world.wait(10)
    assert (ada.view == before, ada.notified) == (True, [])
    can.send("say", text="selam")
    assert (ada.view == before, ada.notified) == (False, [world.now])


def test_a_room_is_erased_when_idle_despite_heartbeats_or_when_all_have_left(world):
    (ada,), (can,) = world.party("ada"), world.party("can")
    can.send("leave")
    assert world.rooms.store.load(can.code) is None
    world.wait(IDLE_SECONDS - 1)
    assert ada.view.room
    world.wait(1)
    assert ada.view.lost_seat == RoomRefusal.NO_SUCH_ROOM
    assert world.rooms.store.load(ada.code) is None


def test_the_removed_are_told(world):
    ada, can = world.party("ada", "can")
    ada.control("remove", seat=can.view.room.seat)
    assert can.view.lost_seat == RoomRefusal.REMOVED


def test_ten_players_acting_at_once_on_redis_are_judged_once(games, tmp_path, patient_redis):
    with Redis(tmp_path) as server, closing(World(games, HuntSession, server.url)) as world:
        ebe, *masums = pages = world.party(*(f"oyuncu {number}" for number in range(10)))
        ebe.play("start")
        ebe.play("choose", text="kalem")
        with ThreadPoolExecutor(10) as pool:
            assert set(pool.map(lambda page: page.play("submit", text="kedi"), masums)) == {None}
            world.wait(4)
            world.now += 1
            list(pool.map(Page.report, pages))
        assert {sum(player.points for player in page.game.players) for page in pages} == {9}
        server.stop()
        assert (ebe.report().is_available, ebe.view.room.code) == (False, ebe.code)
        assert Page(world, "late").join(ebe.code) is RoomRefusal.UNAVAILABLE
