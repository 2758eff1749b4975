"""Codes, seats, the host and the chat. Kelime Avı stands for any game."""

from random import Random

import pytest

from sonharf.games.hunt.actions import Submit
from sonharf.games.hunt.state import Phase
from sonharf.rooms.codes import CODE_CHARACTERS, new_code, read_code
from sonharf.rooms.refusals import RoomRefusal
from sonharf.seating import MoveRefusal
from tests.games.hunt.table import HuntTable, hunting
from tests.refused import refused
from tests.rooms.table import GONE_SECONDS


def names(table):
    return [member.name for member in table.room.members]


def test_codes_have_no_look_alikes_and_begin_as_their_game_asks():
    codes = {new_code("CD", Random(seed)) for seed in range(200)}
    assert len(codes) == 200
    assert {code[0] for code in codes} == {"C", "D"}
    assert set("".join(codes)) == set(CODE_CHARACTERS)
    assert not set("".join(codes)) & set("0OQ1IL2Z5S6G8BUV")


@pytest.mark.parametrize(
    "typed",
    [
        " cdf-hj3 ",
        "https://example.org/?room=CDFHJ3",
        "Kelime Avı oynuyoruz, sen de gel! https://example.org/oyun/?fbclid=1&room=cdfhj3&screen=1.",
    ],
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert read_code(typed) == "CDFHJ3"


@pytest.mark.parametrize("typed", ["", "CDFHJ", "https://example.org/hunt", "?room=CDFHJKM"])
def test_what_holds_no_code_is_refused(typed):
    with refused(RoomRefusal.BAD_CODE):
        read_code(typed)


@pytest.mark.parametrize("name", ["Çağrı", "ÇAĞRI", "cagri"])
def test_a_name_is_held_through_a_cut_and_free_once_its_owner_is_gone(name):
    table = HuntTable("ada", "Çağrı")
    old_seat = table.member("Çağrı").seat
    table.drop("Çağrı")
    table.wait(GONE_SECONDS - 1)
    with refused(RoomRefusal.NICKNAME_TAKEN):
        table.join("another phone", name)
    table.wait(1)
    table.join("another phone", name)
    assert names(table) == ["ada", name]
    assert table.member("another phone").seat != old_seat


def test_a_name_brings_no_points_with_it():
    table = hunting()
    table.attempt(can="kalem")
    table.leave("can")
    table.join("another phone", "can")
    assert table.points == {"can (2)": 5}
    table.join("can", "Canan")
    assert table.points == {"Canan": 5}


def test_those_who_are_gone_fill_no_room():
    guests = [f"guest {number}" for number in range(9)]
    table = HuntTable("ada", *guests)
    table.drop(*guests[3:])
    table.wait(GONE_SECONDS - 1)
    with refused(RoomRefusal.ROOM_FULL):
        table.join("late 0")
    table.wait(1)
    for number in range(6):
        table.join(f"late {number}")
    assert len(table.room.seating.present) == 10
    with refused(RoomRefusal.NO_SEAT):
        table.reconnect(guests[-1])


def test_a_host_who_is_sending_the_link_keeps_the_role_for_two_minutes():
    table = HuntTable("ada", "can")
    table.drop("ada")
    table.wait(119)
    assert table.host == "ada"
    table.wait(1)
    assert table.host == "can"


def test_a_host_who_leaves_or_drops_out_of_a_game_is_replaced_without_that_wait():
    lobby, game = HuntTable("ada", "can"), hunting(names=("ada", "can", "efe"))
    lobby.leave("ada")
    game.drop("ada")
    game.wait(GONE_SECONDS)
    assert (lobby.host, game.host, game.game.phase) == ("can", "can", Phase.LOBBY)


def test_only_the_host_removes_and_only_the_seated_act():
    table = hunting()
    for name, by in (("efe", "can"), ("ada", "ada")):
        with refused(MoveRefusal.OUT_OF_ROLE):
            table.remove(name, by=by)
    with refused(RoomRefusal.NO_SEAT):
        table.say("stranger", "hi")


def test_a_repeated_move_changes_nothing():
    table = hunting()
    first = table.move(Submit("kedi"))
    table.send("can", first)
    table.do("can", Submit("kum"))
    before = table.room
    table.send("can", first)
    assert table.room == before


def test_chat_is_tidied_bounded_and_rate_limited():
    table = hunting()
    table.say("can", " <b>miyav</b>\n\u202eder\ud800 ")
    table.say("can", "x" * 200)
    assert table.room.chat[0].text == "<b>miyav</b> der"
    with refused(RoomRefusal.TOO_FAST):
        table.say("can", "third in a second")
    with refused(RoomRefusal.EMPTY):
        table.say("efe", " \u200b ")
    for _ in range(50):
        table.wait(1)
        table.say("can", "again")
    assert [line.number for line in table.room.chat] == list(range(13, 53))
