"""How likely each entry is, against the others and against "none of them".

Scores are natural logarithms. docs/hearing.md says how the constants were chosen.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from sonharf.speech.heard import Question
from sonharf.words.alphabet import plain
from sonharf.words.lists import WordList
from sonharf.words.sounds import sound_of

_SCORE_PER_LETTER = 0.5  # or short, frequent words would beat long, rare ones
_REQUIRED_LETTER_SCORE = 3.0  # about one word in twenty has it
_FAMILIAR_SCORE = 1.0
_UNLISTED_PENALTY = 2.0
_NO_WORD_SCORE = -1.5  # beside the chance that Whisper gives to a noise
_MISSPELLING_PENALTY, _EDIT_PENALTY = 2.0, 2.0
_LETTERS_AN_EDIT, _MAX_NEAR_WORDS = 4, 40
_EARLIER_TRY_WEIGHT = 10.0  # no more, because a voice is often misheard the same way twice


@dataclass(frozen=True)
class Evidence:
    """The held search's entries, and what Whisper wrote when left alone."""

    found: Mapping[str, float]
    free: str
    free_score: float
    chance_of_words: float


@dataclass(frozen=True)
class Weighed:
    """Probabilities. A sound's spellings are pooled under the likeliest of them."""

    listed: Mapping[str, float]
    others: Mapping[str, float]  # commands, fillers, and free readings that are not listed


def weigh(evidence: Evidence, question: Question) -> Weighed:
    words, free = question.words, evidence.free

    def prior(text: str) -> float:
        is_expected = text[0] == question.letter or text in question.commands
        return _REQUIRED_LETTER_SCORE * is_expected

    listed: dict[str, float] = defaultdict(float)
    others: dict[str, float] = {}
    for entry, score in evidence.found.items():
        score += _SCORE_PER_LETTER * len(entry)
        if entry in words.words:
            listed[entry] = exp(score + prior(entry))
        else:
            others[entry] = exp(score + prior(entry) * (entry in question.commands))
    if free:
        score = evidence.free_score + _SCORE_PER_LETTER * len(free)
        for word, edits in _near(free, words):
            listed[word] += exp(score - _MISSPELLING_PENALTY - _EDIT_PENALTY * edits + prior(word))
        if free not in evidence.found and not words.sounding_like(free):
            others[free] = exp(score - _UNLISTED_PENALTY + prior(free))
    chances = {
        word: chance * (1 + _EARLIER_TRY_WEIGHT * _earlier_chance(word, question))
        for word, chance in _by_sound(listed, words).items()
    }
    no_word = exp(_NO_WORD_SCORE) + 1 - evidence.chance_of_words
    total = sum(chances.values()) + sum(others.values()) + no_word
    return Weighed(
        {word: chance / total for word, chance in chances.items()},
        {entry: chance / total for entry, chance in others.items()},
    )


def _earlier_chance(word: str, question: Question) -> float:
    twins = question.words.sounding_like(word)
    chances = (each.candidates.get(twin, 0.0) for each in question.earlier for twin in twins)
    return max(chances, default=0.0)


def _by_sound(chances: Mapping[str, float], words: WordList) -> dict[str, float]:
    """Being familiar helps against other listed words only, so no rare name is refused for it."""
    weighted = {
        word: chance * exp(_FAMILIAR_SCORE * (word in words.familiar))
        for word, chance in chances.items()
    }
    scale = sum(chances.values()) / (sum(weighted.values()) or 1)
    twins = defaultdict(list)
    for word in weighted:
        twins[sound_of(word, words.language)].append(word)
    return {
        max(group, key=weighted.__getitem__): scale * sum(weighted[word] for word in group)
        for group in twins.values()
    }


def _near(text: str, words: WordList) -> list[tuple[str, float]]:
    """Whisper often hears a rare word well but misspells it. A lost dot or tail is half an edit."""
    matches = process.extract(
        text,
        words.ranked,
        scorer=Levenshtein.distance,
        score_cutoff=len(text) // _LETTERS_AN_EDIT,
        limit=_MAX_NEAR_WORDS,
    )
    return [
        (word, (edits + Levenshtein.distance(plain(word), plain(text))) / 2)
        for word, edits, _ in matches
        if edits
    ]
