"""How soon a move in a Son Harf room is on the other screens: `python -m benchmarks.friends`.

Bots fill a room and type a word in their turns. Each word is timed to every other bot's socket,
and to the frame that shows it on a big screen in Chromium.
"""

import argparse
import asyncio
import json
import secrets
import shutil
import statistics
import time
from contextlib import AsyncExitStack
from dataclasses import asdict, dataclass
from random import Random

from playwright.async_api import Browser, async_playwright

from benchmarks.client import Channel, Json, open_tab
from benchmarks.server import local_app
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import word_list
from tests.browser.chromium import NO_LIVE_SOCKET

THINKING_SECONDS = (0.4, 0.8)
# A name, the players, and whether the bots' own sockets can connect.
SCENES = (("3 players", 3, True), ("30 players", 30, True), ("3 players, polling", 3, False))

_STOPWATCH = """
window.moments = {};
new MutationObserver(() => {
  const word = document.querySelector("[data-testid=chain] li:last-child")?.textContent;
  if (word) requestAnimationFrame(() => setTimeout(() => (moments[word] ??= Date.now() / 1000)));
}).observe(document, { childList: true, subtree: true });
"""


@dataclass(frozen=True)
class Result:
    scene: str
    moves: int
    median_ms: int
    p95_ms: int
    screen_median_ms: int


class Bot:
    def __init__(self, channel: Channel, code: str) -> None:
        self.channel, self.code, self.token = channel, code, secrets.token_hex(16)
        self.saw_at: dict[str, float] = {}
        channel.listeners.append(self._notice)

    @property
    def game(self) -> Json:
        game: Json = self.channel.view["room"]["game"]
        return game

    async def tell(self, kind: str, **data: object) -> None:
        reply = await self.channel.ask(kind, token=self.token, code=self.code, **data)
        if reply["refusal"]:
            raise SystemExit(f"{kind} was refused: {reply['refusal']}")

    async def play(self, action: str, **fields: object) -> None:
        await self.tell("play", turn=self.game["turn"], action={"type": action, **fields})

    def _notice(self, view: Json) -> None:
        if view["room"] and (board := view["room"]["game"]["board"]):
            self.saw_at.setdefault(board["chain"][-1]["word"], time.time())


async def seat_bots(
    stack: AsyncExitStack, url: str, players: int, *, socket: bool = True
) -> list[Bot]:
    bots: list[Bot] = []
    for number in range(1, players + 1):
        tab = await stack.enter_async_context(open_tab(url, "friends", socket=socket))
        bot = Bot(await tab.component("friends"), bots[0].code if bots else "")
        await bot.tell("join" if bots else "create", nickname=f"Bot {number}")
        bot.code = bot.channel.view["room"]["code"]
        bots.append(bot)
    return bots


async def take_turns(bots: list[Bot], moves: int) -> dict[str, tuple[Bot, float]]:
    """Who sent each word, and when."""
    names, random, sent = word_list(Language.TURKISH), Random(0), {}
    await bots[0].play("start")
    for move in range(moves):
        bot = bots[move % len(bots)]
        seat = bot.channel.view["room"]["seat"]
        await bot.channel.until(_is_turn_of_this_page)
        await asyncio.sleep(random.uniform(*THINKING_SECONDS))
        played = [normalise(word) for word in bot.saw_at]
        used = set().union(*map(names.used_up_by, played))
        letter = normalise(bot.game["board"]["letter"])
        word = next(word for word in names.starting_with(letter) if word not in used)
        sent[names.shown(word)] = bot, time.time()
        await bot.play("answer", text=word)
        if bot.game["board"]["next_up"][0] == seat:
            raise SystemExit(f"{word} did not count.")
    await asyncio.sleep(1)  # for the last word to arrive
    return sent


def _is_turn_of_this_page(view: Json) -> bool:
    room = view["room"]
    return any(
        each["is_on_turn"] for each in room["game"]["players"] if each["seat"] == room["seat"]
    )


async def _scene(
    browser: Browser, url: str, moves: int, name: str, players: int, socket: bool
) -> Result:
    async with AsyncExitStack() as stack:
        bots = await seat_bots(stack, url, players, socket=socket)
        screen = await stack.enter_async_context(await browser.new_page())
        await screen.add_init_script(_STOPWATCH + ("" if socket else NO_LIVE_SOCKET))
        await screen.goto(f"{url}/?room={bots[0].code}&screen=1")
        await screen.get_by_test_id("room").wait_for()
        sent = await take_turns(bots, moves)
        shown_at = await screen.evaluate("moments")
    to_sockets = [
        1000 * (bot.saw_at[word] - at)
        for word, (sender, at) in sent.items()
        for bot in bots
        if bot is not sender and word in bot.saw_at
    ]
    to_screen = [1000 * (shown_at[word] - at) for word, (_, at) in sent.items() if word in shown_at]
    return Result(
        scene=name,
        moves=len(to_screen),
        median_ms=round(statistics.median(to_sockets)),
        p95_ms=round(statistics.quantiles(to_sockets, n=20, method="inclusive")[-1]),
        screen_median_ms=round(statistics.median(to_screen)),
    )


async def measure(url: str, moves: int) -> list[Result]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"],
        )
        return [await _scene(browser, url, moves, *scene) for scene in SCENES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=20, help="in each scene")
    parser.add_argument("--json", action="store_true", help="one JSON object a scene")
    args = parser.parse_args()
    with local_app() as app:
        results = asyncio.run(measure(app.url, args.moves))
    for result in results:
        print(json.dumps(asdict(result)) if args.json else _in_words(result))


def _in_words(result: Result) -> str:
    return (
        f"{result.scene:20} to a socket: median {result.median_ms} ms, p95 {result.p95_ms} ms; "
        f"to a screen: median {result.screen_median_ms} ms (n={result.moves})"
    )


if __name__ == "__main__":
    main()
