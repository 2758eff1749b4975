"""Whisper's 30 seconds, with the silence after a clip folded up.

The model keeps notes in its padding and hears worse without it. But silent frames are much alike,
so one can stand for a stretch of them, if attention counts it that many times. The stretches grow
with their distance from the clip.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sonharf.speech.audio import Samples

FRAME_SAMPLES = 320

_WINDOW_FRAMES = 1500
_STRETCHES = 30  # with 20, `base` often fails to tell the padding from the clip
_LEAST_DISTANCE = 8
_WIDTH_OF_SMALL, _EVEN_STRETCH = 768, 16
_UNFOLDED_FRAMES = 10  # of silence, right after the clip
_REACH_FRAMES = 4  # of the spectrogram and the convolutions


@dataclass(frozen=True)
class Folded:
    """One row for each frame that is kept."""

    samples: Samples
    frames: NDArray[np.int64]  # where in `samples` its sound is
    positions: NDArray[np.int64]  # where in the window it stands
    log_counts: NDArray[np.float32]  # how many frames it stands for

    @property
    def bias(self) -> NDArray[np.float32]:
        """For attention among the rows. A row is close to few of the frames that it stands for."""
        return np.asarray(self.log_counts - np.diag(self.log_counts) / 2, np.float32)


def folded(clip: Samples, width: int) -> Folded:
    """`width` is the model's. One that is wider than `small` hears nothing in long stretches."""
    whole = len(clip) // FRAME_SAMPLES + _UNFOLDED_FRAMES
    if width > _WIDTH_OF_SMALL:
        ends = np.arange(_WINDOW_FRAMES, whole, -_EVEN_STRETCH)[::-1]
        edges = np.r_[: whole + 1, ends].astype(np.int64)
        positions = edges[1:] - 1
    else:
        origin = whole - _LEAST_DISTANCE
        distances = np.geomspace(_LEAST_DISTANCE, _WINDOW_FRAMES - origin, _STRETCHES + 1)
        edges = np.r_[:whole, origin + np.rint(distances)].astype(np.int64)
        positions = (edges[:-1] + edges[1:]) // 2
    return Folded(
        np.pad(clip, (0, (whole + _REACH_FRAMES) * FRAME_SAMPLES - len(clip))),
        np.minimum(positions, whole),
        positions,
        np.log(np.diff(edges)).astype(np.float32),
    )
