"""A recorded word as a microphone would get it in a room: with echo, talk or a street behind it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio

from sonharf.speech.audio import RATE, Samples

SECONDS, WORD_AT_SECONDS = 5, 2

_FRAME = RATE // 50
_WORD_LOUDNESS = 0.05
_CROWD_SIZE = 5


class Scene(StrEnum):
    CLEAN = "clean"
    ECHO = "echo"
    TELEVISION = "television"
    CROWD = "crowd"
    CAFE = "cafe"
    STREET = "street"


# How far each background is below the word, in decibels.
BACKGROUNDS = {Scene.TELEVISION: 15, Scene.CROWD: 12, Scene.CAFE: 10, Scene.STREET: 10}

_AMBIENCE = {Scene.CAFE: "coffee-shop.flac", Scene.STREET: "city.flac"}


@dataclass(frozen=True)
class Rooms:
    """Makes scenes. Tuning and reporting share no impulse response and no stretch of ambience."""

    folder: Path  # with impulses/ and ambience/
    talk: Path  # recordings of running speech, a folder for each talker
    is_for_tuning: bool = False

    def around(self, word: Samples, scene: Scene, random: np.random.Generator) -> Samples:
        if scene is Scene.CLEAN:
            return word
        if scene is Scene.ECHO:
            return _at_loudness(self._echoing(word, random), _WORD_LOUDNESS)
        start = WORD_AT_SECONDS * RATE
        sound = self.background(scene, random)
        word = _at_loudness(word, _WORD_LOUDNESS)[: len(sound) - start]
        sound[start : start + len(word)] += word
        return sound

    def background(self, scene: Scene, random: np.random.Generator) -> Samples:
        if scene in _AMBIENCE:
            halves = np.array_split(_read(self.folder / "ambience" / _AMBIENCE[scene]), 2)
            sound = _excerpt(halves[self.is_for_tuning], random)
        else:
            count = _CROWD_SIZE if scene is Scene.CROWD else 1
            sound = np.sum([self._talker(random) for _ in range(count)], axis=0)
        return _at_loudness(sound, _WORD_LOUDNESS / 10 ** (BACKGROUNDS[scene] / 20))

    def _talker(self, random: np.random.Generator) -> Samples:
        files = sorted(self.talk.glob("*/*.wav"))
        talk = _excerpt(_read(files[random.integers(len(files))]), random)
        return _at_loudness(self._echoing(talk, random)[: len(talk)], 1)

    def _echoing(self, sound: Samples, random: np.random.Generator) -> Samples:
        files = sorted((self.folder / "impulses").iterdir())[not self.is_for_tuning :: 2]
        impulse = _read(files[random.integers(len(files))])
        impulse = impulse[max(0, int(np.abs(impulse).argmax()) - 16) :][:RATE]
        length = len(sound) + len(impulse)
        size = 1 << length.bit_length()
        echoing = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(impulse, size))
        return np.asarray(echoing[:length], np.float32)


def _at_loudness(sound: Samples, loudness: float) -> Samples:
    """Loudness is that of the parts within 20 dB of the loudest, so pauses do not count."""
    powers = sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME).var(axis=1)
    now = np.sqrt(powers[powers >= powers.max() / 100].mean())
    return np.asarray(sound * (loudness / now), np.float32)


def _excerpt(sound: Samples, random: np.random.Generator) -> Samples:
    start = random.integers(max(1, len(sound) - SECONDS * RATE))
    return np.resize(sound[start:], SECONDS * RATE)


@cache
def _read(path: Path) -> Samples:
    return np.asarray(decode_audio(str(path), RATE), np.float32)
