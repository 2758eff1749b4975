"""What the recogniser is asked, and what it answers."""

from dataclasses import dataclass
from enum import StrEnum

from sonharf.words.lists import WordList
from sonharf.words.sounds import Spoken


@dataclass(frozen=True)
class Question:
    """The letter makes some words likelier. It rules none out."""

    words: WordList
    letter: str | None = None


class Status(StrEnum):
    HEARD = "heard"
    UNSURE = "unsure"
    SILENCE = "silence"


@dataclass(frozen=True)
class Heard:
    """One breath. `said` has its listed words, in order, if there are any to rely on."""

    status: Status
    said: tuple[Spoken, ...] = ()
    best: str | None = None  # the best listed guess, however poor
    confidence: float = 0.0
    unlisted: Spoken | None = None  # what it sounded like, if clearly like no listed word
    aside: str = ""  # thinking aloud, such as "şey" or a bare letter
