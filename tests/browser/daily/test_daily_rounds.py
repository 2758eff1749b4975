"""One round at a time: keys, hints, the clock and the pause."""

import json

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, accessibility_faults
from tests.browser.daily.player import answer, game

DARK_PHONE = PHONE | {"color_scheme": "dark", "locale": "en-US"}
STILL_TAPPING = """
new MutationObserver((_, observer) => {
  const link = document.querySelector('[data-testid="answers"] a');
  if (!link) return;
  observer.disconnect();
  const click = new MouseEvent("click", { bubbles: true, cancelable: true });
  window.followedLink = link.dispatchEvent(click);
  link.parentElement.click();
}).observe(document, { childList: true, subtree: true });
"""


def test_plain_and_dead_keys_lay_a_turkish_word_with_one_trip_to_the_server(player_on):
    player, sent = player_on(155), []
    player.page.on("websocket", lambda socket: socket.on("framesent", lambda it: sent.append(it)))
    player.open(games={155: game(155, "ss", mode="relaxed")})
    expect(player.page.locator(".sh.daily")).to_have_attribute("data-carrier", "socket")
    player.start()
    assert answer(155, 3) == "şasi"
    sent.clear()

    player.press("Shift", "ShiftLeft")
    player.press("s", "KeyS")
    player.press("Dead", "Digit3")
    player.press("â", "KeyA")
    for key in "rc":  # no such tiles, and Streamlit's own shortcuts
        player.press(key, f"Key{key.upper()}")
    player.press("s", "KeyS")
    player.expect_word("SAŞ")
    player.press("i", "KeyI")
    player.wait_for("playing", 4)
    expect(player["running-score"]).to_have_text("3 doğru")
    assert [[each["kind"] for each in json.loads(mail)["entries"]] for mail in sent] == [["guess"]]


def test_a_lost_round_shows_its_answers_until_a_deliberate_key(player_on):
    player = player_on(151, **DARK_PHONE)
    player.page.add_init_script(STILL_TAPPING)
    player.open(games={151: game(151, "sss", left=0.2)})["start"].click()
    expect(player["answers"].locator("a")).to_have_text(["ibraz", "bariz", "biraz"])
    expect(player["message"]).to_have_text("Time is up.")
    assert accessibility_faults(player.page) == []
    player.wait_for("missed", 4)
    assert player.page.evaluate("followedLink") is False
    player.skip_answer(lambda: player.press("x"))
    player.wait_for("playing", 5)
    assert player.stored("games")["151"]["paused"] is False


def test_a_pause_hides_the_letters_and_is_marked(player_on):
    player = player_on(151, **DARK_PHONE).resume(151, "sssm")
    assert accessibility_faults(player.page) == []
    player["pause"].tap()
    player.wait_for("paused")
    assert player.page.locator(".board .tile").count() == 0
    assert player.stored("games")["151"]["paused"] is True
    assert accessibility_faults(player.page) == []
    player["leave"].tap()
    expect(player["start"]).to_have_text("Continue from word 5")
    assert accessibility_faults(player.page) == []


def test_the_language_can_change_in_mid_word(player_on):
    player = player_on(152).open().start("relaxed")
    player.type("ob")  # obua
    player["language"].click()
    expect(player["round"]).to_have_text("Word 1/21")
    player.type("u")
    player["hint"].click()
    player.expect_word("OBU")
    player["language"].click()
    expect(player["message"]).to_have_text("Yalnızca son harf kaldı")
    player.type("a")
    player.wait_for("playing", 2)
