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
_ECHO_SECONDS = (_END_FRAMES + 0.5) * _FRAME_SECONDS
_MAX_FRAMES = int(MAX_SECONDS / _FRAME_SECONDS)
_SPEECH_THRESHOLD = 0.25  # low, or words in an echo are missed; the recogniser rejects noises
_MIN_SPEECH_FRAMES = 4
_LEAD_FRAMES, _TAIL_FRAMES = 10, 5  # margins, which keep a soft consonant at either end
_CORE_LEAD_FRAMES = 7
_LATE_FRAMES = 14  # the VAD can miss a whole first syllable
_VAD_PEAK, _MAX_GAIN, _PEAK_DECAY = 0.3, 30.0, 0.99

# Frames within 12 dB of the loudest are voiced. From 12 to 28 dB below it, a frame must also be
# 10 dB above the room.
_ALWAYS_VOICE, _NEVER_VOICE, _OVER_THE_ROOM = 12.0, 28.0, 10.0
# Running talk peaks about 10 dB above its median and 3 above its ninth decile. A player is louder.
_OVER_THE_USUAL, _OVER_THE_PEAKS = 14.0, 6.0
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
    core: Samples | None = None  # its loudest part, if fainter speech makes it much longer

    @property
    def is_background(self) -> bool:
        """Whether it is probably someone else's: no louder than the room, or faint."""
        if self.room.is_held:
            return False
        is_drowned_out = self._is_drowned_out(self.level)
        if self.room.player is None:
            return is_drowned_out
        if is_drowned_out:
            return self.level < self.room.player - _SLIGHTLY_FAINTER
        return self.is_fainter(self.room.player)

    @property
    def may_be_an_answer(self) -> bool:
        """Background is worth listening to only if it is one word that rises above the room."""
        is_short = self.ended_at - self.began_at <= _LONGEST_WORD_SECONDS
        return not self.is_background or (is_short and self.level > self.room.peaks)

    @property
    def is_too_loud(self) -> bool:
        """Whether the player's voice would be drowned out by the room."""
        return self._is_drowned_out(max(self._player, self.level))

    @property
    def is_faint(self) -> bool:
        """Whether it is well below the player's level, or a typical one before their first word."""
        return not self.room.is_held and self.is_fainter(self._player)

    @property
    def _player(self) -> float:
        return _TYPICAL_PLAYER if self.room.player is None else self.room.player

    def is_fainter(self, level: float) -> bool:
        return self.level < level - _FAINTER

    def _is_drowned_out(self, level: float) -> bool:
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
        self.likely: Utterance | None = None  # the next utterance, unless the speaker goes on
        self._detector = _SpeechDetector()
        self._rest = np.zeros(0, np.float32)
        self._frames: list[_Frame] = []
        self._voiced: list[int] = []  # the frames of the next utterance, as indices
        self._last_voiced: _Frame | None = None  # of the previous utterance
        self._echo_level = SILENT  # below it, sound just after that frame is its echo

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
            while self._quiet_frames() >= _END_FRAMES:
                yield from self._end(self._voiced)
            if len(self._frames) >= _MAX_FRAMES:
                pause = _quietest_moment(self._frames)
                yield from self._end([each for each in self._voiced if each < pause])

    def flush(self) -> Iterator[Utterance]:
        """End the speech that is going on, if there is any."""
        while self._voiced:
            yield from self._end(self._voiced)

    def _take(self, samples: Samples, at: float) -> None:
        level = level_of(samples)
        self._levels.note_frame(level)
        is_speech = self._detector(samples) >= _SPEECH_THRESHOLD
        self._frames.append(
            self._unless_echo(_Frame(samples, at, level, self._levels.room, is_speech))
        )
        self._find_voice()

    def _find_voice(self) -> None:
        """Decide afresh which frames are voiced, since a new frame can move the threshold."""
        voiced = _first_voiced_run(self._frames)
        first = voiced[0] if voiced else len(self._frames) - _LATE_FRAMES
        dropped = max(0, first - _LEAD_FRAMES)
        self._frames, voiced = self._frames[dropped:], [index - dropped for index in voiced]
        if dropped or voiced[-1:] != self._voiced[-1:]:
            self.likely = None
        self._voiced = voiced
        if not self.likely and self._quiet_frames() >= _TAIL_FRAMES:
            self.likely = self._utterance(voiced)

    def _end(self, voiced: list[int]) -> Iterator[Utterance]:
        """Yield these frames as an utterance, and keep the frames after them for the next."""
        utterance = (
            self.likely if self.likely and voiced == self._voiced else self._utterance(voiced)
        )
        self._last_voiced = self._frames[voiced[-1]]
        self._echo_level = max(self._frames[index].level for index in voiced) - _ALWAYS_VOICE
        self._frames = [self._unless_echo(frame) for frame in self._frames[voiced[-1] + 1 :]]
        self.likely, self._voiced = None, []
        self._find_voice()
        if utterance:
            yield utterance

    def _unless_echo(self, frame: _Frame) -> _Frame:
        """A word's fading end must not begin another utterance."""
        is_soon = self._last_voiced and frame.at - self._last_voiced.at < _ECHO_SECONDS
        return (
            replace(frame, is_speech=False) if is_soon and frame.level < self._echo_level else frame
        )

    def _quiet_frames(self) -> int:
        return len(self._frames) - 1 - self._voiced[-1] if self._voiced else 0

    def _utterance(self, voiced: list[int]) -> Utterance | None:
        frames = self._frames[: voiced[-1] + 1 + _TAIL_FRAMES]
        if sum(frame.is_speech for frame in frames) < _MIN_SPEECH_FRAMES:
            return None
        level = max(frames[index].level for index in voiced)
        loud = [index for index in voiced if frames[index].level >= level - _ALWAYS_VOICE]
        core = frames[max(0, loud[0] - _CORE_LEAD_FRAMES) : loud[-1] + 1 + _TAIL_FRAMES]
        return Utterance(
            _joined(frames),
            began_at=frames[voiced[0]].at,
            ended_at=frames[voiced[-1]].at + _FRAME_SECONDS,
            level=level,
            room=frames[0].room,
            core=_joined(core) if len(frames) - len(core) >= _END_FRAMES else None,
        )


def _joined(frames: list[_Frame]) -> Samples:
    return np.concatenate([frame.samples for frame in frames])


def _first_voiced_run(frames: list[_Frame]) -> list[int]:
    """Return the frames of the nearest voice, up to its first pause.

    The threshold follows the loudest frame and the room, so talk that was counted at first is left
    out when a louder voice comes, or when the room turns out to be that loud.
    """
    peak = max((frame.level for frame in frames if frame.is_speech), default=SILENT)
    over_the_room = frames[-1].room.usual + _OVER_THE_ROOM if frames else SILENT
    threshold = min(peak - _ALWAYS_VOICE, max(peak - _NEVER_VOICE, over_the_room))
    run: list[int] = []
    for index, frame in enumerate(frames):
        if run and index - run[-1] > _END_FRAMES:
            break
        if frame.is_speech and frame.level >= threshold:
            run.append(index)
    before = range(max(0, run[0] - _LATE_FRAMES), run[0]) if run else ()
    return [index for index in before if frames[index].level >= peak - _ALWAYS_VOICE] + run


def _quietest_moment(frames: list[_Frame]) -> int:
    """Where to cut talk that does not pause, so that the cut falls inside no louder word."""

    def loudest_near(index: int) -> float:
        return max(frame.level for frame in frames[index - _TAIL_FRAMES : index + _TAIL_FRAMES])

    return min(range(len(frames) // 2, len(frames) - _TAIL_FRAMES + 1), key=loudest_near)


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
