"""A whole recording, heard the way a turn is: cut into utterances, each of them recognised."""

from dataclasses import dataclass, replace

import numpy as np

from sonharf.speech.audio import RATE, Samples
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.recogniser import Recogniser
from sonharf.speech.utterances import Segmenter, Utterance

_MARGIN = np.zeros(RATE // 3, np.float32)  # a microphone is open before the word and after it


@dataclass(frozen=True)
class ClipVerdict:
    status: Status
    word: str | None = None
    best: str | None = None
    confidence: float = 0.0
    would_lose: bool = False  # under Classic rules
    ask: str | None = None
    tries: tuple[Heard, ...] = ()  # for `Question.earlier`


def utterances_in(samples: Samples) -> list[Utterance]:
    """The loudest voice of a recording is taken to be the player's."""
    segmenter = Segmenter()
    found = [*segmenter.feed(np.concatenate([_MARGIN, samples, _MARGIN]), 0), *segmenter.flush()]
    loudest = max((each.level for each in found), default=0.0)
    return [
        replace(each, room=replace(each.room, player=loudest)) if each.is_fainter(loudest) else each
        for each in found
    ]


def hear_clip(recogniser: Recogniser, samples: Samples, question: Question) -> ClipVerdict:
    """Return the first word with the required letter, or else the first word, or the best guess."""
    others, guesses = [], [ClipVerdict(Status.SILENCE)]
    for utterance in utterances_in(samples):
        heard = recogniser.recognise(utterance, question)
        for spoken in heard.said:
            for word in question.words.heard_as(spoken.word):
                if word.startswith(question.letter or ""):
                    return ClipVerdict(Status.HEARD, word, word, heard.confidence)
                others.append(
                    ClipVerdict(Status.HEARD, word, word, heard.confidence, spoken.certain)
                )
        best = heard.best and question.words.heard_as(heard.best)[0]
        would_lose = bool(heard.unlisted and heard.unlisted.certain)
        guesses.append(
            ClipVerdict(heard.status, None, best, heard.confidence, would_lose, heard.ask, (heard,))
        )
    return others[0] if others else max(guesses, key=_worth)


def _worth(guess: ClipVerdict) -> tuple[bool, bool, bool, float]:
    is_speech = guess.status is not Status.SILENCE
    return guess.status is Status.UNSURE, is_speech, guess.best is not None, guess.confidence
