"""Finds where speech begins and ends in a stream, with the Silero VAD inside faster-whisper."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from faster_whisper.vad import get_vad_model

from sonharf.speech.audio import RATE, Samples

END_SILENCE_SECONDS = 0.35
MAX_SECONDS = 4.0

_FRAME, _CONTEXT = 512, 64  # what Silero takes at a time
_FRAME_SECONDS = _FRAME / RATE
_BEGINS_AT, _GOES_ON_AT = 0.5, 0.3
_MIN_VOICED_FRAMES = 4
_LEAD_FRAMES, _TAIL_FRAMES = 10, 6  # the VAD misses a soft consonant at either end
_VAD_PEAK, _MAX_GAIN, _PEAK_DECAY = 0.3, 30.0, 0.99


@dataclass(frozen=True, eq=False)
class Utterance:
    samples: Samples
    began_at: float
    ended_at: float


class Segmenter:
    """One stream's state. It never holds more than `MAX_SECONDS` of audio."""

    def __init__(self) -> None:
        self.began_at: float | None = None  # of the speech that is going on
        self.likely: Utterance | None = None  # what it will be, unless the speaker goes on
        self._session = get_vad_model().session
        self._memory = [np.zeros((1, 1, 128), np.float32)] * 2
        self._rest = np.zeros(0, np.float32)
        self._previous = np.zeros(_FRAME, np.float32)
        self._peak = 0.0
        self._frames: deque[Samples] = deque()
        self._voiced = self._quiet = 0
        self._last_voice_at = 0.0

    def feed(self, samples: Samples, at: float) -> Iterator[Utterance]:
        """`at` is the time of the first sample."""
        at -= len(self._rest) / RATE
        samples = np.concatenate([self._rest, samples])
        count = len(samples) // _FRAME
        self._rest = samples[count * _FRAME :]
        for index, frame in enumerate(samples[: count * _FRAME].reshape(count, _FRAME)):
            self._take(frame, at + index * _FRAME_SECONDS)
            has_paused = self._quiet * _FRAME_SECONDS >= END_SILENCE_SECONDS
            if has_paused or len(self._frames) * _FRAME_SECONDS >= MAX_SECONDS:
                yield from self.flush()

    def flush(self) -> Iterator[Utterance]:
        """End the speech that is going on, if there is any."""
        utterance = self.likely or self._so_far()
        self._frames = deque(list(self._frames)[len(self._frames) - self._quiet :])
        self.began_at, self.likely, self._voiced, self._quiet = None, None, 0, 0
        if utterance:
            yield utterance

    def _so_far(self) -> Utterance | None:
        if self.began_at is None or self._voiced < _MIN_VOICED_FRAMES:
            return None
        return Utterance(np.concatenate(self._frames), self.began_at, self._last_voice_at)

    def _take(self, frame: Samples, at: float) -> None:
        is_idle = self.began_at is None
        if self._chance_of_speech(frame) >= (_BEGINS_AT if is_idle else _GOES_ON_AT):
            self.began_at = at if is_idle else self.began_at
            self._voiced, self._quiet, self.likely = self._voiced + 1, 0, None
            self._last_voice_at = at + _FRAME_SECONDS
        elif not is_idle:
            self._quiet += 1
        self._frames.append(frame)
        if self._quiet == _TAIL_FRAMES:
            self.likely = self._so_far()
        while self.began_at is None and len(self._frames) > _LEAD_FRAMES:
            self._frames.popleft()

    def _chance_of_speech(self, frame: Samples) -> float:
        # Silero overlooks a quiet voice, so it hears one brought up to an ordinary level.
        self._peak = max(float(np.abs(frame).max()), self._peak * _PEAK_DECAY)
        gain = max(1.0, _VAD_PEAK / max(self._peak, _VAD_PEAK / _MAX_GAIN))
        window = np.concatenate([self._previous[-_CONTEXT:], frame])[None] * np.float32(gain)
        self._previous = frame
        inputs = {"input": window, "h": self._memory[0], "c": self._memory[1]}
        chance, *self._memory = self._session.run(None, inputs)
        return float(chance.item())
