"""A player in front of a television, up to the recogniser's queue."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from sonharf.speech.audio import RATE
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.levels import Levels
from sonharf.speech.stream import UtteranceStream
from sonharf.speech.utterances import Segmenter
from sonharf.words.sounds import Spoken
from tests.games.chain.games import NAMES
from tests.speech.sounds import silence, spoken


def television(level, seconds=8):
    talk = spoken("bir varmış bir yokmuş evvel zaman içinde kalbur saman içinde")
    return np.resize(talk, seconds * RATE) * np.float32(level)


def listen(sound, levels):
    """Return the jobs for a busy recogniser, which hears Mustafa, and all verdicts."""
    jobs = []

    def offer(_, job):
        jobs.append(job)
        job.deliver(Heard(Status.HEARD, (Spoken("mustafa", certain=True),)))
        return True

    with ThreadPoolExecutor(1) as pool:
        hearing = SimpleNamespace(segmenting=pool, is_idle=False, offer=offer)
        listening = UtteranceStream(hearing, levels, Question(NAMES, "m"), lambda: None)
        listening.take(0, np.concatenate([sound, silence(1)]))
    return jobs, [verdict.result for verdict in listening.report().verdicts]


def test_talk_does_not_keep_a_word_waiting():
    word, sound = spoken("Mustafa"), television(0.15)
    sound[3 * RATE : 3 * RATE + len(word)] += word
    ends = 3 + len(word) / RATE
    (*_, utterance) = Segmenter().feed(sound[: int((ends + 0.45) * RATE)], 0)
    assert (utterance.began_at, utterance.ended_at) == pytest.approx((3, ends), abs=0.2)
    assert not utterance.is_background


def test_talk_that_is_fainter_than_the_player_stays_out_of_the_queue():
    levels = Levels()
    assert len(listen(spoken("Mustafa"), levels)[0]) == 1
    jobs, verdicts = listen(television(0.1), levels)
    assert (jobs, set(verdicts)) == ([], {Heard(Status.TALK)})
    assert len(listen(spoken("Mustafa") * np.float32(0.6), levels)[0]) == 1


def test_talk_as_loud_as_a_player_makes_the_room_too_loud():
    *_, last = Segmenter().feed(np.concatenate([television(1), silence(1)]), 0)
    assert (last.is_background, last.is_too_loud) == (True, True)


def test_what_is_said_with_the_button_held_is_never_background():
    levels = Levels()
    listen(spoken("Mustafa"), levels)
    levels.is_held = True
    assert len(listen(spoken("Mustafa") * np.float32(0.1), levels)[0]) == 1
