"""The state of a game, as a frozen value. `step.py` makes the next state."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from sonharf.games.chain.clock import Clock
from sonharf.games.chain.judge import Position
from sonharf.games.chain.rules import Ending, Miss, Rules
from sonharf.words.list_name import ListName
from sonharf.words.lists import WordList


class Phase(StrEnum):
    SPEAKING = "speaking"
    LISTENING = "listening"
    THINKING = "thinking"
    OVER = "over"


class Source(StrEnum):
    COMPUTER = "computer"
    VOICE = "voice"
    TYPED = "typed"


@dataclass(frozen=True)
class Move:
    word: str
    source: Source
    seconds: float = 0.0
    seat: int = 0


@dataclass(frozen=True)
class Remark:
    """The latest word or sound that did not count, and why."""

    miss: Miss
    word: str
    at: float
    source: Source
    is_certain: bool = True  # that this is what the player said


@dataclass(frozen=True)
class Reply:
    """What the computer will say when it has thought; no word if it has forgotten."""

    word: str | None
    at: float


@dataclass(frozen=True)
class Loss:
    """A lost life."""

    seat: int
    ending: Ending  # `LEFT` for a turn that came while the player was gone
    length: int  # of the chain at that time
    word: str = ""  # the word that did not count, if one was the cause


@dataclass(frozen=True)
class Chain:
    list_name: ListName
    rules: Rules
    moves: tuple[Move, ...]
    seats: tuple[int, ...]  # those who are still in, beginning with whose turn it is
    lives: Mapping[int, int]  # by seat, for all who began the game
    losses: tuple[Loss, ...] = ()
    out: tuple[int, ...] = ()  # the seats with no life left, the first to go first
    new_loss: Loss | None = None  # the loss that ended the last turn, until the next begins
    clock: Clock | None = None
    reply: Reply | None = None
    remark: Remark | None = None
    asked: Move | None = None  # "Defne mi?": the move that a yes would make
    questions: tuple[tuple[int, str], ...] = ()  # each turn and word that was asked about
    ending: Ending | None = None
    winner: int | None = None

    @property
    def words(self) -> WordList:
        return self.list_name.words

    @property
    def phase(self) -> Phase:
        if self.ending:
            return Phase.OVER
        if self.reply:
            return Phase.THINKING
        return Phase.LISTENING if self.clock else Phase.SPEAKING

    @property
    def turn(self) -> int:
        return len(self.moves) + len(self.losses)

    @property
    def word(self) -> str:
        return self.moves[-1].word

    @property
    def letter(self) -> str:
        return letter_after(self.word, self.words)

    @cached_property
    def answers(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.source is not Source.COMPUTER)

    @property
    def turn_seconds(self) -> float:
        return self.rules.seconds_after(len(self.answers))

    @property
    def won(self) -> bool:
        return self.winner is not None

    @property
    def score(self) -> int:
        """Only a game against the computer has points."""
        if not (opponent := self.rules.opponent):
            return 0
        return len(self.answers) * opponent.word_points + self.won * opponent.win_points

    @cached_property
    def used(self) -> frozenset[str]:
        """The words played, in every spelling."""
        return frozenset().union(*(self.words.used_up_by(move.word) for move in self.moves))

    @cached_property
    def position(self) -> Position:
        return Position(self.words, self.letter, self.used)

    @property
    def legal_words(self) -> list[str]:
        return self.position.legal_words

    @property
    def has_legal_word(self) -> bool:
        return self.position.has_legal_word

    def as_at(self, loss: Loss) -> Self:
        """The game with only the words that had been played when that life was lost."""
        return replace(self, moves=self.moves[: loss.length])

    def played_as(self, word: str) -> str:
        """The used word, or the used part of a two-part name, as it is spelt in the chain."""
        names = (word, *self.words.parts_of(word))
        twins = {twin for name in names for twin in self.words.spellings_of(name)}
        played = (
            name for move in self.moves for name in (move.word, *self.words.parts_of(move.word))
        )
        return next((name for name in played if name in twins), word)

    def fault_in(self, word: str) -> Miss | None:
        return self.position.fault_in(word)


def letter_after(word: str, words: WordList) -> str:
    """The last letter that some listed word starts with: after Göktuğ it is u."""
    return next(letter for letter in reversed(word) if words.starting_with(letter))
