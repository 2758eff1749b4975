"""Two ways of reading one clip: freely, and limited to a word list. They share decoder batches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from sonharf.speech.vocabulary import Indices, Vocabulary, WordTrie
from sonharf.speech.weighing import REQUIRED_LETTER_SCORE
from sonharf.speech.whisper import Decoding, Floats
from sonharf.words.alphabet import normalise

Step = tuple[int, int]  # a node, and the token to add to it

_MARGIN = 6.5  # a prefix this far behind the best word or prefix is given up
_SCORE_PER_LETTER = 0.5  # or short prefixes would push longer ones out of the beam


@dataclass(frozen=True)
class Point:
    """A node of the decoding, and the log-probabilities of the token after it."""

    node: int
    following: Floats


class Reader(Protocol):
    def steps(self) -> Sequence[Step]:
        """What it needs decoded next; nothing once it is done."""

    def take(self, points: Sequence[Point]) -> None: ...


def start(decoding: Decoding, vocabulary: Vocabulary) -> Point:
    """Return the point after Whisper's prompt, where the text begins."""
    steps = [(node - 1, token) for node, token in enumerate(vocabulary.prompt)]
    return Point(len(steps) - 1, decoding.add(steps)[-1])


def chance_of_words(beginning: Point, vocabulary: Vocabulary) -> float:
    """For a cough or a tune, Whisper would sooner begin with a bracket or a note."""
    return float(np.exp(_chance_of(vocabulary.plain, beginning)))


def read(decoding: Decoding, readers: Sequence[Reader], max_steps: int) -> None:
    """Run the readers side by side: a step costs little more for many tokens than for one."""
    for _ in range(max_steps):
        wanted = [reader.steps() for reader in readers]
        if not (batch := list(dict.fromkeys(step for steps in wanted for step in steps))):
            return
        first = len(decoding)
        points = {
            step: Point(first + row, following)
            for row, (step, following) in enumerate(zip(batch, decoding.add(batch), strict=True))
        }
        for reader, steps in zip(readers, wanted, strict=True):
            if steps:
                reader.take([points[step] for step in steps])


class ListSearch:
    """A beam search that can only spell listed words. `found` has their log-probabilities."""

    def __init__(
        self, lexicon: WordTrie, at: Point, ends: Indices, letter: str | None, beam: int
    ) -> None:
        self.found: dict[str, float] = {}
        self._lexicon, self._ends, self._letter, self._beam = lexicon, ends, letter, beam
        self._best = -np.inf
        self._open: list[tuple[str, float, Step]] = []
        self._expand([("", 0.0, at)])

    def steps(self) -> Sequence[Step]:
        return [step for *_, step in self._open]

    def take(self, points: Sequence[Point]) -> None:
        reached = [(*entry[:2], point) for entry, point in zip(self._open, points, strict=True)]
        for letters, score, point in reached:
            if word := self._lexicon.words.get(letters):
                whole = score + _chance_of(self._ends, point)
                self.found[word] = float(np.logaddexp(self.found.get(word, -np.inf), whole))
                self._best = max(self._best, self._beam_score(letters, whole))
        self._expand(reached)

    def _expand(self, reached: Sequence[tuple[str, float, Point]]) -> None:
        options = []
        for letters, score, point in reached:
            tokens, longer = self._lexicon.following(letters)
            scores = score + point.following[tokens]
            options += [
                (float(scores[index]), longer[index], (point.node, int(tokens[index])))
                for index in np.argsort(-scores)[: 4 * self._beam]
            ]
        # Tokenisations of the same letters add up, and only the likeliest is decoded further.
        merged: dict[str, tuple[float, Step]] = {}
        for score, letters, step in sorted(options, reverse=True):
            pooled, step = merged.get(letters, (-np.inf, step))
            merged[letters] = float(np.logaddexp(pooled, score)), step
        ranks = {
            letters: self._beam_score(letters, score) for letters, (score, _) in merged.items()
        }
        least = max([self._best, *ranks.values()]) - _MARGIN
        leading = sorted(ranks, key=ranks.__getitem__, reverse=True)[: self._beam]
        self._open = [(each, *merged[each]) for each in leading if ranks[each] > least]

    def _beam_score(self, letters: str, score: float) -> float:
        has_the_letter = letters[0] == self._letter
        return score + _SCORE_PER_LETTER * len(letters) + REQUIRED_LETTER_SCORE * has_the_letter


@dataclass(frozen=True)
class FreeWord:
    text: str
    score: float
    begins_at: Point


class FreeReading:
    """Greedy decoding with no list. Whisper can loop, so it stops after `max_words`."""

    def __init__(self, vocabulary: Vocabulary, at: Point, *, max_words: int) -> None:
        self.words: list[FreeWord] = []
        self._vocabulary, self._words_left = vocabulary, max_words
        self._word: FreeWord | None = None
        self._step: Step | None = None
        self.take([at])

    def steps(self) -> Sequence[Step]:
        return [self._step] if self._step else []

    def take(self, points: Sequence[Point]) -> None:
        (point,), vocabulary = points, self._vocabulary
        token = int(vocabulary.plain[point.following[vocabulary.plain].argmax()])
        is_stop = token in vocabulary.stops
        text, score = "" if is_stop else vocabulary.texts[token], float(point.following[token])
        self._step = None if token == vocabulary.end else (point.node, token)
        if self._word and (is_stop or text.startswith(" ")):
            self._close(self._word, _chance_of(vocabulary.word_ends, point))
        if self._word:
            self._word = FreeWord(
                self._word.text + text, self._word.score + score, self._word.begins_at
            )
        elif text:
            self._word = FreeWord(text, score, point)

    def _close(self, word: FreeWord, ending: float) -> None:
        text = normalise(word.text, self._vocabulary.language)
        if all(text != earlier.text for earlier in self.words):
            self.words.append(replace(word, text=text, score=word.score + ending))
        self._words_left -= 1
        if not self._words_left:
            self._step = None
        self._word = None


def _chance_of(tokens: Indices, point: Point) -> float:
    return float(np.log(np.exp(point.following[tokens]).sum() + 1e-30))
