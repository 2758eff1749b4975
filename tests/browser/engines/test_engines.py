"""Each game in Firefox and in WebKit, with their own getUserMedia and a sound card's microphone."""

import time

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys

from sonharf.games.daily.days import day_at
from tests.browser.daily.player import answer
from tests.browser.engines.drivers import Firefox
from tests.browser.friends import Friend
from tests.browser.hunt import Guest
from tests.servers import wait_until

_LISTENING = "[data-testid=stage][data-phase=listening]"
_VERDICT = """
const remark = document.querySelector("[data-testid=remark]");
const chain = document.querySelector("[data-testid=chain]");
if (chain.textContent.toLowerCase().includes(arguments[1])) return "heard";
if (document.querySelector("[data-testid=yes]")) return "asked";
return remark.dataset.miss && remark.textContent !== arguments[0] && "missed";
"""


def press_play(engine, server):
    engine.open(f"{server.url}/?start=kerem&lang=tr")
    engine.find("[data-testid=play]")
    engine.until(lambda: not engine.driver.find_elements("css selector", "[data-testid=model]"))
    engine.click("play")


def say(engine, desktop, word):
    """A busy machine can drop a part of a word, so it is said until it is taken."""
    for _ in range(5):
        engine.find(_LISTENING)
        remark, patience = engine.text("remark"), time.monotonic() + 10
        desktop.say(word)
        verdict = engine.until(
            lambda remark=remark, patience=patience: (
                engine.driver.execute_script(_VERDICT, remark, word) or time.monotonic() > patience
            )
        )
        if verdict == "asked":
            is_right = word in engine.text("question").lower()
            engine.click("yes" if is_right else "no")
        if verdict == "heard" or (verdict == "asked" and is_right):
            return


def test_a_spoken_turn_takes_one_prompt_and_leaving_lets_the_microphone_go(engine, desktop, server):
    press_play(engine, server)
    if isinstance(engine, Firefox):
        engine.until(engine.prompts)
        assert engine.attribute("stage", "data-phase") == "idle"  # no clock runs
        engine.answer_prompt(allow=True)
    say(engine, desktop, "muhammed")
    engine.until(lambda: "Muhammed" in engine.text("chain"))
    engine.find(_LISTENING)
    assert desktop.is_recorded()
    if isinstance(engine, Firefox):
        assert engine.prompts() == 1

    engine.until(lambda: not engine.find("a[data-page=privacy]").click())
    engine.click("confirm-leave")
    engine.find("[data-testid=privacy]")
    wait_until(lambda: not desktop.is_recorded())
    assert engine.errors() == []


@pytest.mark.parametrize("engine", ["oldest_firefox"], indirect=True)
def test_the_oldest_firefox_plays_a_game_and_opens_every_page(engine, desktop, server):
    press_play(engine, server)
    assert engine.driver.capabilities["browserVersion"].startswith("115.")
    assert not engine.find("[data-testid=too-old]").is_displayed()
    engine.answer_prompt(allow=True)
    say(engine, desktop, "muhammed")
    engine.until(lambda: "Muhammed" in engine.text("chain"))

    engine.find("a[data-page=scores]").click()
    engine.click("confirm-leave")
    engine.find("[data-testid=backup]")
    engine.until(lambda: not engine.find("a[data-page=daily]").click())
    engine.click("start")
    engine.find(".board[data-phase=playing]")
    engine.until(lambda: not engine.find("a[data-page=hunt]").click())
    engine.fill("nickname", "Işıl")
    engine.click("create-room")
    engine.find("[data-testid=room]")
    engine.find("a[data-page=hunt][aria-current=page]")  # set through a polyfill
    assert engine.errors() == []


@pytest.mark.parametrize("engine", ["firefox"], indirect=True)
def test_a_refused_microphone_is_not_asked_for_again(engine, server):
    press_play(engine, server)
    engine.answer_prompt(allow=False)
    engine.find(_LISTENING)
    engine.fill("answer", f"melek{Keys.ENTER}")
    engine.find("[data-testid=chain] li.own")
    engine.find(_LISTENING)
    assert engine.prompts() == 1
    assert engine.errors() == []


def test_a_spoken_turn_with_friends_takes_one_prompt_in_the_lobby(
    engine, desktop, server, new_page
):
    host = Friend(new_page(), "Ada")
    engine.open(f"{server.url}/?room={host.create(server.url)}")
    engine.fill("nickname", "Işıl")
    engine.click("join-room")
    if isinstance(engine, Firefox):
        engine.answer_prompt(allow=True)
    expect(host.row("Işıl")).to_be_visible()
    host["start-game"].click()
    host.type("melek")
    say(engine, desktop, "kemal")
    expect(host["chain"]).to_contain_text("Kemal")
    if isinstance(engine, Firefox):
        assert engine.prompts() == 1
    assert engine.errors() == []


def test_two_rounds_of_21_kelime(engine, server):
    day = day_at(time.time()) - 1  # an earlier day, so that midnight cannot change it
    engine.open(f"{server.url}/?day={day}")
    engine.click("start")
    for number in (1, 2):
        engine.find(f'.board[data-phase=playing][data-round="{number}"]')
        engine.press(answer(day, number))
    engine.find('.board[data-round="3"]')
    games = engine.driver.execute_script("return localStorage['sonharf.daily.games']")
    assert '"marks":"ss"' in games
    assert engine.errors() == []


def test_a_round_of_kelime_avi(engine, server, new_page):
    ebe, other = Guest(new_page(), "Ada"), Guest(new_page(), "Berk")
    code = ebe.create(server.url)
    other.join(server.url, code)
    engine.open(f"{server.url}/?room={code}")
    engine.fill("nickname", "Işıl")
    engine.click("join-room")
    expect(ebe.row("Işıl")).to_be_visible()
    ebe.start()
    ebe.choose("kelebek")
    engine.find("[data-testid=room][data-phase=hunting]")
    ebe.answer("kanguru")
    other.answer("kaşık")
    engine.fill("answer", f"kaşık{Keys.ENTER}")
    engine.until(lambda: engine.text("prefix") == "KE")
    assert engine.errors() == []
