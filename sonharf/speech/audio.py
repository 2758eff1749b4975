"""Audio in the one form that hearing takes: 16 kHz, mono, float."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
MAX_FILE_SECONDS = 30

_PEAK = 0.5

# Left to itself, FFmpeg also opens playlists, and follows them to other files and hosts.
_FORMATS = {"format_whitelist": "wav,w64,flac,mp3,ogg,mov,aac,aiff,caf,matroska"}


class AudioError(Exception):
    """Audio cannot be used. The message says why."""


class Resampler:
    """For the frames of one stream."""

    def __init__(self) -> None:
        self._resampler = av.AudioResampler("flt", "mono", RATE)

    def __call__(self, frame: av.AudioFrame | None) -> Iterator[Samples]:
        """None gives what is left at the end."""
        for part in self._resampler.resample(frame):
            yield np.nan_to_num(part.to_ndarray()[0], posinf=0, neginf=0).astype(np.float32)


def read_audio(path: Path) -> Samples:
    try:
        with path.open("rb") as file:
            if not file.peek(1):
                raise AudioError("the file is empty")
            return decode_audio(file)
    except OSError as error:
        raise AudioError(error.strerror or str(error)) from error


def decode_audio(file: BinaryIO) -> Samples:
    parts, length = [], 0
    try:
        for part in _decoded(file):
            parts.append(part)
            if (length := length + len(part)) > MAX_FILE_SECONDS * RATE:
                raise AudioError(f"it is longer than {MAX_FILE_SECONDS} seconds")
    except (av.FFmpegError, ValueError, OSError) as error:
        raise AudioError("it is broken, or not WAV, FLAC, MP3, Ogg or M4A") from error
    if not length:
        raise AudioError("it holds no sound")
    return np.concatenate(parts)


def from_pcm(data: bytes) -> Samples:
    """16-bit samples that are at our rate already."""
    return np.frombuffer(data[: len(data) // 2 * 2], "<i2").astype(np.float32) / np.float32(32768)


def levelled(clip: Samples) -> Samples:
    return clip * np.float32(_PEAK / max(1e-4, float(np.abs(clip).max(initial=0))))


def _decoded(file: BinaryIO) -> Iterator[Samples]:
    resample = Resampler()
    with av.open(file, "r", options=_FORMATS, metadata_errors="ignore") as container:
        for stream in container.streams.audio[:1]:
            packets = container.demux(stream)
            for packet in packets:
                try:
                    frames = packet.decode()
                except av.InvalidDataError:
                    # A recorder that is stopped can leave half a frame. Damage before the end
                    # would leave a hole in the word.
                    if any(later.size for later in packets):
                        raise
                    break
                for frame in frames:
                    assert isinstance(frame, av.AudioFrame)
                    yield from resample(frame)
            yield from resample(None)
