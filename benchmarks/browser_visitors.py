"""Visitors in real Chromium, since the bots cannot open a WebRTC connection."""

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Page, sync_playwright

from tests.browser.chain import Player
from tests.browser.chromium import launch

_TURNS_TO_CONNECT = 8


def visit_by_webrtc(url: str, count: int) -> list[str]:
    """One after another, each says a name and closes the tab in mid-game. Returns the errors."""
    errors = []
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for _ in range(count):
            with browser.new_context(locale="tr-TR") as context:
                try:
                    _say_a_name(context.new_page(), url)
                except (AssertionError, PlaywrightError) as error:
                    errors.append(f"Chromium: {str(error).splitlines()[0]}")
    return errors


def _say_a_name(page: Page, url: str) -> None:
    player = Player(page, url).choose(difficulty="hard").play()
    for _ in range(_TURNS_TO_CONNECT):
        if player.route() == "webrtc":
            player.say_a_name()
            return
        player.type_a_name()
    raise AssertionError("WebRTC did not connect")
