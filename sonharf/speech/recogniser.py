"""From one utterance to a verdict. docs/hearing.md explains the method and its figures."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np

from sonharf.speech.audio import RATE, Samples
from sonharf.speech.declipping import declipped
from sonharf.speech.fillers import FILLERS
from sonharf.speech.heard import Heard, Question
from sonharf.speech.judging import Guess, judge_phrase, judge_word
from sonharf.speech.search import FreeReading, FreeWord, HeldSearch, chance_of_words, read, start
from sonharf.speech.vocabulary import Lexicon, Vocabulary
from sonharf.speech.weighing import Evidence, letter_prior
from sonharf.speech.whisper import Decoding, Whisper
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList, word_list

_MAX_SECONDS = 6
_PEAK = 0.5
_BEAM, _BEAM_IN_A_PHRASE = 12, 6
_STEPS, _STEPS_A_SECOND = 8, 4
_MARGIN_SECONDS, _QUICKEST_WORD_SECONDS = 0.5, 0.33
_NEEDS_NO_SECOND_LISTENING = 0.7
_SLOWER = 0.87


class Recogniser:
    """For one thread at a time."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        self.whisper = Whisper(folder, device)
        self._vocabularies: dict[Language, Vocabulary] = {}
        self._lexicons: WeakKeyDictionary[WordList, Lexicon] = WeakKeyDictionary()

    def warm_up(self, lists: Sequence[WordList] = ()) -> None:
        """So that the first player does not wait for what is built on first use."""
        hiss = np.random.default_rng(0).normal(0, 0.1, RATE // 2).astype(np.float32)
        self.whisper.on_short_window(hiss)
        for words in lists or [word_list(language) for language in Language]:
            self.recognise(hiss, Question(words))

    def recognise(self, samples: Samples, question: Question) -> Heard:
        clip = _levelled(declipped(samples[: _MAX_SECONDS * RATE]))
        seconds = len(clip) / RATE
        listen = partial(_Listening, self._lexicon(question.words), question, seconds)
        max_words = max(1, int((seconds - _MARGIN_SECONDS) / _QUICKEST_WORD_SECONDS))
        first = listen(self.whisper.on_whole_window(clip), max_words)
        whole = Guess([first.evidence], question)
        is_alone = len(first.free_words) <= 1
        if not is_alone and not whole.spans(first.free_words):
            parts = [Guess([each], question) for each in first.word_by_word()]
            if phrase := judge_phrase(parts, seconds):
                return phrase
        if whole.confidence < _NEEDS_NO_SECOND_LISTENING and not whole.is_noise:
            # Whisper's mistakes on a lone word change with small things, so it listens again.
            second = listen(self.whisper.on_short_window(_slower(clip)), 1)
            whole = Guess([first.evidence, second.evidence], question)
        return judge_word(whole, is_alone=is_alone)

    def _lexicon(self, words: WordList) -> Lexicon:
        language = words.language
        if language not in self._vocabularies:
            self._vocabularies[language] = Vocabulary(self.whisper.tokenizer, language)
        if words not in self._lexicons:
            entries = (*words.ranked, *FILLERS[language])
            self._lexicons[words] = Lexicon(entries, self._vocabularies[language])
        return self._lexicons[words]


class _Listening:
    """One pass of the encoder, read as a single entry and, on demand, word by word."""

    def __init__(
        self,
        lexicon: Lexicon,
        question: Question,
        seconds: float,
        decoding: Decoding,
        max_words: int,
    ) -> None:
        self._lexicon, self._prior = lexicon, partial(letter_prior, question)
        self._decoding, vocabulary = decoding, lexicon.vocabulary
        beginning = start(self._decoding, vocabulary)
        held = HeldSearch(lexicon, beginning, vocabulary.stops, self._prior, _BEAM)
        free = FreeReading(vocabulary, beginning, max_words=max_words)
        read(self._decoding, [held, free], _STEPS + int(seconds * _STEPS_A_SECOND))
        self.free_words: list[FreeWord] = free.words
        self.evidence = Evidence(
            held.found, next(iter(free.words), None), chance_of_words(beginning, vocabulary)
        )

    def word_by_word(self) -> list[Evidence]:
        """A search from where each free word begins, which may end where another word starts."""
        ends = self._lexicon.vocabulary.word_ends
        searches = [
            HeldSearch(self._lexicon, word.begins_at, ends, self._prior, _BEAM_IN_A_PHRASE)
            for word in self.free_words
        ]
        read(self._decoding, searches, _STEPS)
        return [
            Evidence(search.found, word, self.evidence.chance_of_words)
            for search, word in zip(searches, self.free_words, strict=True)
        ]


def _levelled(clip: Samples) -> Samples:
    return clip * np.float32(_PEAK / max(1e-4, float(np.abs(clip).max(initial=0))))


def _slower(clip: Samples) -> Samples:
    places = np.arange(len(clip))
    return np.asarray(np.interp(np.arange(0, len(clip) - 1, _SLOWER), places, clip), np.float32)
