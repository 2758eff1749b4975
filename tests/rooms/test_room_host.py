"""The host's role and controls. Kelime Avı stands for any game."""

import pytest

from sonharf.games.hunt.actions import Choose, Start, Submit
from sonharf.games.hunt.refusals import HuntRefusal
from sonharf.games.hunt.state import Phase
from sonharf.rooms.host import DeleteLine, EndGame, HandOver, Pause, SwitchChat, Watch
from sonharf.rooms.presence import HOST_GRACE_SECONDS
from sonharf.rooms.refusals import RoomRefusal
from sonharf.seating import MoveRefusal, Presence
from tests.games.hunt.table import HuntTable, hunting
from tests.refused import refused
from tests.rooms.table import GONE_SECONDS


@pytest.fixture
def stood_in():
    """Ada has gone to send the link, and Can stands in."""
    table = HuntTable("ada", "can", "efe")
    table.drop("ada")
    table.wait(HOST_GRACE_SECONDS)
    assert (table.host, table.room.has_stand_in) == ("can", True)
    return table


def test_the_creator_gets_the_role_back_on_return(stood_in):
    stood_in.reconnect("ada")
    assert (stood_in.host, stood_in.room.has_stand_in) == ("ada", False)


def test_the_creator_gets_the_role_back_after_leaving_and_joining_again():
    table = HuntTable("ada", "can")
    table.leave("ada")
    assert (table.host, table.room.has_stand_in) == ("can", False)
    table.join("ada")
    assert table.host == "ada"


def test_a_stand_in_cannot_remove_the_creator(stood_in):
    with refused(RoomRefusal.IS_OWNER):
        stood_in.remove("ada", by="can")


def test_neither_a_namesake_nor_a_full_room_takes_the_creators_seat(stood_in):
    stood_in.join("impostor", "ada")
    for number in range(6):
        stood_in.join(f"guest {number}")
    with refused(RoomRefusal.ROOM_FULL):
        stood_in.join("one too many")
    stood_in.reconnect("ada")
    assert stood_in.room.host == stood_in.member("ada").seat


def test_a_stand_in_passes_on_only_their_own_role(stood_in):
    stood_in.control("can", HandOver(stood_in.member("efe").seat))
    assert stood_in.host == "efe"
    stood_in.reconnect("ada")
    assert stood_in.host == "ada"


def test_the_creator_hands_the_room_over_for_good():
    table = HuntTable("ada", "can")
    table.control("ada", HandOver(table.member("can").seat))
    table.wait(5)
    assert table.host == "can"
    table.remove("ada", by="can")


def test_a_room_is_not_handed_to_someone_who_is_offline():
    table = HuntTable("ada", "can")
    table.drop("can")
    table.wait(10)
    with refused(RoomRefusal.NOT_CONNECTED):
        table.control("ada", HandOver(table.member("can").seat))


@pytest.mark.parametrize(
    "command", [Pause(True), EndGame(), Watch(True), SwitchChat(False), DeleteLine(1), HandOver(2)]
)
def test_only_the_host_gives_commands(command):
    with refused(MoveRefusal.OUT_OF_ROLE):
        hunting().control("can", command)


def test_a_pause_stops_the_clock_and_all_moves():
    table = hunting()
    table.wait(5)
    table.control("ada", Pause(True))
    table.wait(300)
    with refused(RoomRefusal.PAUSED):
        table.do("can", Submit("kedi"))
    table.control("ada", Pause(False))
    table.wait(1)
    assert (table.game.phase, table.seconds_left) == (Phase.HUNTING, 39)


def test_phones_that_lock_during_a_pause_lose_nothing():
    table = hunting(names=("ada", "can", "efe"))
    before = table.game
    table.control("ada", Pause(True))
    table.drop("can", "efe")
    table.wait(300)
    table.control("ada", Pause(False))
    table.wait(20)
    table.reconnect("can", "efe")
    assert (table.game, table.seconds_left) == (before, 45)


def test_a_stand_in_can_go_on_if_the_host_vanishes_in_a_pause():
    table = hunting()
    table.control("ada", Pause(True))
    table.drop("ada")
    table.wait(GONE_SECONDS)
    table.control("can", Pause(False))
    table.wait(GONE_SECONDS)
    assert table.member("ada").presence is Presence.GONE


def test_ending_a_paused_game_ranks_it_and_lifts_the_pause():
    table = hunting()
    table.attempt(can="kalem")
    table.control("ada", Pause(True))
    table.control("ada", EndGame())
    assert (table.game.phase, table.game.standings[0].name) == (Phase.FINISHED, "can")
    table.do("ada", Start())
    table.wait(1)
    assert table.seconds_left == 44


def test_a_watching_host_starts_the_game_and_is_not_dealt_in():
    table = HuntTable("ada", "can", "efe", "nil")
    table.control("ada", Watch(True))
    table.do("ada", Start())
    table.do("can", Choose("kalem"))
    assert [player.name for player in table.view("ada").players] == ["can", "efe", "nil"]
    assert table.view("ada").round.secret is None
    with refused(MoveRefusal.OUT_OF_ROLE):
        table.do("ada", Submit("kedi"))
    with refused(MoveRefusal.OUT_OF_TURN):
        table.control("ada", Watch(False))


def test_the_host_turns_the_chat_off():
    table = hunting()
    table.control("ada", SwitchChat(False))
    with refused(RoomRefusal.CHAT_OFF):
        table.say("can", "selam")


def test_a_deleted_lines_number_is_not_used_again():
    table = hunting()
    table.say("can", "bir")
    table.control("ada", DeleteLine(1))
    table.say("efe", "iki")
    assert [(line.number, line.text) for line in table.room.chat] == [(2, "iki")]


def test_a_slur_is_masked_in_the_chat_and_refused_as_a_word():
    table = hunting()
    table.say("can", "seni k4hpe seni")
    assert table.room.chat[0].text == "seni … seni"
    with refused(HuntRefusal.OFFENSIVE):
        table.do("can", Submit("kahpe"))
