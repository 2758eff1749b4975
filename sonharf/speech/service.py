"""The one recogniser of a process, with its queue and the threads that run it."""

import logging
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from enum import StrEnum

from sonharf.host_limits import usable_cores
from sonharf.metrics import VERDICT_SECONDS, VERDICTS
from sonharf.settings import NO_MODEL, Settings
from sonharf.speech.fair_queue import FairQueue
from sonharf.speech.heard import Heard, Question
from sonharf.speech.model_files import ModelError, prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.speech.utterances import Utterance

RETRY_SECONDS = 60.0
# A word alone uses every core, but not fully: its steps are small, and Python runs between them.
_MAX_WORKERS = 2

_log = logging.getLogger(__name__)


class Readiness(StrEnum):
    LOADING = "loading"
    READY = "ready"
    UNAVAILABLE = "unavailable"


@dataclass(frozen=True)
class Job:
    utterance: Utterance
    question: Question
    is_wanted: Callable[[], bool]
    deliver: Callable[[Heard | None], None]  # None if the recogniser failed


class RecognitionService:
    def __init__(self, settings: Settings) -> None:
        self.readiness = Readiness.UNAVAILABLE if settings.model == NO_MODEL else Readiness.LOADING
        self.progress = 0.0
        self.segmenting = ThreadPoolExecutor(1, "vad")  # one thread serves every microphone
        self._settings = settings
        self._workers = min(_MAX_WORKERS, usable_cores())
        self._queue: FairQueue[Job] = FairQueue(
            settings.hearing_queue, lambda job: job.is_wanted(), self._workers
        )
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="hearing", daemon=True)
        if self.readiness is Readiness.LOADING:
            self._thread.start()

    @property
    def is_idle(self) -> bool:
        return self._queue.is_idle

    def offer(self, owner: Hashable, job: Job) -> bool:
        """False when there is no room."""
        offered_at = time.monotonic()

        def deliver(heard: Heard | None) -> None:
            VERDICT_SECONDS.observe(time.monotonic() - offered_at)
            VERDICTS.labels(heard.status.value if heard else "failed").inc()
            job.deliver(heard)

        is_taken = self._queue.offer(owner, replace(job, deliver=deliver))
        if not is_taken:
            VERDICTS.labels("busy").inc()
        return is_taken

    @property
    def waiting(self) -> int:
        """How many words are in the queue."""
        return self._queue.waiting

    def close(self) -> None:
        self._closed.set()
        self._queue.close()
        self.segmenting.shutdown(wait=False, cancel_futures=True)
        if self.readiness is Readiness.READY:
            self._thread.join(5)  # Python aborts if it exits in the middle of native code

    def _run(self) -> None:
        while not (recogniser := self._load()):
            if self._closed.wait(RETRY_SECONDS):
                return
        workers = [
            threading.Thread(target=self._work, args=[recogniser], name="hearing", daemon=True)
            for _ in range(self._workers)
        ]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join()

    def _work(self, recogniser: Recogniser) -> None:
        while job := self._queue.take():
            if not job.is_wanted():
                continue
            try:
                heard = recogniser.recognise(job.utterance, job.question)
            except Exception:  # a worker must survive any one job
                _log.exception("The recogniser failed.")
                heard = None
            job.deliver(heard)

    def _load(self) -> Recogniser | None:
        settings = self._settings
        try:
            folder = prepare(settings.model, settings.cache_dir, self._note_progress)
            recogniser = Recogniser(folder, settings.device)
            recogniser.warm_up()
        except Exception as error:
            _log.error("%s", error, exc_info=not isinstance(error, ModelError))
            self.readiness = Readiness.UNAVAILABLE
            return None
        self.readiness = Readiness.READY
        return recogniser

    def _note_progress(self, share: float) -> None:
        self.progress, self.readiness = share, Readiness.LOADING
