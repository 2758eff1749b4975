"""What the hearing benchmark plays: which sound, against which list, with which letter."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.recordings import ROUGH, Recording, read_manifest
from benchmarks.scenes import BACKGROUNDS, Rooms, Scene
from sonharf.speech.audio import Samples
from sonharf.words.alphabet import Language

PARTS = ("clean", "scenes", "unlisted", "alone", "noise", "letter", "own", "words", "rough")

_LAST_LETTERS = "nnnaaeeerltmikzs"  # about as often as names end with them


@dataclass(frozen=True)
class Trial:
    part: str
    condition: str
    name: str
    word: str  # empty where nobody says one
    letter: str
    listed: tuple[str, str, tuple[str, ...], str]  # the arguments of `listener.listed`
    sound: Callable[[np.random.Generator], Samples]

    @property
    def key(self) -> str:
        return f"{self.listed[0]} {self.part} {self.condition} {self.name}"

    def request(self) -> dict[str, Any]:
        """A second try is the same recording in another draw of the scene."""
        random = np.random.default_rng(zlib.crc32(self.key.encode()))
        return {
            "samples": self.sound(random),
            "again": self.sound(random) if self.part in {"clean", "scenes"} else None,
            "list": self.listed,
            "letter": self.letter,
            "is_timed": self.part != "unlisted",
        }


class Trials:
    def __init__(self, manifests: Sequence[Path], language: Language, rooms: Rooms) -> None:
        read = [read_manifest(manifest, language) for manifest in manifests]
        self.clips = [clip for clips, _ in read for clip in clips]
        self._noises = [noise for _, noises in read for noise in noises]
        self._language, self._rooms = language.value, rooms
        self._words = tuple(sorted({clip.word for clip in self.clips}))

    def of(self, part: str, count: int) -> Iterator[Trial]:
        """At most `count` for each condition. A larger count only adds trials."""
        if part == "alone":
            for scene in BACKGROUNDS:
                sound = partial(self._rooms.background, scene)
                yield from (self._no_word(part, scene, str(n), sound) for n in range(count))
        elif part == "noise":
            for noise in self._noises[:count]:
                yield self._no_word(part, "noise", noise.path.name, partial(_spoilt, noise, None))
        else:
            scenes = [scene for scene in Scene if scene is not Scene.CLEAN]
            conditions: dict[str, Sequence[str]] = {"scenes": scenes, "rough": [*ROUGH]}
            for condition in conditions.get(part, ["clean"]):
                clips = Random(condition).sample(self.clips, len(self.clips))[:count]
                yield from (self._spoken(part, condition, clip) for clip in clips)

    def _spoken(self, part: str, condition: str, clip: Recording) -> Trial:
        word = clip.word
        kind = part if part in {"own", "words"} else "names"
        return Trial(
            part,
            condition,
            clip.path.name,
            word,
            other_letter(clip) if part == "letter" else word[0],
            (self._language, kind, self._words, word if part == "unlisted" else ""),
            partial(self._in_scene, clip, Scene(condition))
            if part == "scenes"
            else partial(_spoilt, clip, condition),
        )

    def _no_word(
        self, part: str, condition: str, name: str, sound: Callable[[np.random.Generator], Samples]
    ) -> Trial:
        letter = Random(name).choice(_LAST_LETTERS)
        return Trial(part, condition, name, "", letter, (self._language, "names", (), ""), sound)

    def _in_scene(self, clip: Recording, scene: Scene, random: np.random.Generator) -> Samples:
        return self._rooms.around(clip.samples, scene, random)


def other_letter(clip: Recording) -> str:
    return Random(clip.path.name).choice(_LAST_LETTERS.replace(clip.word[0], ""))


def _spoilt(clip: Recording, condition: str | None, _: np.random.Generator) -> Samples:
    return ROUGH[condition](clip.samples) if condition in ROUGH else clip.samples
