"""How soon an action in Kelime Avı reaches the others: `python -m benchmarks.hunt`.

Bots fill the rooms, and time each action to every other player's socket. Beside them two Chromium
pages chat in one more room, timed from the key press to the frame that shows the line.
"""

import argparse
import asyncio
import json
import shutil
import statistics
import time
from dataclasses import asdict, dataclass
from random import Random

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.hunt_bots import play_room
from benchmarks.server import local_app
from tests.browser.chromium import NO_LIVE_SOCKET

PLAYERS = 5
# A name, the rooms of bots, and whether the app's own socket can connect.
SCENES = (
    ("1 room (baseline)", 1, True),
    ("5 rooms", 5, True),
    ("5 rooms, polling", 5, False),
)

_STOPWATCH = """
window.moments = [];
addEventListener("keydown", (event) => event.key === "Enter" && moments.push(Date.now()), true);
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node.className !== "line") continue;
    requestAnimationFrame(() => setTimeout(() => moments.push(Date.now())));
  }
}).observe(document, { childList: true, subtree: true });
"""


@dataclass(frozen=True)
class Result:
    scene: str
    deliveries: int
    median_ms: int
    p95_ms: int
    lines: int
    screen_median_ms: int
    errors: list[str]


async def measure(url: str, seconds: float) -> list[Result]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"],
        )
        return [await _scene(browser, url, seconds, *scene) for scene in SCENES]


async def _scene(
    browser: Browser, url: str, seconds: float, name: str, rooms: int, socket: bool
) -> Result:
    writer = await _enter(browser, f"{url}/hunt", "create-room", socket)
    reader = await _enter(browser, writer.url, "join-room", socket)
    playing = asyncio.gather(
        *(play_room([url], PLAYERS, seconds, seed=seed, socket=socket) for seed in range(rooms))
    )
    on_screen = await _chat(writer, reader, seconds)
    reports = await playing
    for page in (writer, reader):
        await page.close()
    deliveries = [1000 * each for report in reports for each in report.deliveries]
    errors = [error for report in reports for error in report.errors]
    if len(deliveries) < 2:
        raise SystemExit(f"Too few actions arrived to measure. Errors: {errors}")
    return Result(
        scene=name,
        deliveries=len(deliveries),
        median_ms=round(statistics.median(deliveries)),
        p95_ms=round(statistics.quantiles(deliveries, n=20, method="inclusive")[-1]),
        lines=len(on_screen),
        screen_median_ms=round(statistics.median(on_screen)),
        errors=errors,
    )


async def _enter(browser: Browser, url: str, button: str, socket: bool) -> Page:
    page = await browser.new_page(viewport={"width": 360, "height": 640})
    await page.add_init_script(_STOPWATCH + ("" if socket else NO_LIVE_SOCKET))
    await page.goto(url)
    await page.get_by_test_id("nickname").fill(button)
    await page.get_by_test_id(button).click()
    await page.get_by_test_id("room").wait_for()
    await page.wait_for_url("**/*room=*")
    return page


async def _chat(writer: Page, reader: Page, seconds: float) -> list[float]:
    until, random, count = time.perf_counter() + seconds, Random(0), 0
    while time.perf_counter() < until:
        await asyncio.sleep(random.uniform(0.5, 0.9))
        count += 1
        await writer.get_by_test_id("chat").fill(f"ipucu {count}")
        await writer.keyboard.press("Enter")
        await reader.wait_for_function(f"moments.length === {count}", polling=100)
    sent, shown = [await page.evaluate("moments") for page in (writer, reader)]
    return [end - start for start, end in zip(sent, shown, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=12, help="of play in each scene")
    parser.add_argument("--json", action="store_true", help="one JSON object a scene")
    args = parser.parse_args()
    with local_app(max_visitors=1000) as app:  # the last scene must not wait for places
        results = asyncio.run(measure(app.url, args.seconds))
    for result in results:
        print(json.dumps(asdict(result)) if args.json else _in_words(result))
    return int(any(result.errors for result in results))


def _in_words(result: Result) -> str:
    return (
        f"{result.scene:18} to a socket: median {result.median_ms} ms, p95 {result.p95_ms} ms "
        f"(n={result.deliveries}); to a screen: median {result.screen_median_ms} ms "
        f"(n={result.lines}); errors: {result.errors or 0}"
    )


if __name__ == "__main__":
    raise SystemExit(main())
