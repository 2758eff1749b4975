"""Random changes to a sound: another voice, a room and a microphone."""

import numpy as np
from numpy.random import Generator

from sonharf.speech.audio import RATE, Samples

_FRAME = RATE // 50
_DIRECT_SAMPLES = RATE // 400
_OCTAVES = 62.5 * 2.0 ** np.arange(8)


def loudness(sound: Samples) -> float:
    """Of the parts within 20 dB of the loudest, so pauses do not count."""
    powers = _powers(sound)
    return float(np.sqrt(powers[powers >= powers.max() / 100].mean())) + 1e-9


def trimmed(sound: Samples) -> Samples:
    powers = _powers(np.diff(sound))  # the difference stresses consonants over hum
    loud = np.flatnonzero(powers >= powers.max() / 500)
    return sound[max(0, loud[0] - 3) * _FRAME : (loud[-1] + 4) * _FRAME]


def in_another_voice(sound: Samples, random: Generator) -> Samples:
    """Faster and higher, as a child's, or slower and lower."""
    length = int(len(sound) / np.exp(random.triangular(-0.17, 0, 0.25)))
    return np.fft.irfft(np.fft.rfft(sound), length).astype(np.float32)


def echoing(sound: Samples, impulse: Samples, direct_decibels: float, random: Generator) -> Samples:
    """As long as the sound. `direct_decibels` is the direct sound over all its reflections.

    The room's impulse is stretched and coloured, so that a few dozen rooms stand for many.
    """
    reflections = impulse[int(np.abs(impulse).argmax()) :][:RATE].copy()
    reflections[:_DIRECT_SAMPLES] = 0
    length = int(len(reflections) * random.uniform(0.8, 1.4))
    stretched = np.fft.irfft(np.fft.rfft(reflections), length).astype(np.float32)
    room = _filtered(stretched, random.normal(0, 2, len(_OCTAVES)).tolist())
    room /= np.linalg.norm(room)
    room[0] = 10 ** (direct_decibels / 20)
    size = 1 << (len(sound) + len(room)).bit_length()
    spectrum = np.fft.rfft(sound, size) * np.fft.rfft(room, size)
    return np.fft.irfft(spectrum)[: len(sound)].astype(np.float32)


def through_a_microphone(sound: Samples, random: Generator) -> Samples:
    decibels = random.normal(0, 4, len(_OCTAVES))
    if random.random() < 0.3:
        decibels[:3] -= [35, 20, 6]
    if random.random() < 0.25:
        decibels[-2:] -= [random.uniform(0, 15), random.uniform(30, 90)]
    return _filtered(sound, decibels.tolist())


def hiss(length: int, random: Generator) -> Samples:
    slope = np.arange(len(_OCTAVES)) * random.uniform(-7, 0) + random.normal(0, 3, len(_OCTAVES))
    return _filtered(random.normal(size=length).astype(np.float32), slope.tolist())


def _filtered(sound: Samples, decibels: list[float]) -> Samples:
    """With a gain for each octave."""
    size = 1 << (len(sound) + 512).bit_length()
    gains = np.interp(np.fft.rfftfreq(size, 1 / RATE), _OCTAVES, decibels)
    spectrum = np.fft.rfft(sound, size) * 10 ** (gains / 20)
    return np.fft.irfft(spectrum)[: len(sound)].astype(np.float32)


def _powers(sound: Samples) -> Samples:
    return np.asarray(np.pad(sound, (0, -len(sound) % _FRAME)).reshape(-1, _FRAME).var(axis=1))
