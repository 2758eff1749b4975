"""How soon 21 Kelime shows a verdict: `python -m benchmarks.daily`.

Chromium plays today's puzzle on loopback, alone and then beside bots. Each time runs from a key
or a click to the frame that shows its effect. The baselines are a letter, which needs no server,
and the language switch, which is an ordinary Streamlit rerun.
"""

import argparse
import asyncio
import json
import shutil
import statistics
import time
from collections import defaultdict
from dataclasses import asdict, dataclass

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.daily_bots import play_daily
from benchmarks.server import local_app
from sonharf.games.daily.days import day_at
from sonharf.play.daily import puzzles

TARGET_MS = 150
ROUNDS = 7
WRONG_GUESSES = 3
SWITCHES = 10
VERDICT = "verdict"

_STOPWATCH = """
window.laps = [];
let began = 0;
const lap = (name) => {
  const from = began;
  began = 0;
  if (!from) return;
  requestAnimationFrame(() => setTimeout(() => laps.push([name, performance.now() - from])));
};
for (const kind of ["keydown", "click"]) addEventListener(kind, (e) => (began = e.timeStamp), true);
new MutationObserver((changes) => {
  const phase = document.querySelector(".board")?.dataset.phase;
  if (changes.some((change) => change.attributeName === "lang")) lap("rerun (baseline)");
  else if (phase === "asking") return;
  else if (changes.some((change) => change.oldValue === "asking")) lap("verdict");
  else if (phase === "playing") lap("letter (baseline)");
}).observe(document, {
  subtree: true,
  attributeFilter: ["data-phase", "lang"],
  attributeOldValue: true,
});
"""


@dataclass(frozen=True)
class Result:
    bots: int
    what: str
    count: int
    median_ms: int
    p95_ms: int


async def measure(url: str, bots: int) -> tuple[list[Result], list[str]]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"],
        )
        began = time.perf_counter()
        alone = await _play(await _open(browser, url), 0)
        seconds = 1.3 * (time.perf_counter() - began)
        page = await _open(browser, url)
        others = asyncio.gather(*(play_daily(url, seconds, seed=seed) for seed in range(bots)))
        await asyncio.sleep(2)  # for them to connect
        crowded = await _play(page, bots)
        if bots and others.done():
            raise SystemExit("The bots left before the game ended. Is the machine busy?")
        return alone + crowded, [error for report in await others for error in report.errors]


async def _open(browser: Browser, url: str) -> Page:
    page = await browser.new_page(viewport={"width": 360, "height": 640})
    await page.add_init_script(_STOPWATCH)
    await page.goto(f"{url}/daily")
    await page.get_by_test_id("start").click()
    await page.get_by_test_id("board").wait_for()
    await asyncio.sleep(0.3)
    await page.evaluate("laps.length = 0")
    return page


async def _play(page: Page, bots: int) -> list[Result]:
    keyboard = await page.context.new_cdp_session(page)
    presses = 0
    for number, puzzle in enumerate(puzzles.rounds(day_at(time.time()))[:ROUNDS], 1):
        for letter in puzzle.shuffles()[0] * WRONG_GUESSES + puzzle.word:
            await keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": letter})
            presses += 1
            await page.wait_for_function(f"laps.length === {presses}")
        await page.wait_for_selector(f'.board[data-phase="playing"][data-round="{number + 1}"]')
    for _ in range(SWITCHES):
        await page.get_by_test_id("language").click()
        presses += 1
        await page.wait_for_function(f"laps.length === {presses}")
    laps = defaultdict(list)
    for what, milliseconds in await page.evaluate("laps"):
        laps[what].append(milliseconds)
    await page.close()
    return [_summary(bots, what, times) for what, times in sorted(laps.items())]


def _summary(bots: int, what: str, times: list[float]) -> Result:
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return Result(bots, what, len(times), round(statistics.median(times)), round(p95))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=30, help="who play beside the second game")
    parser.add_argument("--json", action="store_true", help="one JSON object a line")
    args = parser.parse_args()
    with local_app() as app:
        results, errors = asyncio.run(measure(app.url, args.bots))
    for result in results:
        print(json.dumps(asdict(result)) if args.json else _in_words(result))
    if errors:
        raise SystemExit(f"The bots met errors: {errors}")
    alone = next(result for result in results if result.what == VERDICT)
    return int(alone.median_ms > TARGET_MS)


def _in_words(result: Result) -> str:
    target = f"; target {TARGET_MS} ms" if result.what == VERDICT and not result.bots else ""
    return (
        f"{result.bots:3} bots  {result.what:18} median {result.median_ms} ms, "
        f"p95 {result.p95_ms} ms (n={result.count}){target}"
    )


if __name__ == "__main__":
    raise SystemExit(main())
