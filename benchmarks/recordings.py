"""A manifest of recordings, and the rough conditions that they are put through."""

import csv
import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np

from sonharf.speech.audio import RATE, Samples, decode_audio, read_audio
from sonharf.words.alphabet import Language, normalise

_NOISE_DECIBELS, _QUIET_DECIBELS, _OVERDRIVE_DECIBELS = 15, 30, 12
_OPUS_BITS_A_SECOND = 24_000


@dataclass(frozen=True)
class Recording:
    path: Path
    word: str  # empty for a noise
    speaker: str

    @property
    def samples(self) -> Samples:
        return read_audio(self.path)

    @property
    def speech_ends_at(self) -> float:
        """The last moment within 20 dB of the loudest: a recording's hum goes on after the word."""
        samples, frame = self.samples, RATE // 50
        levels = samples[: len(samples) // frame * frame].reshape(-1, frame).std(axis=1)
        return float(np.flatnonzero(levels > levels.max() / _ratio(20))[-1] + 1) * frame / RATE


def read_manifest(manifest: Path, language: Language) -> tuple[list[Recording], list[Recording]]:
    """The language's words, and all noises. The columns are path, language, text and speaker."""
    with manifest.open(encoding="utf-8-sig", newline="") as file:
        rows = [
            row for row in csv.DictReader(file) if row["language"] == language or not row["text"]
        ]
    recordings = [
        Recording(manifest.parent / row["path"], normalise(row["text"], language), row["speaker"])
        for row in rows
    ]
    return [each for each in recordings if each.word], [
        each for each in recordings if not each.word
    ]


def through_opus(samples: Samples) -> Samples:
    file = io.BytesIO()
    frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
    frame.rate, frame.pts = RATE, 0
    with av.open(file, "w", "ogg") as output:
        stream = output.add_stream("libopus", rate=48_000, layout="mono")
        stream.bit_rate = _OPUS_BITS_A_SECOND
        output.mux([*stream.encode(frame), *stream.encode(None)])
    file.seek(0)
    return decode_audio(file)


def with_room_noise(samples: Samples) -> Samples:
    """Pink noise, from before the word until after it, 15 dB below the word's voiced part."""
    voiced = samples[np.convolve(np.abs(samples), np.ones(400), "same") > 8 * np.abs(samples).max()]
    padded = np.pad(samples, RATE // 2)
    spectrum = np.fft.rfft(np.random.default_rng(len(samples)).normal(size=len(padded)))
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE)
    noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(hertz, 50)), len(padded))
    level = (voiced if len(voiced) else samples).std() / _ratio(_NOISE_DECIBELS)
    return np.asarray(padded + noise * level / noise.std(), np.float32)


def quiet(samples: Samples) -> Samples:
    """30 dB down, and in 16 bits again."""
    return np.asarray(np.round(samples / _ratio(_QUIET_DECIBELS) * 32768) / 32768, np.float32)


def clipped(samples: Samples) -> Samples:
    """Its peak driven 12 dB past full scale."""
    driven = samples / np.abs(samples).max() * _ratio(_OVERDRIVE_DECIBELS)
    return np.asarray(np.clip(driven, -1, 1), np.float32)


ROUGH: dict[str, Callable[[Samples], Samples]] = {
    "opus": through_opus,
    "hiss": with_room_noise,
    "faint": quiet,
    "clipped": clipped,
}


def _ratio(decibels: float) -> float:
    return float(10 ** (decibels / 20))
