"""Finds where the nearest voice begins and ends in a stream.

The Silero VAD inside faster-whisper tells speech from other sounds. It also hears a television,
so a frame counts only if it is near the loudest one of its utterance or well above the room.
Levels are in decibels.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from faster_whisper.vad import get_vad_model

from sonharf.speech.audio import RATE, Samples
from sonharf.speech.levels import SILENT, Levels, Room, level_of

END_SILENCE_SECONDS = 0.35
MAX_SECONDS = 4.0

_FRAME, _CONTEXT = 512, 64  # what Silero takes at a time
_FRAME_SECONDS = _FRAME / RATE
_END_FRAMES = round(END_SILENCE_SECONDS / _FRAME_SECONDS)
_LIKE_SPEECH = 0.25  # low, or words in an echo are missed; the recogniser sorts the noises out
_MIN_SPEECH_FRAMES = 4
_LEAD_FRAMES, _TAIL_FRAMES = 10, 5  # a soft consonant at either end is not counted as voice
_LATE_FRAMES = 14  # the VAD can miss a whole first syllable
_VAD_PEAK, _MAX_GAIN, _PEAK_DECAY = 0.3, 30.0, 0.99

_OVER_THE_ROOM = 10.0
_ALWAYS_VOICE, _NEVER_VOICE = 12.0, 28.0  # below the loudest frame
_OVER_THE_USUAL, _OVER_THE_PEAKS = 14.0, 6.0  # a talker is about 10 and 3 dB above their own
_FAINTER, _SLIGHTLY_FAINTER = 10.0, 4.0
_TYPICAL_PLAYER = -26.0  # after a browser's gain control
_LONGEST_WORD_SECONDS = 1.2


@dataclass(frozen=True, eq=False)
class Utterance:
    samples: Samples
    began_at: float = 0.0
    ended_at: float = 0.0
    level: float = 0.0  # of its loudest frame
    room: Room = field(default_factory=Room)  # just before it

    @property
    def is_background(self) -> bool:
        """Whether it is probably someone else's: lost in the room, or fainter than the player."""
        if self.room.is_held:
            return False
        is_lost = self._is_lost(self.level)
        if self.room.player is None:
            return is_lost
        if is_lost:
            return self.level < self.room.player - _SLIGHTLY_FAINTER
        return self.is_fainter(self.room.player)

    @property
    def may_be_an_answer(self) -> bool:
        """Background is worth listening to only if it is one word that rises above the room."""
        is_short = self.ended_at - self.began_at <= _LONGEST_WORD_SECONDS
        return not self.is_background or (is_short and self.level > self.room.peaks)

    @property
    def is_too_loud(self) -> bool:
        """Whether the player's voice would be lost in the room."""
        return self._is_lost(max(self._player, self.level))

    @property
    def is_faint(self) -> bool:
        """Before a player's first answer, this is all that tells them from a television."""
        return not self.room.is_held and self.is_fainter(self._player)

    @property
    def _player(self) -> float:
        return _TYPICAL_PLAYER if self.room.player is None else self.room.player

    def is_fainter(self, level: float) -> bool:
        return self.level < level - _FAINTER

    def _is_lost(self, level: float) -> bool:
        return level < min(self.room.usual + _OVER_THE_USUAL, self.room.peaks + _OVER_THE_PEAKS)


@dataclass(frozen=True)
class _Frame:
    samples: Samples
    at: float
    level: float
    room: Room
    is_speech: bool


class Segmenter:
    """One stream's state. It never holds more than `MAX_SECONDS` of audio."""

    def __init__(self, levels: Levels | None = None) -> None:
        self._levels = levels or Levels()
        self.likely: Utterance | None = None  # what it will be, unless the speaker goes on
        self._detector = _SpeechDetector()
        self._rest = np.zeros(0, np.float32)
        self._frames: list[_Frame] = []
        self._voiced: list[int] = []  # indices into the frames

    @property
    def began_at(self) -> float | None:
        """The beginning of the speech that is going on."""
        return self._frames[self._voiced[0]].at if self._voiced else None

    def feed(self, samples: Samples, at: float) -> Iterator[Utterance]:
        """Yield the utterances that these samples end. `at` is the time of the first sample."""
        at -= len(self._rest) / RATE
        samples = np.concatenate([self._rest, samples])
        count = len(samples) // _FRAME
        self._rest = samples[count * _FRAME :]
        for index, frame in enumerate(samples[: count * _FRAME].reshape(count, _FRAME)):
            self._take(frame, at + index * _FRAME_SECONDS)
            is_full = len(self._frames) * _FRAME_SECONDS >= MAX_SECONDS
            if self._quiet_frames() >= _END_FRAMES or is_full:
                yield from self.flush()

    def flush(self) -> Iterator[Utterance]:
        """End the speech that is going on, if there is any."""
        utterance = self.likely or self._so_far()
        pause = self._frames[len(self._frames) - self._quiet_frames() :]
        self._frames = [replace(frame, is_speech=False) for frame in pause]
        self.likely, self._voiced = None, []
        if utterance:
            yield utterance

    def _quiet_frames(self) -> int:
        return len(self._frames) - 1 - self._voiced[-1] if self._voiced else 0

    def _so_far(self) -> Utterance | None:
        if sum(frame.is_speech for frame in self._frames) < _MIN_SPEECH_FRAMES:
            return None
        voiced = [self._frames[index] for index in self._voiced]
        return Utterance(
            np.concatenate([frame.samples for frame in self._frames]),
            began_at=voiced[0].at,
            ended_at=voiced[-1].at + _FRAME_SECONDS,
            level=max(frame.level for frame in voiced),
            room=self._frames[0].room,
        )

    def _take(self, samples: Samples, at: float) -> None:
        level = level_of(samples)
        self._levels.note_frame(level)
        is_speech = self._detector(samples) >= _LIKE_SPEECH
        self._frames.append(_Frame(samples, at, level, self._levels.room, is_speech))
        voiced = _voiced(self._frames)
        first = voiced[0] if voiced else len(self._frames) - _LATE_FRAMES
        dropped = max(0, first - _LEAD_FRAMES)
        self._frames, self._voiced = self._frames[dropped:], [index - dropped for index in voiced]
        if self._quiet_frames() < _TAIL_FRAMES:
            self.likely = None
        elif not self.likely:
            self.likely = self._so_far()


def _voiced(frames: list[_Frame]) -> list[int]:
    """Return the frames of the nearest voice. A louder voice leaves out what came before it."""
    peak = max((frame.level for frame in frames if frame.is_speech), default=SILENT)
    over_the_room = frames[-1].room.usual + _OVER_THE_ROOM
    gate = min(peak - _ALWAYS_VOICE, max(peak - _NEVER_VOICE, over_the_room))
    voiced: list[int] = []
    for index, frame in enumerate(frames):
        if frame.is_speech and frame.level >= gate:
            if voiced and index - voiced[-1] > _END_FRAMES:
                voiced = []
            voiced.append(index)
    before = range(max(0, voiced[0] - _LATE_FRAMES), voiced[0]) if voiced else ()
    return [index for index in before if frames[index].level >= peak - _ALWAYS_VOICE] + voiced


class _SpeechDetector:
    """Silero, a frame at a time."""

    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._memory = [np.zeros((1, 1, 128), np.float32)] * 2
        self._previous = np.zeros(_FRAME, np.float32)
        self._peak = 0.0

    def __call__(self, frame: Samples) -> float:
        # Silero overlooks a quiet voice, so it hears one brought up to an ordinary level.
        self._peak = max(float(np.abs(frame).max()), self._peak * _PEAK_DECAY)
        gain = max(1.0, _VAD_PEAK / max(self._peak, _VAD_PEAK / _MAX_GAIN))
        window = np.concatenate([self._previous[-_CONTEXT:], frame])[None] * np.float32(gain)
        self._previous = frame
        inputs = {"input": window, "h": self._memory[0], "c": self._memory[1]}
        chance, *self._memory = self._session.run(None, inputs)
        return float(chance.item())
