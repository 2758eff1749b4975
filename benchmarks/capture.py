"""Words heard through the real page and Chromium's own capture: `python -m benchmarks.capture`

Chromium plays a file as its microphone, through its noise suppression and gain control. The tests
replace `getUserMedia`, which skips those. Each word is the first answer in a game of everyday
words.
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import Browser, sync_playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from benchmarks.hearing import add_room_options
from benchmarks.recordings import read_manifest
from benchmarks.scenes import Rooms, Scene
from benchmarks.server import local_app
from sonharf.settings import load_settings
from sonharf.speech.clips import hear_clip
from sonharf.speech.heard import Question
from sonharf.speech.model_files import prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import Category, WordList, word_list
from tests.browser.chain import Player
from tests.browser.chromium import launch
from tests.speech.sounds import encoded

_PATIENCE_MS = 14_000


def outcome_of(browser: Browser, url: str, words: WordList, word: str) -> str:
    """The microphone's file begins to play when the page asks for the microphone."""
    opening = next(each for each in words.ranked if each[-1] == word[0] and each != word)
    with browser.new_page() as page:
        player = Player(page, f"{url}?start={opening}&list=words", microphone=False).play()
        answer = player["chain"].locator("li.own")
        try:
            answer.or_(player["yes"]).first.wait_for(timeout=_PATIENCE_MS)
        except PlaywrightTimeoutError:
            return "missed"
        if not answer.count():
            return "asked"
        played = normalise(answer.first.inner_text(), words.language)
        return "right" if played in words.sounding_like(word) else f"another word, {played}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path, help="a CSV of path, language, text and speaker")
    parser.add_argument("--scene", type=Scene, default=Scene.TELEVISION)
    parser.add_argument("--words", type=int, default=15)
    parser.add_argument("--no-webrtc", action="store_true", help="send sound over the socket")
    add_room_options(parser, required=True)
    args, settings = parser.parse_args(), load_settings()
    rooms = Rooms(args.homes, args.halls, args.ambience, args.talk)
    words, random = word_list(Language.TURKISH, Category.WORDS), np.random.default_rng(0)
    endings = {word[-1] for word in words.ranked}
    clips, _ = read_manifest(args.manifest, words.language)
    clips = [clip for clip in clips if clip.word in words.words and clip.word[0] in endings]
    recogniser = Recogniser(prepare(settings.model, settings.cache_dir))
    outcomes, right_as_files = Counter[str](), 0
    with (
        TemporaryDirectory() as folder,
        local_app(
            model=settings.model,
            cache_dir=settings.cache_dir,
            webrtc=not args.no_webrtc,
            gtts=False,
            chain__turn_seconds=30,
        ) as app,
        sync_playwright() as playwright,
    ):
        file = Path(folder, "microphone.wav")
        browser = launch(
            playwright,
            "--use-fake-ui-for-media-stream",
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-audio-capture={file}%noloop",
        )
        for clip in Random(0).sample(clips, args.words):
            opening_line = rooms.background(args.scene, random)  # while the computer speaks
            sound = np.concatenate([opening_line, rooms.around(clip.samples, args.scene, random)])
            file.write_bytes(encoded(sound, rate=48_000))
            outcomes[outcome := outcome_of(browser, app.url, words, clip.word)] += 1
            as_a_file = hear_clip(recogniser, sound, Question(words, clip.word[0])).word
            right_as_files += as_a_file in words.sounding_like(clip.word)
            print(f"{clip.word}: {outcome}; as a file: {as_a_file}", flush=True)
    print(f"{args.scene}: {dict(outcomes)}; baseline, right as files: {right_as_files}")


if __name__ == "__main__":
    main()
