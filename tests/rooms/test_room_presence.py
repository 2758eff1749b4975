"""What a lost connection and an outage cost. Kelime Avı stands for any game."""

from unittest.mock import patch

import pytest

from sonharf.games.hunt.actions import Submit
from sonharf.games.hunt.state import Ending, Phase
from sonharf.rooms.presence import MAX_OVERTIME_SECONDS
from sonharf.rooms.service import Ticket
from sonharf.rooms.stores import StoreUnavailableError
from sonharf.seating import Presence
from sonharf.settings import Settings
from tests.games.hunt.table import hunting
from tests.rooms.table import GONE_SECONDS

THREE = ("ada", "can", "efe")


def presences(table):
    return {member.presence for member in table.room.members}


def test_the_table_plays_by_the_default_setting():
    assert Settings().hunt.gone_seconds == GONE_SECONDS


@pytest.mark.parametrize("name", ["ada", "can"])
@pytest.mark.parametrize("seconds_left", [45, 10, 1])
def test_a_cut_of_20_seconds_and_a_slow_return_cost_nothing(name, seconds_left):
    table = hunting(names=THREE)
    table.wait(45 - seconds_left)
    before = table.game
    table.drop(name)
    table.wait(25)
    assert table.member(name).presence is Presence.AWAY
    assert table.seconds_left == seconds_left  # the others see the clock stand
    table.reconnect(name)
    assert (table.game, table.seconds_left, table.host) == (before, seconds_left, "ada")
    table.run_out()
    assert table.game.phase is Phase.LAST_CALL


def test_the_clock_does_not_wait_for_someone_who_has_nothing_left_to_do():
    table = hunting()
    table.do("can", Submit("kedi"))
    table.drop("can")
    table.wait(20)
    assert table.seconds_left == 25


def test_a_word_given_in_time_counts_after_a_stall():
    table = hunting()
    table.wait(44)
    stalled = table.move(Submit("kedi"))
    table.drop("can")
    table.wait(3)
    table.send("can", stalled)
    table.reconnect("can")
    assert table.game.phase is Phase.LAST_CALL
    assert [each.reading.word for each in table.game.round.submissions] == ["kedi"]


def test_a_page_that_never_reports_its_turn_over_holds_the_room_up_for_a_limited_time():
    table = hunting()
    table.drop("can")
    for _ in range(45 + MAX_OVERTIME_SECONDS):
        assert table.game.phase is Phase.HUNTING
        table.wait(1)
        table.service.heartbeat(table.ticket("can"), complete_until=0.0)
    assert table.game.phase is Phase.LAST_CALL


@pytest.mark.parametrize("seconds", [3, 20, 300])
def test_an_outage_of_the_store_counts_against_nobody(seconds):
    table = hunting(names=THREE)
    table.wait(40)
    before = table.game
    with patch.object(table.service.store, "load", side_effect=StoreUnavailableError):
        table.wait(seconds)
    for name in THREE:
        table.reconnect(name)
        assert (table.game, table.seconds_left, presences(table)) == (before, 5, {Presence.HERE})


def test_a_party_whose_shared_line_fails_finds_its_game_as_it_was():
    table = hunting(names=THREE)
    before = table.game
    table.drop(*THREE)
    table.wait(90)
    table.reconnect("can")
    table.wait(5)
    table.reconnect("ada", "efe")
    assert (table.game, table.seconds_left) == (before, 44)


def test_a_big_screen_keeps_nobody_present():
    table = hunting(names=THREE)
    table.drop(*THREE)
    for _ in range(GONE_SECONDS):
        table.wait(1)
        table.service.heartbeat(Ticket(table.code), complete_until=table.now)
    assert presences(table) == {Presence.GONE}
    assert table.game.recaps[0].ending is Ending.TOO_FEW


def test_heartbeats_rewrite_nothing_and_wake_nobody():
    table, woken = hunting(), []
    subscription = table.service.subscribe(table.code, lambda: woken.append(1))
    before = table.room
    table.wait(40)
    assert (table.room is before, woken) == (True, [])
    table.say("can", "selam")
    del subscription
    table.say("efe", "selam")
    assert woken == [1]
