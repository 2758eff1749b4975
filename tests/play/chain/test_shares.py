"""What one visitor may take of Son Harf: games, daily chains and speakers' places."""

import pytest

from sonharf.errors import RefusedError
from sonharf.play.chain.session import ChainSession
from sonharf.play.session import Visit
from sonharf.shares import DAILY_CHAIN_PLAYERS, GAMES, SPEAKERS, Visitor
from tests.play.chain.table import T, heard

SCHOOL = "192.0.2.1"


def start(table, browser, address=SCHOOL, **choices):
    table.session = ChainSession(
        table.services, Visit(player=browser, visitor=Visitor(browser, address))
    )
    table.send("microphone", live=True)
    table.send("start", **choices)
    return table.session


def test_a_loop_of_new_games_is_stopped_for_that_browser_alone(table):
    for _ in range(GAMES.per_browser):
        start(table, "greedy")
    with pytest.raises(RefusedError, match="too_many_games"):
        start(table, "greedy")
    assert start(table, "classmate").is_playing


def test_new_browser_ids_get_a_bounded_number_of_daily_chains_at_one_address(table):
    for number in range(DAILY_CHAIN_PLAYERS.per_address):
        start(table, f"id{number}", daily=True)
    with pytest.raises(RefusedError, match="too_many_daily_players"):
        start(table, "another", daily=True)
    assert start(table, "another").is_playing
    assert start(table, "id0", daily=True).is_playing
    assert start(table, "elsewhere", "192.0.2.2", daily=True).is_playing


def test_a_school_meets_no_limit(table):
    for pupil in range(40):
        for is_daily in (True, True, False, False, False):
            assert start(table, f"pupil{pupil}", daily=is_daily).is_playing


def test_silence_gives_a_speakers_place_up_and_speech_takes_it_again(table):
    table.start(turn="none").begin()
    speakers = table.services.speakers
    table.until(SPEAKERS.seconds + 2)
    assert (table.session.is_playing, speakers.count(T + table.now)) == (True, 0)
    table.hear(heard("tuna"))
    assert (table.game.moves[1].word, speakers.count(T + table.now)) == ("tuna", 1)


def test_a_closed_socket_gives_a_speakers_place_up_at_once(table):
    assert table.services.speakers.count(T) == 1
    table.session.note_hangup()
    assert table.services.speakers.count(T) == 0
