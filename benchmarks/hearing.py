"""The game's listening path beside plain transcribe(): `python -m benchmarks.hearing MANIFEST`"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

import numpy as np

from benchmarks.recordings import ROUGH, Recording, read_manifest
from sonharf.games.chain.game import letter_after
from sonharf.settings import load_settings
from sonharf.speech.audio import RATE, Samples
from sonharf.speech.clips import Verdict, hear_clip
from sonharf.speech.heard import Question
from sonharf.speech.model_files import prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import own_list, word_list
from sonharf.words.sounds import sound_of

_PARTS = ("clean", "rough", "time")
_THRESHOLDS = np.arange(0.05, 1, 0.05)
_MOST_MISHEARD, _MOST_UNLISTED_TAKEN = 0.03, 0.08  # the targets that a threshold is chosen for
_CLIPS_OF_A_MAIN_SPEAKER = 20


@dataclass(frozen=True)
class Trial:
    """One clean recording, asked in four ways."""

    recording: Recording
    no_letter: Verdict
    own_letter: Verdict
    unlisted: Verdict
    turned_legal: bool


class Bench:
    def __init__(self, recogniser: Recogniser, manifest: Path, language: Language) -> None:
        self.recogniser, self.language = recogniser, language
        self.clips, self.noises = read_manifest(manifest, language)
        names = word_list(language)
        # As an own list, so that no test word is more familiar than a name, or less.
        self.words = own_list([*names.ranked, *(clip.word for clip in self.clips)], language)
        self._letters = [letter_after(name, names) for name in sorted(names.familiar)]
        recogniser.warm_up([self.words])

    def hear(self, samples: Samples, letter: str | None) -> Verdict:
        return hear_clip(self.recogniser, samples, Question(self.words, letter))

    def is_right(self, word: str | None, clip: Recording) -> bool:
        """No ear can tell two spellings of one sound apart, so either is right."""
        return sound_of(word or "", self.language) == sound_of(clip.word, self.language)

    def other_letter(self, clip: Recording) -> str:
        """One that the game might require, and that no spelling of this word starts with."""
        own = {twin[0] for twin in self.words.sounding_like(clip.word)}
        return Random(clip.path.name).choice([each for each in self._letters if each not in own])

    def trial(self, clip: Recording) -> Trial:
        samples, other = clip.samples, self.other_letter(clip)
        without = own_list(self.words.words - {*self.words.sounding_like(clip.word)}, self.language)
        return Trial(
            clip,
            self.hear(samples, None),
            self.hear(samples, clip.word[0]),
            hear_clip(self.recogniser, samples, Question(without, clip.word[0])),
            (self.hear(samples, other).word or "").startswith(other),
        )


def report_clean(bench: Bench, every: int) -> None:
    trials = [bench.trial(clip) for clip in bench.clips[::every]]

    def is_misheard(verdict: Verdict, clip: Recording) -> bool:
        return verdict.word is not None and not bench.is_right(verdict.word, clip)

    measures: dict[str, Callable[[Trial], bool]] = {
        "best guess right, no letter": lambda t: bench.is_right(t.no_letter.best, t.recording),
        "heard and right, with the letter": lambda t: bench.is_right(
            t.own_letter.word, t.recording
        ),
        "heard as another word": lambda t: is_misheard(t.own_letter, t.recording),
        "unlisted taken for listed": lambda t: t.unlisted.word is not None,
        "wrong letter turned legal": lambda t: t.turned_legal,
        "would lose a Classic game unfairly": lambda t: t.own_letter.would_lose,
    }
    for name, measure in measures.items():
        _print(name, [measure(trial) for trial in trials])
    sounds = [(noise.samples, bench.other_letter(noise)) for noise in bench.noises]
    verdicts = [bench.hear(*sound) for sound in [*sounds, (np.zeros(RATE, np.float32), "a")]]
    _print("noise or silence taken for a word", [each.word is not None for each in verdicts])
    for speaker, count in Counter(trial.recording.speaker for trial in trials).most_common():
        if count >= _CLIPS_OF_A_MAIN_SPEAKER:
            own = [trial for trial in trials if trial.recording.speaker == speaker]
            for name in list(measures)[:2]:
                _print(f"  {speaker}: {name}", [measures[name](trial) for trial in own])
    _report_held_out(bench, trials)


def _report_held_out(bench: Bench, trials: Sequence[Trial]) -> None:
    """Each speaker is judged by the confidence threshold that the other speakers would choose."""

    def outcomes(trial: Trial, threshold: float) -> tuple[bool, bool, bool]:
        is_right = bench.is_right(trial.own_letter.best, trial.recording)
        is_heard = trial.own_letter.confidence >= threshold
        return (
            is_heard and is_right,
            is_heard and not is_right,
            trial.unlisted.confidence >= threshold,
        )

    table = np.array([[outcomes(trial, each) for each in _THRESHOLDS] for trial in trials])
    speakers = np.array([trial.recording.speaker for trial in trials])
    if len(set(speakers)) < 2:
        return
    held_out = []
    for speaker in set(speakers):
        _, misheard, taken = table[speakers != speaker].mean(axis=0).T
        is_safe = (misheard <= _MOST_MISHEARD) & (taken <= _MOST_UNLISTED_TAKEN)
        held_out += list(table[speakers == speaker, is_safe.argmax() if is_safe.any() else -1])
    names = ("heard and right", "heard as another word", "unlisted taken for listed")
    for name, column in zip(names, np.array(held_out).T, strict=True):
        _print(f"each speaker held out: {name}", list(column))


def report_rough(bench: Bench, every: int) -> None:
    clips = bench.clips[::every]
    for name, spoil in ({"clean": lambda samples: samples} | ROUGH).items():
        heard = [bench.hear(spoil(clip.samples), clip.word[0]).word for clip in clips]
        _print(f"heard and right, {name}", list(map(bench.is_right, heard, clips)))


def report_time(bench: Bench, every: int) -> None:
    ours, plain, plain_right, ours_right = [], [], [], []
    for clip in bench.clips[::every]:
        samples, started = clip.samples, time.perf_counter()
        ours_right.append(bench.is_right(bench.hear(samples, None).best, clip))
        halfway = time.perf_counter()
        segments, _ = bench.recogniser.whisper.model.transcribe(samples, language=bench.language)
        text = normalise(" ".join(segment.text for segment in segments), bench.language)
        ours.append(halfway - started)
        plain.append(time.perf_counter() - halfway)
        plain_right.append(bench.is_right(text, clip))
    _print("right, of the timed clips: our best guess", ours_right)
    _print("right, of the timed clips: plain transcribe()", plain_right)
    print(
        f"  time a word: median {median(ours):.2f} s, slowest {max(ours):.2f} s; plain "
        f"{median(plain):.2f} s; ratio {median(ours) / median(plain):.2f}"
    )


def _print(name: str, outcomes: Sequence[bool]) -> None:
    """With Wilson's 95% interval."""
    hits, count, z = int(sum(outcomes)), len(outcomes), 1.96
    centre = (hits + z**2 / 2) / (count + z**2)
    reach = z * (hits * (count - hits) / count + z**2 / 4) ** 0.5 / (count + z**2)
    interval = f"{max(0, centre - reach):.0%}-{centre + reach:.0%}"
    print(f"  {name:<52}{hits:>4}/{count:<4}{hits / count:>7.1%}  ({interval})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path, help="a CSV of path, language, text and speaker")
    parser.add_argument("--language", nargs="+", type=Language, default=list(Language))
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth clip")
    args, settings = parser.parse_args(), load_settings()
    recogniser = Recogniser(prepare(settings.model, settings.cache_dir), settings.device)
    reports = dict(zip(_PARTS, (report_clean, report_rough, report_time), strict=True))
    for language in args.language:
        bench = Bench(recogniser, args.manifest, language)
        print(f"{settings.model}, {language}, {len(bench.words.ranked):,} listed words")
        for part in args.parts if bench.clips else ():
            reports[part](bench, args.every)


if __name__ == "__main__":
    main()
