"""From one utterance to a verdict. docs/hearing.md explains the method and its figures."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np

from sonharf.speech import weighing
from sonharf.speech.audio import RATE, Samples
from sonharf.speech.fillers import FILLERS
from sonharf.speech.heard import Heard, Question
from sonharf.speech.search import FreeReading, FreeWord, HeldSearch, read, start
from sonharf.speech.vocabulary import Lexicon, Vocabulary
from sonharf.speech.whisper import Decoding, Whisper
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList, word_list

WINDOW_SECONDS = 6

_PEAK = 0.5
_BEAM, _BEAM_IN_A_PHRASE = 16, 6
_STEPS, _STEPS_A_SECOND = 8, 4
_MAX_WORDS = 5
_PHRASE_SECONDS = 1.1  # with its margins; anything shorter is one word


class Recogniser:
    """For one thread at a time."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        self.whisper = Whisper(folder, device)
        self._vocabularies: dict[Language, Vocabulary] = {}
        self._lexicons: WeakKeyDictionary[WordList, Lexicon] = WeakKeyDictionary()

    def warm_up(self, lists: Sequence[WordList] = ()) -> None:
        """So that the first player does not wait for what is built on first use."""
        hiss = np.random.default_rng(0).normal(0, 0.1, RATE // 2).astype(np.float32)
        for words in lists or [word_list(language) for language in Language]:
            self.recognise(hiss, Question(words))

    def recognise(self, samples: Samples, question: Question) -> Heard:
        lexicon = self._lexicon(question.words)
        vocabulary, seconds = lexicon.vocabulary, len(samples) / RATE
        decoding = self.whisper.listen(_window(samples))
        beginning = start(decoding, vocabulary)
        prior = partial(weighing.letter_prior, question)
        held = HeldSearch(lexicon, beginning, vocabulary.stops, prior, _BEAM)
        may_be_phrase = seconds > _PHRASE_SECONDS
        free = FreeReading(vocabulary, beginning, max_words=_MAX_WORDS if may_be_phrase else 1)
        read(decoding, [held, free], _STEPS + int(seconds * _STEPS_A_SECOND))
        whole = weighing.weigh(held.found, free.words[:1], question)
        if len(free.words) < 2:
            return whole
        return _hear_phrase(decoding, lexicon, free.words, question, whole)

    def _lexicon(self, words: WordList) -> Lexicon:
        language = words.language
        if language not in self._vocabularies:
            self._vocabularies[language] = Vocabulary(self.whisper.tokenizer, language)
        if words not in self._lexicons:
            entries = (*words.ranked, *FILLERS[language])
            self._lexicons[words] = Lexicon(entries, self._vocabularies[language])
        return self._lexicons[words]


def _hear_phrase(
    decoding: Decoding, lexicon: Lexicon, free: Sequence[FreeWord], question: Question, whole: Heard
) -> Heard:
    return whole


def _window(samples: Samples) -> Samples:
    """At one level, and padded with silence, but far short of Whisper's usual 30 seconds."""
    window = np.zeros(WINDOW_SECONDS * RATE, np.float32)
    clip = samples[: len(window)]
    window[: len(clip)] = clip * (_PEAK / max(1e-4, float(np.abs(clip).max(initial=0))))
    return window
