"""What one visitor may take of the rooms."""

from contextlib import closing

import pytest

from sonharf.play.hunt.plugin import HuntGame, turkish_lexicon
from sonharf.play.hunt.session import HuntSession
from sonharf.rooms.eviction import UNJOINED_SECONDS
from sonharf.rooms.refusals import RoomRefusal
from sonharf.shares import NEW_ROOMS, WRONG_CODES, Visitor
from tests.play.rooms.world import Page, World

SCHOOL = "192.0.2.1"
MAX_ROOMS = 8


@pytest.fixture
def world():
    with closing(World([HuntGame(lambda: turkish_lexicon(0.5))], HuntSession)) as opened:
        yield opened


def page_of(world, name, code="", address=SCHOOL):
    return Page(world, name, code, visitor=Visitor(name, address))


def test_wrong_codes_are_limited_without_locking_out_the_seated(world):
    (ada,) = world.party("ada")
    for number in range(WRONG_CODES.per_address // WRONG_CODES.per_browser):
        guesser = page_of(world, f"guesser{number}")
        guesses = {guesser.join(f"A{number:03}{n:02}") for n in range(WRONG_CODES.per_browser)}
        assert guesses == {RoomRefusal.NO_SUCH_ROOM}
        assert guesser.join(ada.code) is RoomRefusal.TOO_MANY_TRIES
    assert page_of(world, "can").join(ada.code) is RoomRefusal.TOO_MANY_TRIES
    assert page_of(world, "ada", ada.code).send("resume") is None
    assert page_of(world, "can", address="192.0.2.2").join(f" {ada.code.lower()} ") is None


def test_a_class_that_retries_a_dead_code_still_gets_into_its_new_room(world):
    pupils = [page_of(world, f"pupil{number}", "CDFHJK") for number in range(40)]
    for pupil in pupils:
        retries = {pupil.send("resume") or pupil.join("CDFHJK") for _ in range(20)}
        assert retries == {RoomRefusal.NO_SUCH_ROOM}
    (teacher,) = world.party("teacher")
    assert pupils[0].join(teacher.code) is None


def test_new_rooms_are_limited_for_a_browser_in_all_its_tabs(world):
    for _ in range(NEW_ROOMS.per_browser):
        tab = page_of(world, "ada")
        assert tab.send("create", nickname="a") is None
        tab.send("leave")
    assert page_of(world, "ada").send("create", nickname="a") is RoomRefusal.TOO_MANY_TRIES
    assert page_of(world, "can").send("create", nickname="c") is None


def test_rooms_in_use_do_not_give_way(world):
    for _ in range(MAX_ROOMS):
        world.party("ada", "can")
    world.wait(UNJOINED_SECONDS)
    assert Page(world, "efe").send("create", nickname="e") is RoomRefusal.TOO_MANY_ROOMS


def test_a_room_that_nobody_joined_gives_way_before_one_whose_players_are_away(world):
    ada, _ = world.party("ada", "can")
    world.wait(1)
    lone = [world.party("efe")[0].code for _ in range(MAX_ROOMS - 1)]
    world.pages.clear()  # every tab is closed
    world.wait(60)
    assert Page(world, "nur").send("create", nickname="n") is None
    assert world.rooms.store.load(ada.code)
    assert sum(world.rooms.store.load(code) is None for code in lone) == 1


def test_an_open_tab_does_not_keep_a_room_that_nobody_joins(world):
    for _ in range(MAX_ROOMS):
        world.party("ada")
    world.wait(UNJOINED_SECONDS - 1)
    assert Page(world, "nur").send("create", nickname="n") is RoomRefusal.TOO_MANY_ROOMS
    world.wait(1)
    assert Page(world, "nur").send("create", nickname="n") is None
