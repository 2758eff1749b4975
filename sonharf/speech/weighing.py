"""How likely each listed word is, against the others and against "none of them".

Scores are natural logarithms. docs/hearing.md says how the constants were chosen.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from sonharf.speech.heard import Question
from sonharf.speech.search import FreeWord
from sonharf.words.alphabet import plain
from sonharf.words.sounds import sound_of

_A_LETTER = 0.4  # or short, frequent words would beat long, rare ones
_REQUIRED_LETTER = 3.0  # about one word in twenty has it
_FAMILIAR = 1.0
_UNLISTED = -2.5
_NO_WORD = -2.7  # beside the chance that Whisper gives to a noise
_MISSPELT, _AN_EDIT, _MAX_EDITS = -2.0, -2.0, 3


@dataclass(frozen=True)
class Evidence:
    """One listening: the held search's words, and what Whisper wrote when left alone."""

    found: Mapping[str, float]
    free: FreeWord | None
    chance_of_words: float


@dataclass(frozen=True)
class Weighed:
    best: str | None
    confidence: float
    other: str  # the likeliest reading that is not on the list, which may be a filler
    other_confidence: float


def letter_prior(question: Question, letters: str) -> float:
    return _REQUIRED_LETTER if letters[0] == question.letter else 0.0


def weigh(listenings: Sequence[Evidence], question: Question) -> Weighed:
    words = question.words
    listed: dict[str, list[float]] = defaultdict(list)
    unlisted: dict[str, list[float]] = defaultdict(list)
    for evidence in listenings:
        for word, score in evidence.found.items():
            if word in words.words:
                listed[word].append(score + _A_LETTER * len(word) + letter_prior(question, word))
            else:
                unlisted[word].append(score + _A_LETTER * len(word))
        if not (free := evidence.free):
            continue
        score = free.score + _A_LETTER * len(free.text)
        for word, edits in _near(free.text, words.ranked):
            listed[word].append(score + _MISSPELT + _AN_EDIT * edits + letter_prior(question, word))
        if free.text not in evidence.found and not words.sounding_like(free.text):
            unlisted[free.text].append(score + _UNLISTED + letter_prior(question, free.text))
    chances, others = _pooled(listed), _pooled(unlisted)
    no_word = sum(np.exp(_NO_WORD) + 1 - evidence.chance_of_words for evidence in listenings)
    total = sum(chances.values()) + sum(others.values()) + no_word
    other = max(others, key=others.__getitem__, default="")
    best, share = _best_sound(chances, question)
    confidence = share * sum(chances.values()) / total
    return Weighed(best, float(confidence), other, float(others.get(other, 0) / total))


def _best_sound(chances: Mapping[str, float], question: Question) -> tuple[str | None, float]:
    """The likeliest word, and the share that all its spellings have among the listed ones.

    Being familiar helps a word against other listed words only, so no rare name is refused for it.
    """
    words = question.words
    by_sound: dict[str, dict[str, float]] = defaultdict(dict)
    for word, chance in chances.items():
        weight = np.exp(_FAMILIAR * (word in words.familiar))
        by_sound[sound_of(word, words.language)][word] = chance * weight
    if not (total := sum(sum(twins.values()) for twins in by_sound.values())):
        return None, 0.0
    twins = max(by_sound.values(), key=lambda twins: sum(twins.values()))
    return max(twins, key=twins.__getitem__), sum(twins.values()) / total


def _near(text: str, words: Sequence[str]) -> list[tuple[str, float]]:
    """Whisper often hears a rare word well but misspells it. A lost dot or tail is half an edit."""
    matches = process.extract(
        text, words, scorer=Levenshtein.distance, score_cutoff=_MAX_EDITS, limit=40
    )
    return [
        (word, (edits + Levenshtein.distance(plain(word), plain(text))) / 2)
        for word, edits, _ in matches
        if edits
    ]


def _pooled(scores: Mapping[str, Iterable[float]]) -> dict[str, float]:
    return {word: float(sum(map(np.exp, each))) for word, each in scores.items()}
