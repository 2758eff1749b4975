"""A whole recording, heard the way a turn is: cut into utterances, each of them recognised."""

from dataclasses import dataclass

import numpy as np

from sonharf.speech.audio import RATE, Samples
from sonharf.speech.heard import Question, Status
from sonharf.speech.recogniser import Recogniser
from sonharf.speech.utterances import Segmenter

_MARGIN = np.zeros(RATE // 3, np.float32)  # a microphone is open before the word and after it


@dataclass(frozen=True)
class Verdict:
    status: Status
    word: str | None = None
    best: str | None = None
    confidence: float = 0.0
    would_lose: bool = False  # under Classic rules


def hear_clip(recogniser: Recogniser, samples: Samples, question: Question) -> Verdict:
    """The first word with the required letter, or else the first word, or else the best guess."""
    segmenter = Segmenter()
    utterances = [*segmenter.feed(np.concatenate([_MARGIN, samples, _MARGIN]), 0)]
    others, guesses = [], [Verdict(Status.SILENCE)]
    for utterance in (*utterances, *segmenter.flush()):
        heard = recogniser.recognise(utterance.samples, question)
        for spoken in heard.said:
            for word in question.words.heard_as(spoken.word):
                if word.startswith(question.letter or ""):
                    return Verdict(Status.HEARD, word, word, heard.confidence)
                others.append(Verdict(Status.HEARD, word, word, heard.confidence, spoken.certain))
        best = heard.best and question.words.heard_as(heard.best)[0]
        would_lose = bool(heard.unlisted and heard.unlisted.certain)
        guesses.append(Verdict(heard.status, None, best, heard.confidence, would_lose))
    return others[0] if others else max(guesses, key=_worth)


def _worth(guess: Verdict) -> tuple[bool, bool, float]:
    return guess.status is Status.UNSURE, guess.best is not None, guess.confidence
