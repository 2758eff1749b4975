"""One round at a time: keys, hints, the clock and the pause."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, accessibility_faults
from tests.browser.daily.player import answer
from tests.browser.daily.traffic import Traffic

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


def test_a_keyboard_without_turkish_letters_and_dead_keys_and_no_trip_for_a_letter(player_on):
    player = player_on(155)
    traffic = Traffic(player.page)
    player.resume(155, "ss", mode="relaxed")
    assert answer(155, 3) == "şasi"
    player.press("Shift", "ShiftLeft")
    player.page.wait_for_timeout(300)  # for the end of the run that dealt the letters
    frames = traffic.frames

    player.press("s", "KeyS")
    player.press("Dead", "Digit3")
    player.press("â", "KeyA")
    for key in "rc":  # no such tiles, and Streamlit's own shortcuts
        player.press(key, f"Key{key.upper()}")
    player.press("s", "KeyS")
    player.expect_word("SAŞ")
    player.page.wait_for_timeout(300)
    assert traffic.frames == frames

    player.press("i", "KeyI")
    player.wait_for("playing", 4)
    assert player.stored("games")["155"]["marks"] == "sss"


def test_a_turkish_keyboard_keeps_its_two_letters_i_apart(player_on):
    player = player_on(60).resume(60, "sssss")
    assert answer(60, 6) == "sıhhi"
    for key, code in [("s", "KeyS"), ("İ", "Quote"), ("i", "Quote"), ("h", "KeyH"), ("h", "KeyH")]:
        player.press(key, code)
    player.expect_word("SİHH")
    player.press("I", "KeyI")
    expect(player["message"]).to_have_text("SİHHI sözlükte yok")
    player.type("sıhhi")
    player.wait_for("playing", 7)


def test_three_hints_and_never_the_last_letter(player_on, carrier):
    player = player_on(152).open().start()
    player.type("obu")  # obua
    player["hint"].click()
    expect(player["message"]).to_have_text("Yalnızca son harf kaldı")
    expect(player["hint"]).to_have_text("İpucu · 3")
    player.type("a")

    player.wait_for("playing", 2)  # sote
    player.type("te")
    for locked in ("S", "SO", "SOT"):
        player["hint"].click()
        player.expect_word(locked)
    player.type("e")

    player.wait_for("playing", 3)
    expect(player["hint"]).to_have_text("İpucu · 0")
    player.press("ArrowUp", "ArrowUp")
    player.solve(152, [3])
    player.wait_for("playing", 4)
    expect(player["running-score"]).to_have_text("3 doğru")
    assert player.stored("games")["152"]["marks"] == "shs"


def test_a_lost_round_waits_for_a_key_and_a_pause_hides_the_letters_and_is_marked(player_on):
    player = player_on(151, **PHONE, color_scheme="dark", locale="en-US")
    player.page.add_init_script(STILL_TAPPING)
    player.resume(151, "sss", left=2)
    expect(player["answers"].locator("a")).to_have_text(["ibraz", "bariz", "biraz"])
    expect(player["message"]).to_have_text("Time is up.")
    assert accessibility_faults(player.page) == []
    player.wait_for("missed", 4)
    assert player.page.evaluate("followedLink") is False
    player.skip_answer(lambda: player.press("x"))
    player.wait_for("playing", 5)
    assert accessibility_faults(player.page) == []
    assert player.stored("games")["151"]["paused"] is False

    player["pause"].tap()
    player.wait_for("paused")
    assert player.page.locator(".board .tile").count() == 0
    held = player.stored("games")["151"]
    assert (held["marks"], held["paused"]) == ("sssm", True)
    assert accessibility_faults(player.page) == []
    player.page.wait_for_timeout(600)
    player["leave"].tap()
    assert player.stored("games")["151"]["left"] == held["left"]
    expect(player["start"]).to_have_text("Continue from word 5")
    assert accessibility_faults(player.page) == []
