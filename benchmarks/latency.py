"""From the end of a word to its verdict on screen, in Chromium: `python -m benchmarks.latency`"""

import argparse
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.recordings import Recording, read_manifest
from benchmarks.server import local_app
from sonharf.settings import load_settings
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from tests.browser.chain import Player
from tests.browser.chromium import launch

# The first change to the chain, the remark or the question, once it has been painted.
_WATCH = """() => {
  window.verdict = new Promise((done) => {
    const painted = () => requestAnimationFrame(() => done(performance.now()));
    const observer = new MutationObserver(painted);
    for (const name of ["chain", "remark", "question"]) {
      observer.observe(document.querySelector(`[data-testid=${name}]`), { childList: true });
    }
    setTimeout(() => done(null), 7000);
  });
}"""


def measure(page: Page, url: str, clips: list[Recording], count: int) -> None:
    """With all names and the clips' words listed, it answers each opening with a new clip."""
    player = Player(page, url).choose(category="own")
    listed = [*word_list(Language.TURKISH).ranked, *(clip.word for clip in clips)]
    upload = {"name": "words.txt", "mimeType": "text/plain", "buffer": "\n".join(listed).encode()}
    player["own-file"].set_input_files(upload)
    player["own-report"].locator(".good").wait_for()
    unused = Random(0).sample(clips, len(clips))
    spoken: list[float] = []
    typed, routes, unheard = [], set(), 0
    for _ in range(4 * count):
        if len(spoken) + unheard == count:
            break
        page.evaluate("document.querySelector('[data-testid=leave]').click()")
        letter = player.wait("idle", "over").play().letter
        if not (clip := next((each for each in unused if each.word[0] == letter), None)):
            continue
        unused.remove(clip)
        page.wait_for_timeout(500)
        page.evaluate(_WATCH)
        began_at = page.evaluate("performance.now()")
        player.type("x")
        typed.append(page.evaluate("verdict") - began_at)
        routes.add(player.route())
        page.evaluate(_WATCH)
        ended_at = player.speak(clip.path.read_bytes()) + 1000 * clip.speech_ends_at
        if (shown_at := page.evaluate("verdict")) is None:
            unheard += 1
        else:
            spoken.append(shown_at - ended_at)
    print(
        f"{' and '.join(sorted(routes))}: {len(spoken)} words ({unheard} more got no verdict), "
        f"median {median(spoken):.0f} ms, p95 {np.percentile(spoken, 95):.0f} ms; "
        f"baseline, a typed word: {median(typed):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path, help="a CSV of path, language, text and speaker")
    parser.add_argument("--words", type=int, default=30, help="for each route")
    args, settings = parser.parse_args(), load_settings()
    clips, _ = read_manifest(args.manifest, Language.TURKISH)
    for webrtc in (True, False):
        options = {"model": settings.model, "cache_dir": settings.cache_dir, "webrtc": webrtc}
        with local_app(**options) as app, sync_playwright() as playwright:
            measure(launch(playwright).new_page(), app.url, clips, args.words)
            print(f"  server: {psutil.Process(app.pid).memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
