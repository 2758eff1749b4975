"""Whatever the room's level does, a word well above it lies inside one utterance."""

import numpy as np
import pytest

from sonharf.speech.audio import RATE
from sonharf.speech.levels import Levels
from sonharf.speech.utterances import Segmenter
from tests.speech.sounds import CLEAR_NAMES, silence, spoken

BLOCK = 512
TALK = "bir varmış bir yokmuş evvel zaman içinde kalbur saman içinde"


def television(random, length, word_at):
    """It starts, pauses or changes its level around the word, and stays 14 dB or more below it."""
    talk = np.resize(np.roll(spoken(TALK), random.integers(3 * RATE)), length)
    changes = np.clip(word_at + random.integers(-2 * RATE, RATE, size=2), 0, length)
    gains = [random.choice(each) for each in ([0, 0, 0.03, 0.2], [0, 0.1, 0.2], [0.1, 0.14, 0.2])]
    return talk * np.repeat(gains, np.diff([0, *sorted(changes), length])).astype(np.float32)


def stretches_sent(sound):
    """As the page's gate does: blocks above the room, with 12 before them and 20 after."""
    loudness = np.sqrt(np.square(sound.reshape(-1, BLOCK)).mean(axis=1))
    is_sent = np.zeros(len(loudness) + 1, bool)
    for index, each in enumerate(loudness):
        if each > max(0.0008, 2.2 * loudness[max(0, index - 90) : index + 1].min()):
            is_sent[max(0, index - 12) : min(index + 21, len(loudness))] = True
    return np.flatnonzero(np.diff(is_sent, prepend=False)).reshape(-1, 2) * BLOCK


def scene(seed):
    """Return the utterances, and when the word's loud part begins and ends."""
    random = np.random.default_rng(seed)
    word, start = spoken(random.choice(CLEAR_NAMES)), int(random.uniform(0.1, 5) * RATE)
    length = (start + 3 * RATE) // BLOCK * BLOCK
    sound = television(random, length, start) + random.normal(0, 1e-4, length).astype(np.float32)
    sound[start : start + len(word)] += word
    levels, found = Levels(), []
    segmenter = Segmenter(levels)
    for first, last in stretches_sent(sound) if seed % 2 else [(0, length)]:
        found += segmenter.feed(sound[first:last], first / RATE)
        levels.note_quiet()
        found += segmenter.flush()
    loud = np.flatnonzero(np.abs(word) > np.abs(word).max() / 2)
    return found, (start + loud[0]) / RATE, (start + loud[-1]) / RATE


@pytest.mark.parametrize("seed", range(60))
def test_a_word_well_above_the_room_lies_inside_one_utterance(seed):
    found, begins, ends = scene(seed)
    assert [each for each in found if each.began_at - 0.1 <= begins and ends <= each.ended_at + 0.1]


@pytest.mark.parametrize("at", [3.2, 3.5, 3.8])
def test_the_limit_on_length_does_not_cut_a_word_in_two(at):
    word, sound = spoken("Mustafa"), np.resize(spoken(TALK), 6 * RATE) * np.float32(0.4)
    sound[int(at * RATE) :][: len(word)] += word
    found = [*Segmenter().feed(np.concatenate([sound, silence(1)]), 0)]
    assert [each for each in found if each.began_at < at + 0.15 and each.ended_at > at + 0.7]


def test_a_word_that_is_ended_early_leaves_no_second_utterance():
    segmenter, found = Segmenter(), []
    sound = np.concatenate([silence(0.5), spoken("Kubilay"), silence(1)])
    for start in range(0, len(sound), BLOCK):
        found += segmenter.feed(sound[start : start + BLOCK], start / RATE)
        found += segmenter.flush() if segmenter.likely else []
    assert len(found) == 1
