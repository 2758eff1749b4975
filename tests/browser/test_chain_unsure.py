"""What the page does when the recogniser is unsure, or the room is too loud."""

import json
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import scripted_server
from tests.browser.chain import COUNT_SOUND, Player
from tests.browser.chromium import PHONE, accessibility_faults
from tests.servers import App

LEVEL = "document.querySelector('.chain-board .meter').style.getPropertyValue('--level')"


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    launcher = [sys.executable, scripted_server.__file__]
    settings = {"model": "base", "webrtc": False, "chain__turn_seconds": 60}
    with App(tmp_path_factory.mktemp("scripted"), launcher=launcher, **settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def player(scripted, new_page):
    page = new_page(**PHONE)
    page.add_init_script(COUNT_SOUND)
    player = Player(page, f"{scripted.url}/?start=ahmed")
    return player.choose(difficulty="hard").play()


def say(player, server, **verdict):
    (server.folder / scripted_server.VERDICT_FILE).write_text(json.dumps(verdict))
    player.wait("listening").speak("Defne", delay=0.4)


def test_a_question_stops_the_clock_and_a_tap_answers_it(player, scripted):
    say(player, scripted, status="unsure", ask="deniz")
    expect(player["question"]).to_contain_text("Deniz mi?")
    expect(player.page.get_by_role("timer")).to_contain_class("held")
    assert accessibility_faults(player.page) == []
    player["no"].click()
    expect(player["question"]).to_be_hidden()
    say(player, scripted, status="unsure", ask="defne")
    player["yes"].dblclick()
    player.expect_move("defne")
    assert player["score"].inner_text() == "1 puan"


def test_a_loud_room_gets_a_button_and_then_only_what_is_said_under_it_counts(player, scripted):
    say(player, scripted, status="talk", is_too_loud=True)
    expect(player["too-loud"]).to_be_visible()
    player["hold-to-talk"].click()
    sent = player.page.evaluate("soundFrames")
    say(player, scripted, status="unsure", ask="defne")
    for level in ("> 0.3", "< 0.05"):  # the microphone has heard the whole word
        player.page.wait_for_function(f"{LEVEL} {level}")
    assert player.page.evaluate("soundFrames") == sent
    player["hold-to-talk"].focus()
    player.page.keyboard.down("Space")
    player.speak("Defne", delay=0.4)
    expect(player["question"]).to_contain_text("Defne mi?")
    player.page.keyboard.up("Space")
    expect(player["hold-to-talk"]).to_have_attribute("aria-pressed", "false")
