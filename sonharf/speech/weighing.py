"""How likely each entry is, against the others and against "none of them".

Scores are natural logarithms. The constants were tuned with `python -m benchmarks.hearing`.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from sonharf.speech.heard import Question
from sonharf.words.alphabet import Language, plain
from sonharf.words.dictionary import accepted_words
from sonharf.words.lists import WordList
from sonharf.words.sounds import sound_of

_SCORE_PER_LETTER = 0.5  # or short, frequent words would beat long, rare ones
REQUIRED_LETTER_SCORE = 3.0  # ln 20, since about one word in twenty starts with that letter
_FAMILIAR_SCORE = 1.0
_KNOWN_SCORE = 2.0  # for a word that this player has played before
_KNOWN_THRESHOLD = 0.1  # the probability that it needs by itself, so that a mumble gains nothing
_NO_WORD_SCORE = -1.5  # added to the probability that Whisper gives to a noise
# For a free reading that is not listed. If it is no Turkish word either, it is probably misspelt.
_UNLISTED_WORD_PENALTY, _NON_WORD_PENALTY, _UNLISTED_ENGLISH_PENALTY = 1.5, 3.5, 2.0
_MISSPELLING_PENALTY, _EDIT_PENALTY = 2.0, 2.0
_LETTERS_PER_EDIT, _MAX_NEAR_WORDS = 4, 40
_EARLIER_TRY_WEIGHT = 10.0  # no more, because a voice is often misheard the same way twice


@dataclass(frozen=True)
class Evidence:
    """The list search's entries with their scores, and Whisper's free reading."""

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
        return REQUIRED_LETTER_SCORE * is_expected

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
            others[free] = exp(score - _unlisted_penalty(free, words.language) + prior(free))
    chances = {
        word: chance * (1 + _EARLIER_TRY_WEIGHT * _earlier_chance(word, question))
        for word, chance in _by_sound(listed, words).items()
    }
    no_word = exp(_NO_WORD_SCORE) + 1 - evidence.chance_of_words
    rest = sum(others.values()) + no_word
    least = _KNOWN_THRESHOLD * (sum(chances.values()) + rest)
    for word, chance in chances.items():
        if chance >= least and _is_known(word, question):
            chances[word] *= exp(_KNOWN_SCORE)
    total = sum(chances.values()) + rest
    return Weighed(
        {word: chance / total for word, chance in chances.items()},
        {entry: chance / total for entry, chance in others.items()},
    )


def _unlisted_penalty(text: str, language: Language) -> float:
    if language is not Language.TURKISH:
        return _UNLISTED_ENGLISH_PENALTY
    return _UNLISTED_WORD_PENALTY if text in accepted_words() else _NON_WORD_PENALTY


def _is_known(word: str, question: Question) -> bool:
    """Only a legal move is favoured, so that a player's habits never cost them a turn."""
    twins = question.words.sounding_like(word)
    return any(twin in question.known and question.allows(twin) for twin in twins)


def _earlier_chance(word: str, question: Question) -> float:
    twins = question.words.sounding_like(word)
    chances = (each.candidates.get(twin, 0.0) for each in question.earlier for twin in twins)
    return max(chances, default=0.0)


def _by_sound(chances: Mapping[str, float], words: WordList) -> dict[str, float]:
    """Add up the spellings of each sound.

    Familiar words gain only at the cost of other listed words. The list's total stays the same, so
    a rare name is not refused for being rare.
    """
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
    """Listed words that Whisper may have misspelt so. A wrong diacritic is half an edit."""
    matches = process.extract(
        text,
        words.ranked,
        scorer=Levenshtein.distance,
        score_cutoff=len(text) // _LETTERS_PER_EDIT,
        limit=_MAX_NEAR_WORDS,
    )
    return [
        (word, (edits + Levenshtein.distance(plain(word), plain(text))) / 2)
        for word, edits, _ in matches
        if edits
    ]
