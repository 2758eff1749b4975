"""Shortens the silent padding of Whisper's 30-second window to a few dozen frames.

A model that is not adapted hears worse without its padding. But silent frames are much alike, so a
stretch of them is replaced by one frame, whose attention weight is multiplied by the stretch's
length. Stretches get longer with their distance from the clip. This is called folding here.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sonharf.speech.audio import Samples

FRAME_SAMPLES = 320
WIDTH_OF_SMALL = 768

_WINDOW_FRAMES = 1500
_STRETCHES = 30  # with 20, `base` often fails to tell the padding from the clip
_LEAST_DISTANCE = 8
_EVEN_STRETCH = 16
_UNFOLDED_FRAMES = 10  # of silence, right after the clip
_REACH_FRAMES = 4  # how far the spectrogram and the convolutions look ahead


@dataclass(frozen=True)
class Folded:
    """One row for each frame that is kept."""

    samples: Samples
    frames: NDArray[np.int64]  # its index in `samples`
    positions: NDArray[np.int64]  # its position in the 30-second window
    log_counts: NDArray[np.float32]  # the log of how many frames it replaces

    @property
    def bias(self) -> NDArray[np.float32]:
        """The self-attention bias: each kept frame's log count.

        It is halved on the diagonal, since few of the frames that one replaces are near it.
        """
        return np.asarray(self.log_counts - np.diag(self.log_counts) / 2, np.float32)


def folded(clip: Samples, width: int) -> Folded:
    """`width` is the model's. Models wider than `small` need short, even stretches."""
    whole = len(clip) // FRAME_SAMPLES + _UNFOLDED_FRAMES
    if width > WIDTH_OF_SMALL:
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
