"""Restores the peaks of a recording that was clipped."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sonharf.speech.audio import Samples

_FLAT_SAMPLES = 20  # with fewer at the peak, it is not clipped
_FRAME, _OVERLAP = 1024, 4
_HOP = _FRAME // _OVERLAP
_TAPER = np.sin(np.pi * (np.arange(_FRAME) + 0.5) / _FRAME)
_FLOORS = np.geomspace(0.2, 0.002, 25)  # as shares of the loudest partial
_MOMENTUM = 0.9


def declipped(samples: Samples) -> Samples:
    """Estimate clipped samples from the loudest frequencies, taking in more at each round."""
    peak, signs = np.abs(samples).max(initial=0), np.sign(samples)
    is_flat = np.abs(samples) > 0.999 * peak
    if is_flat.sum() < _FLAT_SAMPLES:
        return samples
    loudest = np.abs(_spectra(samples)).max()
    mended = ahead = samples
    for floor in _FLOORS:
        spectra = _spectra(ahead)
        kept = np.maximum(0, 1 - (floor * loudest / (np.abs(spectra) + 1e-10)) ** 2)
        redrawn = _sound(spectra * kept)[: len(samples)]
        before = mended
        mended = np.where(is_flat, signs * np.maximum(signs * redrawn, peak), samples)
        ahead = mended + _MOMENTUM * (mended - before)
    return mended.astype(np.float32)


def _spectra(samples: Samples) -> NDArray[np.complex128]:
    frames = sliding_window_view(np.pad(samples, _FRAME), _FRAME)[::_HOP]
    return np.asarray(np.fft.rfft(frames * _TAPER), np.complex128)


def _sound(spectra: NDArray[np.complex128]) -> NDArray[np.float64]:
    sound = np.zeros(len(spectra) * _HOP + _FRAME)
    for index, frame in enumerate(np.fft.irfft(spectra) * _TAPER):
        sound[index * _HOP : index * _HOP + _FRAME] += frame
    return sound[_FRAME:] / (_OVERLAP / 2)
