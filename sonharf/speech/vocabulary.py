"""Whisper's tokens as letters, and the ways in which they can spell a word list."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sonharf.words.alphabet import Language, normalise

Indices = NDArray[np.intp]

_LETTERS = re.compile(r"[ '’-]?[^\W_]+")
_PUNCTUATION = re.compile(r"[.,!?…:;\"]+")
_LONGEST_TOKEN = 16
# Whisper writes a lone Turkish word in English spelling now and then.
_ENGLISH_SPELLINGS = {"sh": "ş", "ch": "ç", "w": "v", "ck": "k", "q": "k", "x": "ks", "ph": "f"}


class Vocabulary:
    def __init__(self, tokenizer: Any, language: Language) -> None:
        self.language = language
        self.end: int = tokenizer.token_to_id("<|endoftext|>")
        opening = ("startoftranscript", language.value, "transcribe", "notimestamps")
        self.prompt: list[int] = [tokenizer.token_to_id(f"<|{name}|>") for name in opening]
        self.texts: list[str] = tokenizer.decode_batch([[token] for token in range(self.end)])
        by_letters: dict[str, list[int]] = defaultdict(list)
        stops = [self.end]
        starts: list[int] = []
        pieces: list[int] = []
        for token, text in enumerate(self.texts):
            if _PUNCTUATION.fullmatch(text):
                stops.append(token)
            elif _LETTERS.fullmatch(text):
                (starts if text[0] == " " else pieces).append(token)
                for letters in _readings(text, language):
                    by_letters[letters].append(token)
        # As tuples, which the garbage collector need not walk again and again.
        self.by_letters = {letters: tuple(tokens) for letters, tokens in by_letters.items()}
        self.stops: Indices = np.array(stops)
        self.word_ends: Indices = np.array([*stops, *starts])  # within a sentence
        # What free decoding may write: no brackets, notes or halves of a character.
        self.plain: Indices = np.array([*stops, *starts, *pieces])


class WordTrie:
    """A word list by its letters, so that any way of cutting a word into tokens is found."""

    def __init__(self, words: Iterable[str], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.words: dict[str, str] = {}
        for word in words:
            self.words.setdefault(word.replace(" ", ""), word)
        self._sorted = sorted(self.words)
        self.following = lru_cache(maxsize=4096)(self._following)

    def begins_a_longer_entry(self, word: str) -> bool:
        """As "ali" begins "alican" and "ali rıza"."""
        letters = word.replace(" ", "")
        return any(entry != letters for entry in self._starting_with(letters))

    def _starting_with(self, prefix: str) -> list[str]:
        first, last = (bisect_left(self._sorted, edge) for edge in (prefix, prefix + "\U0010ffff"))
        return self._sorted[first:last]

    def _following(self, prefix: str) -> tuple[Indices, list[str]]:
        """The tokens that lead on toward some word, and the prefix that each one makes."""
        longer = {
            word[:length]
            for word in self._starting_with(prefix)
            for length in range(len(prefix) + 1, min(len(word), len(prefix) + _LONGEST_TOKEN) + 1)
        }
        steps = [
            (token, letters)
            for letters in sorted(longer)
            for token in self.vocabulary.by_letters.get(letters[len(prefix) :], ())
        ]
        return np.array([token for token, _ in steps], np.intp), [letters for _, letters in steps]


def _readings(text: str, language: Language) -> set[str]:
    readings = {normalise(text, language), normalise(text.replace("I", "i"), language)}
    if language is Language.TURKISH:
        for letters in tuple(readings):
            for english, turkish in _ENGLISH_SPELLINGS.items():
                letters = letters.replace(english, turkish)
            readings.add(letters)
    return readings - {""}
