"""A recorded word as a phone would get it in a room, with echo, talk or a street behind it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio
from numpy.random import Generator

from sonharf.speech.audio import RATE, Samples

SECONDS, WORD_AT_SECONDS = 6.5, 4

_LENGTH, _WORD_AT = int(SECONDS * RATE), WORD_AT_SECONDS * RATE
_FRAME = RATE // 50
_WORD_LOUDNESS = 0.05
_CROWD_SIZE = 5
_DIRECT_SAMPLES = RATE // 400
_ARMS_LENGTH_DECIBELS = 5  # the direct sound over its reflections, at about half a metre
_HISS_DECIBELS = 45
_CUT_BEFORE, _CUT_AFTER = RATE // 5, RATE // 6


class Scene(StrEnum):
    """The phone is at arm's length in a home's room, except in `FAR` and `HALL`."""

    ROOM = "room"
    TELEVISION = "television"
    RESUMING = "resuming"  # a television that is silent until 0.3 to 2 s before the word
    CROWD = "crowd"
    CAFE = "cafe"
    STREET = "street"
    FAR = "far"  # the phone lies across the room
    HALL = "hall"


# How far each background is below the word, in decibels.
BACKGROUNDS = {
    Scene.TELEVISION: 15,
    Scene.RESUMING: 15,
    Scene.CROWD: 12,
    Scene.CAFE: 10,
    Scene.STREET: 10,
}

_AMBIENCE = {Scene.CAFE: "coffee-shop.flac", Scene.STREET: "city.flac"}


@dataclass(frozen=True)
class Rooms:
    homes: Path  # impulse responses of rooms in homes
    halls: Path  # and of large or bare rooms
    ambience: Path
    talk: Path  # recordings of running speech, a folder for each talker

    def around(self, word: Samples, scene: Scene, random: Generator) -> Samples:
        """The word begins at `WORD_AT_SECONDS`."""
        impulse = _impulse(self.halls if scene is Scene.HALL else self.homes, random)
        if scene not in {Scene.FAR, Scene.HALL}:
            impulse = _at_arms_length(impulse)
        word = _convolved(word[_spoken_part(word).start :], impulse)
        word = _at_loudness(word, _WORD_LOUDNESS)[: _LENGTH - _WORD_AT]
        sound = self.background(scene, random)
        sound[_WORD_AT : _WORD_AT + len(word)] += word
        return sound

    def background(self, scene: Scene, random: Generator) -> Samples:
        hiss = random.normal(0, _below_the_word(_HISS_DECIBELS), _LENGTH).astype(np.float32)
        if scene not in BACKGROUNDS:
            return hiss
        if scene in _AMBIENCE:  # the adaptations were fitted on the second half
            sound = _excerpt(np.array_split(_read(self.ambience / _AMBIENCE[scene]), 2)[0], random)
        else:
            count = _CROWD_SIZE if scene is Scene.CROWD else 1
            sound = np.sum([self._talker(random) for _ in range(count)], axis=0)
        sound = _at_loudness(sound, _below_the_word(BACKGROUNDS[scene]))
        if scene is Scene.RESUMING:
            sound[: _WORD_AT - int(random.uniform(0.3, 2) * RATE)] = 0
        return sound + hiss

    def _talker(self, random: Generator) -> Samples:
        files = sorted(self.talk.glob("*/*.*"))
        talk = _excerpt(_read(files[random.integers(len(files))]), random)
        return _at_loudness(_convolved(talk, _impulse(self.homes, random))[: len(talk)], 1)


def known_times(word: Samples) -> slice:
    """Where `Rooms.around` puts a word, with short margins: what a perfect segmenter would cut."""
    part = _spoken_part(word)
    return slice(_WORD_AT - _CUT_BEFORE, _WORD_AT + part.stop - part.start + _CUT_AFTER)


def _spoken_part(word: Samples) -> slice:
    powers = _powers(np.diff(word))  # the difference stresses consonants over hum
    loud = np.flatnonzero(powers >= powers.max() / 500)
    return slice(max(0, int(loud[0]) - 2) * _FRAME, (int(loud[-1]) + 1) * _FRAME)


def _impulse(folder: Path, random: Generator) -> Samples:
    """One second of a random impulse response, from its direct sound on."""
    files = sorted(folder.iterdir())
    impulse = _read(files[random.integers(len(files))])
    return impulse[max(0, int(np.abs(impulse).argmax()) - 16) :][:RATE]


def _at_arms_length(impulse: Samples) -> Samples:
    """Moving closer leaves a room's reflections as they are, and raises the direct sound."""
    near = impulse.copy()
    near[:_DIRECT_SAMPLES] = 0
    near[0] = np.linalg.norm(near) * 10 ** (_ARMS_LENGTH_DECIBELS / 20)
    return near


def _convolved(sound: Samples, impulse: Samples) -> Samples:
    length = len(sound) + len(impulse)
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(sound, size) * np.fft.rfft(impulse, size)
    return np.asarray(np.fft.irfft(spectrum)[:length], np.float32)


def _below_the_word(decibels: float) -> float:
    return float(_WORD_LOUDNESS / 10 ** (decibels / 20))


def _at_loudness(sound: Samples, loudness: float) -> Samples:
    """Loudness is that of the parts within 20 dB of the loudest, so pauses do not count."""
    powers = _powers(sound)
    now = np.sqrt(powers[powers >= powers.max() / 100].mean())
    return np.asarray(sound * (loudness / now), np.float32)


def _powers(sound: Samples) -> Samples:
    return np.asarray(sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME).var(axis=1))


def _excerpt(sound: Samples, random: Generator) -> Samples:
    return np.resize(sound[random.integers(max(1, len(sound) - _LENGTH)) :], _LENGTH)


@cache
def _read(path: Path) -> Samples:
    return np.asarray(decode_audio(str(path), RATE), np.float32)
