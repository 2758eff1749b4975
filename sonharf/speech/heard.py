"""What the recogniser is asked, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from sonharf.words.lists import WordList
from sonharf.words.sounds import Spoken


class Status(StrEnum):
    HEARD = "heard"  # a listed word or a command
    UNSURE = "unsure"  # the player said something, and deserves another try
    TALK = "talk"  # speech that is not meant for the game; it uses up nothing
    SILENCE = "silence"


@dataclass(frozen=True)
class Heard:
    """The result for one utterance. `said` has the listed words that count, in order."""

    status: Status
    said: tuple[Spoken, ...] = ()
    best: str | None = None  # the best listed guess, however poor
    confidence: float = 0.0
    unlisted: Spoken | None = None  # what it sounded like, if clearly like no listed word
    aside: str = ""  # thinking aloud, such as "şey" or a bare letter
    ask: str | None = None  # an unsure guess that is good enough to ask "Defne mi?" about
    command: str | None = None  # one of `Question.commands`; `said` is then empty
    is_too_loud: bool = False  # the room is why no word was heard
    is_complete: bool = False  # the rest of the pause need not be waited for: see early_ending.py
    # Each candidate's probability, by which a later try at the same word is judged.
    candidates: Mapping[str, float] = field(default_factory=dict, compare=False, repr=False)

    def doubted(self) -> "Heard":
        """Return the same verdict, with nothing in it that can lose a game."""
        said = tuple(replace(spoken, certain=False) for spoken in self.said)
        return replace(
            self,
            said=said,
            unlisted=self.unlisted and Spoken(self.unlisted.word, False),
            is_complete=False,
        )


@dataclass(frozen=True)
class Question:
    """What to listen for. The letter and the known words are priors, and rule nothing out."""

    words: WordList
    letter: str | None = None
    commands: tuple[str, ...] = ()  # normalised, such as "evet" or "give up"
    earlier: tuple[Heard, ...] = ()  # this turn's unsure tries, except those the player denied
    known: frozenset[str] = frozenset()  # what this player has played in earlier games
    used: frozenset[str] = frozenset()  # entries that cannot be played again in this game

    def allows(self, word: str) -> bool:
        """Whether a listed word would be a legal move."""
        return word.startswith(self.letter or "") and word not in self.used
