"""One turn's listening: audio goes in from any thread, and timed verdicts come out."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from av import AudioFrame

from sonharf.speech.audio import Resampler, Samples
from sonharf.speech.heard import Heard, Question
from sonharf.speech.levels import Levels
from sonharf.speech.recogniser import unheard
from sonharf.speech.service import Job, RecognitionService
from sonharf.speech.utterances import Segmenter, Utterance

Sound = AudioFrame | Samples | None  # None: the browser has stopped sending

_MAX_UNSEGMENTED = 400

_log = logging.getLogger(__name__)


class HearingFault(StrEnum):
    """Why a player who wants to speak has to type."""

    BUSY = "busy"
    FAILED = "failed"
    NO_MODEL = "no_model"
    NO_MICROPHONE = "no_microphone"


_Result = Future[Heard | HearingFault]


@dataclass(frozen=True)
class Verdict:
    began_at: float
    ended_at: float
    result: Heard | HearingFault


@dataclass(frozen=True)
class Report:
    verdicts: tuple[Verdict, ...] = ()
    unjudged_since: float | None = None  # the beginning of the oldest sound without a verdict
    waiting_since: float | None = None  # the end of the oldest word at the recogniser


class UtteranceStream:
    def __init__(
        self,
        hearing: RecognitionService,
        levels: Levels,
        question: Question,
        notify: Callable[[], None],
    ) -> None:
        """`levels` also identifies this microphone in the recogniser's queue."""
        self._hearing, self._levels, self._notify = hearing, levels, notify
        self.question = question
        self._segmenter, self._resample = Segmenter(levels), Resampler()
        self._lock = threading.Lock()
        self._unsegmented: deque[tuple[float, Sound | Utterance]] = deque()
        self._speaking_since: float | None = None
        self._waiting: deque[tuple[tuple[float, float], _Result]] = deque()
        self._verdicts: list[Verdict] = []
        self._early: dict[Utterance, _Result] = {}  # one at most
        self._is_closed = False

    def take(self, at: float, sound: Sound) -> None:
        """Only enqueues, so the event loop may call it."""
        self._enqueue(at, sound)

    def report(self) -> Report:
        """Read under one lock, so that a word is always either unjudged or among the verdicts."""
        with self._lock:
            verdicts, self._verdicts = tuple(self._verdicts), []
            beginnings = [began_at for (began_at, _), _ in self._waiting]
            beginnings += [self._unsegmented[0][0]] if self._unsegmented else []
            beginnings += [] if self._speaking_since is None else [self._speaking_since]
            endings = [ended_at for (_, ended_at), _ in self._waiting]
        return Report(verdicts, min(beginnings, default=None), min(endings, default=None))

    def close(self) -> None:
        self._is_closed = True

    def _enqueue(self, at: float, sound: Sound | Utterance) -> None:
        """An utterance in the queue asks the segmenter to end it, if it is still the latest."""
        with self._lock:
            if self._is_closed or len(self._unsegmented) >= _MAX_UNSEGMENTED:
                return
            self._unsegmented.append((at, sound))
            if len(self._unsegmented) == 1:
                self._hearing.segmenting.submit(self._segment)

    def _segment(self) -> None:
        while not self._is_closed:
            at, sound = self._unsegmented[0]
            try:
                for utterance in self._utterances(at, sound):
                    self._await_verdict(utterance)
                self._begin_early(self._segmenter.likely)
            except Exception:  # or the rest of the turn would be lost silently
                _log.exception("Audio cannot be cut into words.")
                self._segmenter, self._resample = Segmenter(self._levels), Resampler()
                with self._lock:
                    self._verdicts.append(Verdict(at, at, HearingFault.FAILED))
                self._notify()
            with self._lock:
                self._speaking_since = self._segmenter.began_at
                self._unsegmented.popleft()
                if not self._unsegmented:
                    return

    def _utterances(self, at: float, sound: Sound | Utterance) -> list[Utterance]:
        if isinstance(sound, Utterance):
            return list(self._segmenter.flush()) if sound is self._segmenter.likely else []
        if sound is None:
            self._levels.note_quiet()
            return list(self._segmenter.flush())
        parts = self._resample(sound) if isinstance(sound, AudioFrame) else [sound]
        return [utterance for part in parts for utterance in self._segmenter.feed(part, at)]

    def _await_verdict(self, utterance: Utterance) -> None:
        span = utterance.began_at, utterance.ended_at
        result = self._early.pop(utterance, None) or self._offer(utterance)
        with self._lock:
            self._waiting.append((span, result))
        result.add_done_callback(self._post_finished)
        self._notify()

    def _begin_early(self, likely: Utterance | None) -> None:
        """Recognise during the pause that ends a word. If the speaker goes on, cancel that."""
        if likely in self._early:
            return
        for result in self._early.values():
            result.cancel()
        self._early = {}
        if likely:
            self._early[likely] = self._offer(likely)
            self._early[likely].add_done_callback(partial(self._end_if_complete, likely))

    def _end_if_complete(self, likely: Utterance, result: _Result) -> None:
        """Nothing that follows could change such a word, so the rest of the pause is skipped."""
        heard = None if result.cancelled() else result.result()
        if isinstance(heard, Heard) and heard.is_complete:
            self._enqueue(likely.ended_at, likely)

    def _offer(self, utterance: Utterance) -> _Result:
        verdict: _Result = Future()

        def is_wanted() -> bool:
            return not self._is_closed and not verdict.cancelled()

        def deliver(heard: Heard | None) -> None:
            if not verdict.set_running_or_notify_cancel():
                return
            letter = self.question.letter or ""
            if heard and any(each.word.startswith(letter) for each in heard.said):
                self._levels.note_answer(utterance.level)
            verdict.set_result(heard or HearingFault.FAILED)

        job = Job(utterance, self.question, is_wanted, deliver)
        if utterance.is_background:
            is_offered = utterance.may_be_an_answer and self._hearing.is_idle
            if not (is_offered and self._hearing.offer(self._levels, job)):
                verdict.set_result(unheard(utterance))
        elif not self._hearing.offer(self._levels, job):
            verdict.set_result(HearingFault.BUSY)
        return verdict

    def _post_finished(self, _: _Result) -> None:
        """In the order of speaking, although two workers may finish in either order."""
        with self._lock:
            while self._waiting and self._waiting[0][1].done():
                span, result = self._waiting.popleft()
                self._verdicts.append(Verdict(*span, result.result()))
        self._notify()
