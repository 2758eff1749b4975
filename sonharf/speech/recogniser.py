"""From one utterance to a verdict. docs/hearing.md explains the method and its figures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np

from sonharf.speech.audio import RATE, levelled
from sonharf.speech.declipping import declipped
from sonharf.speech.early_ending import is_complete
from sonharf.speech.fillers import FILLERS
from sonharf.speech.folding import WIDTH_OF_SMALL
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.judging import (
    Candidate,
    judge_background,
    judge_faint,
    judge_phrase,
    judge_word,
)
from sonharf.speech.reading import Transcript
from sonharf.speech.search import FreeWord
from sonharf.speech.utterances import Utterance
from sonharf.speech.vocabulary import Vocabulary, WordTrie
from sonharf.speech.whisper import Whisper
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList, word_list

_MAX_SECONDS = 6
_MARGIN_SECONDS, _QUICKEST_WORD_SECONDS = 0.45, 0.33
_SENTENCE_SECONDS = 1.7
_MURMUR_SECONDS = 2.8  # longer than any one word, even with its echo


def unheard(utterance: Utterance) -> Heard:
    """Return the verdict on background talk that is not listened to."""
    return Heard(Status.TALK, is_too_loud=utterance.is_too_loud)


class Recogniser:
    """Several threads may call it at once."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        self.whisper = Whisper(folder, device)
        self._candidate = partial(Candidate, is_weak_model=self.whisper.width < WIDTH_OF_SMALL)
        self._vocabularies: dict[Language, Vocabulary] = {}
        self._lexicons: WeakKeyDictionary[WordList, dict[tuple[str, ...], WordTrie]]
        self._lexicons = WeakKeyDictionary()

    def warm_up(self, lists: Sequence[WordList] = ()) -> None:
        """Fill the caches, so that the first player does not wait for them."""
        hiss = np.random.default_rng(0).normal(0, 0.1, RATE // 2).astype(np.float32)
        for words in lists or [word_list(language) for language in Language]:
            self.recognise(Utterance(hiss), Question(words))

    def recognise(self, utterance: Utterance, question: Question) -> Heard:
        if not utterance.may_be_an_answer:
            return unheard(utterance)
        heard = self._judged(utterance, question)
        is_the_player = not (utterance.is_background or utterance.is_faint)
        if is_the_player and _is_a_miss(heard) and utterance.core is not None:
            retried = self._judged(replace(utterance, samples=utterance.core), question)
            if any(question.allows(each.word) for each in retried.said):
                heard = retried.doubted()
        heard = judge_faint(heard) if utterance.is_faint else heard
        return replace(
            heard,
            is_too_loud=utterance.is_too_loud and heard.status != Status.HEARD,
            is_complete=is_complete(heard, question, self.lexicon(question)),
        )

    def lexicon(self, question: Question) -> WordTrie:
        words, language = question.words, question.words.language
        if language not in self._vocabularies:
            self._vocabularies[language] = Vocabulary(self.whisper.tokenizer, language)
        lexicons = self._lexicons.setdefault(words, {})
        if question.commands not in lexicons:
            entries = (*words.ranked, *question.commands, *FILLERS[language])
            lexicons[question.commands] = WordTrie(entries, self._vocabularies[language])
        return lexicons[question.commands]

    def _judged(self, utterance: Utterance, question: Question) -> Heard:
        clip = levelled(declipped(utterance.samples[: _MAX_SECONDS * RATE]))
        seconds, lexicon = len(clip) / RATE, self.lexicon(question)
        max_words = max(1, int((seconds - _MARGIN_SECONDS) / _QUICKEST_WORD_SECONDS))
        reading = Transcript(self.whisper.decoding(clip), lexicon, question.letter, max_words)
        whole = self._candidate(reading.evidence, question)
        is_alone = len(reading.free_words) <= 1
        if utterance.is_background:
            return judge_background(whole, is_alone=is_alone)
        if not is_alone and not _spans(whole, reading.free_words):
            parts = [self._candidate(each, question) for each in reading.word_by_word()]
            phrase = judge_phrase(_without_second_halves(parts, reading.free_words))
            # Two short words are often one that Whisper has cut in half.
            if phrase.status is not Status.TALK or len(parts) > 2 or seconds > _SENTENCE_SECONDS:
                return phrase
        if seconds > _MURMUR_SECONDS and not (whole.spoken or whole.command or whole.aside):
            return Heard(Status.SILENCE if whole.is_noise else Status.TALK)
        is_one_command = bool(whole.command) and (is_alone or _spans(whole, reading.free_words))
        return judge_word(whole, is_alone=is_alone or is_one_command)


def _is_a_miss(heard: Heard) -> bool:
    return heard.status in {Status.UNSURE, Status.TALK} and not (heard.unlisted or heard.aside)


def _without_second_halves(parts: Sequence[Candidate], free: Sequence[FreeWord]) -> list[Candidate]:
    """In "şey uğur böceği", the entry that is found at "uğur" explains "böceği" too."""
    return [
        part
        for index, part in enumerate(parts)
        if not (index and _spans(parts[index - 1], free[index - 1 :]))
    ]


def _spans(guess: Candidate, free: Sequence[FreeWord]) -> bool:
    """Whether it is one entry that Whisper wrote as several: "Güney Kore", "On duras"."""
    entry = guess.command or (guess.word if guess.spoken else "")
    return bool(entry) and len(entry) >= len(free[0].text) + len(free[1].text) - 1
