"""Clips as the recogniser gets them in a noisy room, each with what Whisper should write."""

import csv
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio

from fitting import acoustics
from sonharf.speech.audio import RATE, Samples, read_audio
from sonharf.words.alphabet import Language, title

NO_WORD = " ["  # as Whisper begins "[Music]"

_WORDS_IN_A_BREATH = {1: 0.89, 2: 0.08, 3: 0.03}
_NOISE_SHARE, _TALK_SHARE, _ECHO_SHARE = 0.05, 0.05, 0.55
_LONGEST_SECONDS = 2.4


@dataclass(frozen=True)
class Example:
    samples: Samples
    language: str
    text: str
    dry: Samples | None = None  # the same words at the same times, with no room around them


class Speakers:
    """The words of one manifest, whose columns are path, language, text and speaker."""

    def __init__(self, manifest: Path) -> None:
        with manifest.open(encoding="utf-8", newline="") as file:
            rows = [row for row in csv.DictReader(file) if row["text"]]
        self._folder, self._rows = manifest.parent, rows
        self._by_speaker = defaultdict(list)
        for row in rows:
            self._by_speaker[row["speaker"]].append(row)

    def breath(self, random: np.random.Generator) -> Example:
        first = self._rows[random.integers(len(self._rows))]
        count = random.choice([*_WORDS_IN_A_BREATH], p=[*_WORDS_IN_A_BREATH.values()])
        same_voice = self._by_speaker[first["speaker"]]
        rows = [first, *(same_voice[n] for n in random.integers(len(same_voice), size=count - 1))]
        words = [acoustics.trimmed(_read(self._folder / row["path"])) for row in rows]
        sound = np.concatenate([word / acoustics.loudness(word) for word in words])
        language = Language.ENGLISH if first["language"] == "en" else Language.TURKISH
        text = title(" ".join(row["text"] for row in rows), language)
        return Example(acoustics.in_another_voice(sound, random), first["language"], f" {text}.")


@dataclass(frozen=True)
class Examples:
    speakers: dict[Speakers, float]  # with their shares
    talk: Sequence[Path]
    ambience: Sequence[Path]
    noises: Sequence[Path]
    impulses: Sequence[Path]
    random: np.random.Generator

    def draw(self) -> Example:
        random, shares = self.random, np.array([*self.speakers.values()])
        speakers = [*self.speakers][random.choice(len(shares), p=shares / shares.sum())]
        example, chance = speakers.breath(random), random.random()
        dry = None
        if chance < _TALK_SHARE:
            talk = self._talk(int(random.uniform(0.6, 1.8) * RATE), random.choice([1, 1, 1, 4]))
            sound, text = talk + self._room(len(talk)), NO_WORD
        elif chance < _TALK_SHARE + _NOISE_SHARE:
            noise = acoustics.trimmed(_read(self._one_of(self.noises)))
            noise = self._excerpt(noise, min(len(noise), int(random.uniform(0.3, 1.5) * RATE)))
            sound, text = self._in_a_room(self._with_margins(noise)), NO_WORD
        else:
            dry = self._with_margins(example.samples)
            sound, text = self._in_a_room(dry), example.text
        if len(sound) > _LONGEST_SECONDS * RATE:
            return self.draw()
        return Example(acoustics.through_a_microphone(sound, random), example.language, text, dry)

    def _with_margins(self, sound: Samples) -> Samples:
        """Like those that the segmenter leaves, which talk sometimes makes longer."""
        seconds = self.random.uniform(0, [0.25, 0.12]) + self.random.exponential(0.06, 2)
        return np.pad(sound, (seconds * RATE).astype(int))

    def _in_a_room(self, sound: Samples) -> Samples:
        if self.random.random() < _ECHO_SHARE:
            sound = self._echoing(sound, self.random.uniform(-12, 10))
        return sound / acoustics.loudness(sound) + self._room(len(sound))

    def _room(self, length: int) -> Samples:
        """Beside a word whose loudness is 1."""
        random = self.random
        match random.choice(["quiet", "talker", "crowd", "ambience"], p=[0.35, 0.2, 0.15, 0.3]):
            case "talker":
                sound, decibels = self._talk(length, 1), random.uniform(8, 22)
            case "crowd":
                sound, decibels = self._talk(length, 4), random.uniform(5, 20)
            case "ambience":
                sound = self._excerpt(_second_half(self._one_of(self.ambience)), length)
                sound = acoustics.through_a_microphone(sound, random)
                decibels = random.uniform(3, 20)
            case _:
                sound, decibels = acoustics.hiss(length, random), random.uniform(12, 80)
        return np.asarray(sound / acoustics.loudness(sound) / 10 ** (decibels / 20), np.float32)

    def _talk(self, length: int, talkers: int) -> Samples:
        """From across the room."""
        files = [self._one_of(self.talk) for _ in range(talkers)]
        voices = [self._excerpt(_read(file), length + RATE // 4) for file in files]
        talk = np.sum([voice / acoustics.loudness(voice) for voice in voices], axis=0)
        talk = self._echoing(talk, self.random.uniform(-12, 2))[-length:]
        return talk / acoustics.loudness(talk)

    def _echoing(self, sound: Samples, direct_decibels: float) -> Samples:
        impulse = _read(self._one_of(self.impulses))
        return acoustics.echoing(sound, impulse, direct_decibels, self.random)

    def _excerpt(self, sound: Samples, length: int) -> Samples:
        return np.resize(sound[self.random.integers(max(1, len(sound) - length)) :], length)

    def _one_of(self, files: Sequence[Path]) -> Path:
        return files[int(self.random.integers(len(files)))]


_read = cache(read_audio)


@cache
def _second_half(ambience: Path) -> Samples:
    """The benchmark reports on the first half."""
    return np.array_split(np.asarray(decode_audio(str(ambience), RATE), np.float32), 2)[1]
