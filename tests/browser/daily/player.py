"""A 21 Kelime player in Chromium, and a server whose clock can be set."""

import json
import sys
import time
from pathlib import Path
from uuid import uuid4

from playwright.sync_api import expect

from sonharf.games.daily.days import start_of
from sonharf.play.daily.puzzles import calendar
from sonharf.words.alphabet import upper
from tests.browser.daily import server
from tests.servers import App

# Where the Turkish F layout has each letter, by the key's name on a US keyboard.
F_LAYOUT = dict(
    zip(
        "fgğıodrnhpuieaütkmlyşjövcçzsb",
        [
            *(f"Key{key}" for key in "QWERTYUIOPASDFGHJKL"),
            *("Semicolon", "Quote"),
            *(f"Key{key}" for key in "ZXCVBNM"),
            "Comma",
        ],
        strict=True,
    )
)


class ClockedApp(App):
    def __init__(self, folder, day, **settings):
        launcher = [sys.executable, server.__file__]
        super().__init__(
            folder, launcher=launcher, environment={"TZ": "America/Denver"}, **settings
        )
        self.set_clock(day)

    def set_clock(self, day, hours=12.0):
        """Make it so many hours into this day in Turkey."""
        scratch = Path(self.folder, "next-offset")
        scratch.write_text(str(start_of(day) + hours * 3600 - time.time()))
        scratch.replace(self.folder / server.OFFSET_FILE)


def answer(day, round_number):
    return calendar().words(day)[round_number - 1]


def result(marks="s" * 21, **changes):
    """A finished day, as version 1 of the stored format has it."""
    fields = {"marks": marks, "mode": "timed", "paused": False, "onTime": True}
    return fields | {"attempt": uuid4().hex} | changes


def game(day, marks, **changes):
    """A game in progress, likewise."""
    progress = {"day": day, "practice": False, "hints": 3, "locked": "", "left": 30}
    progress["savedAt"] = (time.time() + 600) * 1000  # so that a slow page load is no absence
    return result(marks) | progress | changes


class Player:
    def __init__(self, page, app):
        self.page, self.app = page, app
        self.keyboard = page.context.new_cdp_session(page)

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def open(self, path="/daily", *, results=None, games=None, raw=None):
        """Go to a page, on a device that holds these things. `raw` is stored as it is."""
        values = {"results": results, "games": games}
        texts = {
            f"sonharf.daily.{name}": json.dumps({"version": 1, "value": value})
            for name, value in values.items()
            if value
        }
        if texts := texts | (raw or {}):
            self.page.goto(f"{self.app.url}/_stcore/health")
            self.page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
        self.page.goto(self.app.url + path)
        expect(self.page.locator(".daily > *")).to_be_visible()
        return self

    def resume(self, day, marks, **changes):
        """Open today's game, with these rounds behind it."""
        return self.open(games={day: game(day, marks, **changes)}).start()

    def start(self, mode=None):
        if mode:
            self["mode"].locator(f"[value={mode}]").check()
        self["start"].click()
        self.wait_for("playing")
        return self

    def wait_for(self, phase, round_number=None):
        at = f'[data-round="{round_number}"]' if round_number else ""
        selector = f'.board[data-phase="{phase}"]{at}'
        self.page.wait_for_function(
            "(selector) => !!document.querySelector(selector)", arg=selector
        )

    def press(self, key, code=None):
        """Playwright's own typing sends no key events for Turkish letters."""
        event = {"key": key, "code": code or F_LAYOUT.get(key, f"Key{key.upper()}")}
        for kind in ("keyDown", "keyUp"):
            self.keyboard.send("Input.dispatchKeyEvent", {"type": kind, **event})

    def type(self, word):
        for letter in word:
            self.press(letter)

    def tap(self, word):
        """Touch the tiles, a free one for each letter."""
        tiles = self["rack"].evaluate(
            """(rack) => [...rack.querySelectorAll('[aria-disabled="false"]')].map((tile) => {
              const { x, y, width, height } = tile.getBoundingClientRect();
              return [tile.textContent, x + width / 2, y + height / 2];
            })"""
        )
        for letter in upper(word):
            tile = next(tile for tile in tiles if tile[0] == letter)
            tiles.remove(tile)
            self.page.touchscreen.tap(*tile[1:])

    def solve(self, day, rounds, enter=None):
        for number in rounds:
            self.wait_for("playing", number)
            (enter or self.type)(answer(day, number))

    def skip_answer(self, how):
        """Leave a missed round. The first moment is deaf on purpose, so try until it is left."""
        expect(self["answers"]).to_be_visible()
        while self["answers"].count():
            how()
            self.page.wait_for_timeout(100)

    def expect_word(self, letters):
        expect(self["word"]).to_have_text(letters)

    def seconds_left(self):
        return int(self.page.locator(".countdown-number").inner_text())

    def stored(self, name):
        text = self.page.evaluate("(key) => localStorage.getItem(key)", f"sonharf.daily.{name}")
        return json.loads(text)["value"]
