"""One stretch of listening: audio goes in from any thread, and timed verdicts come out."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from enum import StrEnum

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
        """A microphone's `levels` also stand for it in the queue."""
        self._hearing, self._levels, self._notify = hearing, levels, notify
        self.question = question
        self._segmenter, self._resample = Segmenter(levels), Resampler()
        self._lock = threading.Lock()
        self._unsegmented: deque[tuple[float, Sound]] = deque()
        self._speaking_since: float | None = None
        self._waiting: list[tuple[float, float]] = []
        self._verdicts: list[Verdict] = []
        self._early: dict[Utterance, Future[Heard | HearingFault]] = {}  # one at most
        self._is_closed = False

    def take(self, at: float, sound: Sound) -> None:
        """Only enqueues, so the event loop may call it."""
        with self._lock:
            if len(self._unsegmented) >= _MAX_UNSEGMENTED:
                return
            self._unsegmented.append((at, sound))
            if len(self._unsegmented) == 1:
                self._hearing.segmenting.submit(self._segment)

    def report(self) -> Report:
        """Read under one lock, so that a word is always either unjudged or among the verdicts."""
        with self._lock:
            verdicts, self._verdicts = tuple(self._verdicts), []
            beginnings = [began_at for began_at, _ in self._waiting]
            beginnings += [self._unsegmented[0][0]] if self._unsegmented else []
            beginnings += [] if self._speaking_since is None else [self._speaking_since]
            endings = [ended_at for _, ended_at in self._waiting]
        return Report(verdicts, min(beginnings, default=None), min(endings, default=None))

    def close(self) -> None:
        self._is_closed = True

    def _segment(self) -> None:
        while not self._is_closed:
            at, sound = self._unsegmented[0]
            try:
                for utterance in self._utterances(at, sound):
                    self._await_verdict(utterance)
                self._begin_early(self._segmenter.likely)
            except Exception:  # or the rest of the turn would be lost without a word
                _log.exception("Audio cannot be cut into words.")
                self._segmenter, self._resample = Segmenter(self._levels), Resampler()
                self._post(Verdict(at, at, HearingFault.FAILED))
            with self._lock:
                self._speaking_since = self._segmenter.began_at
                self._unsegmented.popleft()
                if not self._unsegmented:
                    return

    def _utterances(self, at: float, sound: Sound) -> list[Utterance]:
        if sound is None:
            self._levels.note_quiet()
            return list(self._segmenter.flush())
        parts = self._resample(sound) if isinstance(sound, AudioFrame) else [sound]
        return [utterance for part in parts for utterance in self._segmenter.feed(part, at)]

    def _await_verdict(self, utterance: Utterance) -> None:
        span = utterance.began_at, utterance.ended_at
        with self._lock:
            self._waiting.append(span)
        verdict = self._early.pop(utterance, None) or self._offer(utterance)
        verdict.add_done_callback(lambda done: self._post(Verdict(*span, done.result()), span))
        self._notify()

    def _begin_early(self, likely: Utterance | None) -> None:
        """Recognise during the pause that ends a word. If the speaker goes on, that is dropped."""
        if likely not in self._early:
            for verdict in self._early.values():
                verdict.cancel()
            self._early = {likely: self._offer(likely)} if likely else {}

    def _offer(self, utterance: Utterance) -> Future[Heard | HearingFault]:
        verdict: Future[Heard | HearingFault] = Future()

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

    def _post(self, verdict: Verdict, waited: tuple[float, float] | None = None) -> None:
        with self._lock:
            self._verdicts.append(verdict)
            if waited:
                self._waiting.remove(waited)
        self._notify()
