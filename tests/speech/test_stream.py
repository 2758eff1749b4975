"""From sound to verdicts, with a recogniser that the test answers for."""

import queue
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.levels import Levels
from sonharf.speech.stream import UtteranceStream
from sonharf.words.sounds import Spoken
from tests.games.chain.games import NAMES
from tests.speech.sounds import silence, spoken


class Microphone:
    def __init__(self, pool):
        self.jobs, self._pool = queue.Queue(), pool
        hearing = SimpleNamespace(segmenting=pool, offer=lambda _, job: not self.jobs.put(job))
        self.stream = UtteranceStream(hearing, Levels(), Question(NAMES, "k"), lambda: None)

    def hear(self, *sounds, at=0):
        self.stream.take(at, np.concatenate(sounds))
        return self.verdicts()

    def verdicts(self):
        self._pool.submit(lambda: None).result()  # the segmenter has caught up
        return [verdict.result for verdict in self.stream.report().verdicts]


@pytest.fixture
def microphone():
    with ThreadPoolExecutor(1) as pool:
        yield Microphone(pool)


def heard(word, **fields):
    return Heard(Status.HEARD, (Spoken(word, certain=True),), **fields)


@pytest.mark.parametrize("is_complete", [True, False])
def test_only_a_complete_word_has_its_verdict_before_the_pause_is_over(microphone, is_complete):
    result = heard("kubilay", is_complete=is_complete)
    microphone.hear(spoken("Kubilay"), silence(0.22))
    microphone.jobs.get_nowait().deliver(result)
    early, late = microphone.verdicts(), microphone.hear(silence(1), at=1)
    assert (early, late) == (([result], []) if is_complete else ([], [result]))
    assert microphone.jobs.empty()


def test_verdicts_keep_the_order_of_speaking(microphone):
    microphone.hear(spoken("Kubilay"), silence(0.6), spoken("Kemal"), silence(0.6))
    first, second = microphone.jobs.get_nowait(), microphone.jobs.get_nowait()
    second.deliver(heard("kemal"))
    assert microphone.verdicts() == []
    first.deliver(heard("kubilay"))
    assert microphone.verdicts() == [heard("kubilay"), heard("kemal")]
