"""A class in Chromium, filled up with bots."""

import asyncio
import threading
from contextlib import AsyncExitStack
from random import Random

from playwright.sync_api import expect

from benchmarks.class_bots import enter
from tests.browser.hunt import Guest

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
_FIRST = "Abdurrahman Muhammed Mustafa Hayrünnisa Ümmügülsüm Şemsettin Ayşegül Gülbahar"
_LAST = "Yıldırım Karakaya Demirtaş Özdemir Bayraktar"
LONG_NAMES = [
    "Mustafakemalpaşalı",
    "MUHAMMEDMUSTAFACANER",
    *(f"{first} {last}"[:20] for last in _LAST.split() for first in _FIRST.split()),
]
# The names that are broken in mid-word or cut, and whatever lies outside the window or its box.
_CUT_OFF = """() => {
  const shown = (css) => [...document.querySelectorAll(css)].filter((each) => each.offsetParent);
  const isBroken = ({ firstChild: text }) => [...text.data.matchAll(/\\S+/g)].some((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  });
  const isOutside = (each) => {
    const own = each.getBoundingClientRect();
    const box = each.closest(".game, .company, .room").getBoundingClientRect();
    return own.top < box.top - 1 || own.bottom > box.bottom + 1 || own.right > box.right + 1;
  };
  return [
    ...shown(".room .name").filter(isBroken),
    ...shown(".room .who .name").filter((each) => each.scrollWidth > each.clientWidth + 1),
    ...shown(".big-screen :is(li, h2, p, .button)").filter(isOutside),
  ].map((each) => each.textContent);
}"""


def cut_off(page):
    page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
    return page.evaluate(_CUT_OFF)


class Pupil(Guest):
    def expect_open_round(self):
        expect(self["stage"]).to_have_attribute("data-phase", "listening", timeout=40_000)

    def type(self, word):
        self.expect_open_round()
        self.send("answer", word)


class Bots:
    """Pupils without a browser. They run in a thread, since Playwright owns this one's loop."""

    def __init__(self, url, *, socket):
        self._url, self._socket, self._bots = url, socket, []
        self._loop, self._stack = asyncio.new_event_loop(), AsyncExitStack()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._run(self._stack.aclose())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def join(self, code, names):
        """With `socket=False`, every tenth polls. Forty would keep a small machine busy."""
        for number, name in enumerate(names):
            socket = self._socket or number % 10 > 0
            self._bots.append(self._run(enter(self._stack, self._url, name, code, socket=socket)))

    def answer(self, number, words=()):
        """In this round, each gives the next of `words`, or else a legal name."""

        async def answer(index, bot):
            await bot.wait_for("answering", number)
            word = words[index] if words else bot.legal_name(Random(index))
            await bot.play("answer", text=word)

        async def all_at_once():
            await asyncio.gather(*(answer(*each) for each in enumerate(self._bots)))

        self._run(all_at_once())

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()
