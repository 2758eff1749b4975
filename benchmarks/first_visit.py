"""How long a first visit takes on a slow line, and how much it fetches before Play can be pressed.

    python -m benchmarks.first_visit [--baseline CHECKOUT] [--visits 3]

Chromium throttles itself to 1 Mbit/s and 150 ms. The first visit also meets a cold server.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.chromium import PHONE, launch
from tests.servers import ROOT, App

_LINE = {"offline": False, "latency": 150, "downloadThroughput": 125e3, "uploadThroughput": 125e3}
_PLAY_IS_THERE = "document.querySelector('[data-testid=play]:enabled') && performance.now()"
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, help="another checkout, measured alike")
    parser.add_argument("--visits", type=int, default=3)
    args = parser.parse_args()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        report = {"this": _measure(browser, ROOT, args.visits)}
        if args.baseline:
            report["baseline"] = _measure(browser, args.baseline.resolve(), args.visits)
    print(json.dumps(report, indent=2))


def _measure(browser: Browser, checkout: Path, visits: int) -> dict[str, float]:
    """Medians over fresh browsers, each of which comes twice."""
    launcher = [sys.executable, "-m", "streamlit", "run", checkout / "app.py"]
    path = {"PYTHONPATH": f"{checkout}:{checkout / 'tests/browser/site'}"}
    rows = []
    with TemporaryDirectory() as folder, App(folder, launcher=launcher, environment=path) as app:
        for _ in range(visits):
            with browser.new_context(**PHONE) as context:  # type: ignore[arg-type]
                rows.append(_come_twice(context.new_page(), app.url))
    return {name: round(statistics.median(row[name] for row in rows), 3) for name in rows[0]}


def _come_twice(page: Page, url: str) -> dict[str, float]:
    sizes: list[int] = []
    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"]) * 3 // 4),  # Base64
    )
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", _LINE)
    row = {}
    for visit in ("first", "second"):
        sizes.clear()
        page.goto(url, wait_until="commit")
        play_at = page.wait_for_function(_PLAY_IS_THERE, timeout=120_000).json_value()
        row[f"{visit}_megabytes"] = sum(sizes) / 1e6
        row[f"{visit}_play_seconds"] = play_at / 1000
        row[f"{visit}_paint_seconds"] = page.wait_for_function(_FIRST_PAINT).json_value() / 1000
        page.wait_for_load_state("networkidle")
        page.goto("about:blank")
    return row


if __name__ == "__main__":
    main()
