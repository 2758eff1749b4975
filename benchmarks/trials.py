"""What the hearing benchmark plays: which sound, against which list, with which letter."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.recordings import ROUGH, Recording, read_manifest
from benchmarks.scenes import BACKGROUNDS, Rooms, Scene, known_times
from sonharf.speech.audio import Samples
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list

PARTS = ("listed", "unlisted", "letter", "alone", "noise", "own", "words")
CLEAN = "clean"
CONDITIONS = (CLEAN, *Scene, *ROUGH)

_LAST_LETTERS = "nnnaaeeerltmikzs"  # about as often as names end with them
_HISTORY_SIZE = 150


class Variant(StrEnum):
    """Ways of hearing the same sound, which the report shows side by side."""

    PLAIN = "plain"
    CUT = "cut"  # the word is cut out at its known times, with no segmenter
    NEW = "new"  # the player has played 150 familiar names, but not this word
    KNOWN = "known"  # the player has played this word too


@dataclass(frozen=True)
class Trial:
    part: str
    condition: str
    name: str
    clip: Recording | None  # None where nobody says a word
    letter: str
    listed: tuple[str, str, tuple[str, ...], str]  # the arguments of `listener.listed`
    sound: Callable[[np.random.Generator], Samples]

    @property
    def word(self) -> str:
        return self.clip.word if self.clip else ""

    @property
    def language(self) -> Language:
        return Language(self.listed[0])

    @property
    def key(self) -> str:
        return f"{self.language} {self.part} {self.condition} {self.name}"

    def request(self, variant: Variant) -> dict[str, Any]:
        """A second try is the same recording in another draw of the scene."""
        random = np.random.default_rng(zlib.crc32(f"{self.condition} {self.name}".encode()))
        samples = self.sound(random)
        is_cut = variant is Variant.CUT and self.condition in set(Scene)
        has_second_try = variant is Variant.PLAIN and self.part == "listed"
        return {
            "samples": samples[known_times(self.clip.samples)] if is_cut and self.clip else samples,
            "is_cut": is_cut and bool(self.clip),
            "again": self.sound(random) if has_second_try else None,
            "list": self.listed,
            "question": {"letter": self.letter} | self._history(variant),
            "is_timed": self.part != "unlisted",
        }

    def _history(self, variant: Variant) -> dict[str, frozenset[str]]:
        if variant not in {Variant.NEW, Variant.KNOWN}:
            return {}
        familiar = sorted(word_list(self.language).familiar - {self.word})
        names = Random(self.name).sample(familiar, _HISTORY_SIZE)
        return {"known": frozenset([*names, self.word] if variant is Variant.KNOWN else names)}


class Trials:
    def __init__(self, manifests: Sequence[Path], language: Language, rooms: Rooms) -> None:
        read = [read_manifest(manifest, language) for manifest in manifests]
        self.clips = [clip for clips, _ in read for clip in clips]
        self._noises = [noise for _, noises in read for noise in noises]
        self._language, self._rooms = language.value, rooms
        self._words = tuple(sorted({clip.word for clip in self.clips}))

    def of(self, part: str, conditions: Sequence[str], count: int) -> Iterator[Trial]:
        """The same `count` clips in each condition. A larger count only adds trials."""
        if part == "alone":
            for scene in (scene for scene in BACKGROUNDS if scene in conditions):
                sound = partial(self._rooms.background, scene)
                yield from (self._no_word(part, scene, str(n), sound) for n in range(count))
        elif part == "noise":
            for noise in self._noises[:count]:
                sound = partial(self._sound, noise, CLEAN)
                yield self._no_word(part, CLEAN, noise.path.name, sound)
        else:
            clips = Random(0).sample(self.clips, len(self.clips))[:count]
            yield from (self._spoken(part, each, clip) for each in conditions for clip in clips)

    def _spoken(self, part: str, condition: str, clip: Recording) -> Trial:
        word = clip.word
        kind = part if part in {"own", "words"} else "names"
        added, left_out = self._words, ""
        if part == "unlisted":
            is_a_name = word_list(Language(self._language)).sounding_like(word)
            added, left_out = (), word if is_a_name else ""
        return Trial(
            part,
            condition,
            clip.path.name,
            clip,
            _other_letter(clip) if part == "letter" else word[0],
            (self._language, kind, added, left_out),
            partial(self._sound, clip, condition),
        )

    def _no_word(
        self, part: str, condition: str, name: str, sound: Callable[[np.random.Generator], Samples]
    ) -> Trial:
        letter = Random(name).choice(_LAST_LETTERS)
        return Trial(part, condition, name, None, letter, (self._language, "names", (), ""), sound)

    def _sound(self, clip: Recording, condition: str, random: np.random.Generator) -> Samples:
        if condition == CLEAN:
            return clip.samples
        if condition in ROUGH:
            return ROUGH[condition](clip.samples)
        return self._rooms.around(clip.samples, Scene(condition), random)


def _other_letter(clip: Recording) -> str:
    """The word's second letter is the hardest: "Demir" on E is close to "Emir"."""
    return next(letter for letter in clip.word[1:] + "ae" if letter not in {clip.word[0], "ğ", " "})
