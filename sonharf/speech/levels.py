"""How loud the room and the player are, in decibels. That tells a player from a television."""

from collections import deque
from dataclasses import dataclass
from statistics import median

import numpy as np

from sonharf.speech.audio import RATE, Samples

SILENT = -120.0

_LOWEST_HERTZ = 190  # below it are thumps and traffic
_ROOM_FRAMES = 94  # three seconds
_ACCEPTED_WORDS = 5


@dataclass(frozen=True)
class Room:
    usual: float = SILENT  # the median of the last seconds
    peaks: float = SILENT  # their ninth decile
    player: float | None = None  # unknown until a word of theirs has counted
    is_held: bool = False  # the player holds the button to talk


class Levels:
    """One microphone's recent levels, which are kept from turn to turn."""

    def __init__(self) -> None:
        self.is_held = False
        self._frames = deque([SILENT] * _ROOM_FRAMES, _ROOM_FRAMES)
        self._words: tuple[float, ...] = ()

    @property
    def room(self) -> Room:
        ranked = sorted(self._frames)
        player = median(self._words) if self._words else None
        return Room(ranked[_ROOM_FRAMES // 2], ranked[_ROOM_FRAMES * 9 // 10], player, self.is_held)

    def note_frame(self, level: float) -> None:
        self._frames.append(level)

    def note_quiet(self) -> None:
        """Add a second of silence, for the quiet sound that the page does not send."""
        self._frames.extend([SILENT] * (_ROOM_FRAMES // 3))

    def note_answer(self, level: float) -> None:
        self._words = (*self._words, level)[-_ACCEPTED_WORDS:]


def level_of(frame: Samples) -> float:
    spectrum = np.fft.rfft(frame * np.hanning(len(frame)))[_LOWEST_HERTZ * len(frame) // RATE :]
    power = np.square(np.abs(spectrum)).sum() / len(frame) ** 2
    return max(SILENT, 10 * float(np.log10(power + 1e-20)))
