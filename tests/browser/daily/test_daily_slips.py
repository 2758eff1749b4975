"""Slips of the thumb cost nothing."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.taps import double_tap


def test_a_second_tap_does_nothing_except_on_tiles_and_erase(player_on):
    player = player_on(152, **PHONE).open().start("relaxed")
    player.tap("obu")  # obua
    player.expect_word("OBU")
    double_tap(player["erase"])
    player.expect_word("O")

    double_tap(player["hint"])
    player.expect_word("OB")
    expect(player["hint"]).to_have_text("İpucu · 2")

    double_tap(player["pause"])
    player.wait_for("paused")
    double_tap(player["proceed"])
    player.wait_for("playing", 1)
    player.expect_word("OB")

    player["pass"].tap()
    expect(player["answers"]).to_be_visible()
    player.page.wait_for_timeout(700)
    double_tap(player["proceed"])
    player.wait_for("playing", 2)
    player.expect_word("")
