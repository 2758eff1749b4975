"""The state of a class's game, and its scores. Times are on the room's clock."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from statistics import fmean

from sonharf.games.chain.judge import Position
from sonharf.games.chain.rules import Miss
from sonharf.seating import Seating
from sonharf.words.alphabet import Language
from sonharf.words.list_name import ListName
from sonharf.words.lists import Additions, Category, WordList, word_list

MAX_PUPILS = 40
MAX_ROUNDS = 20
MAX_TEAMS = 6
MAX_TOPIC_LENGTH = 40
MAX_WORD_LENGTH = 60
SECONDS_RANGE = (5, 600)
UNIQUE_POINTS, SHARED_POINTS = 10, 5


class Phase(StrEnum):
    LOBBY = auto()
    ANSWERING = auto()
    REVEAL = auto()
    FINISHED = auto()


@dataclass(frozen=True)
class Options:
    """What the host may set."""

    language: Language = Language.TURKISH
    category: Category = Category.NAMES
    rounds: int = 8
    seconds: int = 30
    teams: tuple[str, ...] = ()  # their names; with none, each pupil plays alone
    topic: str = ""  # of an own list
    shows_list: bool = False  # pupils may read an own list in the lobby

    @property
    def is_valid(self) -> bool:
        return (
            1 <= self.rounds <= MAX_ROUNDS
            and SECONDS_RANGE[0] <= self.seconds <= SECONDS_RANGE[1]
            and (not self.teams or 2 <= len(self.teams) <= MAX_TEAMS)
        )


class Origin(StrEnum):
    """Where a round's letter comes from."""

    OPENING = auto()  # the first word
    ANSWER = auto()  # one of the last round's answers
    EXAMPLE = auto()  # nobody answered, so the computer gave a word that would have counted
    NEW_LETTER = auto()  # no word leads to a letter that has words left, or there is no opening


@dataclass(frozen=True)
class Prompt:
    """What a round asks for."""

    origin: Origin
    letter: str
    word: str = ""  # the chain's newest word, which can no longer be given
    skipped: str = ""  # its later letters, the last first, for which no word is left


@dataclass(frozen=True)
class RefusedTry:
    seat: int
    word: str
    miss: Miss
    meant: str = ""  # the legal word that it is probably a misspelling of


@dataclass(frozen=True)
class Round:
    prompt: Prompt
    seats: tuple[int, ...]  # the pupils who take part
    answers: dict[int, str] = field(default_factory=dict)  # by seat
    passed: tuple[int, ...] = ()
    tries: tuple[RefusedTry, ...] = ()
    points: dict[int, int] = field(default_factory=dict)  # by seat; empty until the reveal

    def is_open_to(self, seat: int | None) -> bool:
        return seat in self.seats and seat not in self.answers and seat not in self.passed


@dataclass(frozen=True)
class Lesson:
    seed: str  # secret: all chance follows from it
    options: Options = field(default_factory=Options)
    own_list: ListName | None = None
    opening: str = ""  # the word that the host's link asked for, until a game has begun
    seating: Seating = field(default_factory=Seating)
    teams: dict[int, int] = field(default_factory=dict)  # by seat, an index into `options.teams`
    phase: Phase = Phase.LOBBY
    turn: int = 0  # rises with each phase; an action that names an earlier turn is refused
    deadline: float | None = None

    # The rest belongs to the present game.
    list_name: ListName | None = None
    # While missed words are practised, the game that missed them. Its report must not be lost.
    original: "Lesson | None" = None
    length: int = 0  # the number of rounds to play
    rounds: tuple[Round, ...] = ()
    next_prompt: Prompt | None = None  # during a reveal, unless it is the last
    accepted: frozenset[str] = frozenset()  # unlisted words that the host has accepted
    names: dict[int, str] = field(default_factory=dict)  # by seat, also of pupils who have left

    def __hash__(self) -> int:
        """For the cache of views. The count of answers keeps one round's states from colliding."""
        return hash((self.seed, self.turn, *(len(each.answers) for each in self.rounds[-1:])))

    def chosen_words(self, additions: Additions | None = None) -> WordList | None:
        """The list that the next game is to use. None if an own list has yet to arrive."""
        if self.options.category is Category.OWN:
            return self.own_list.words if self.own_list else None
        return word_list(self.options.language, self.options.category, additions)

    @property
    def words(self) -> WordList:
        assert self.list_name is not None  # a game has begun
        return self.list_name.words

    @property
    def revealed(self) -> tuple[Round, ...]:
        """The rounds whose answers are no longer secret."""
        return self.rounds[:-1] if self.phase is Phase.ANSWERING else self.rounds

    def position(self, number: int) -> Position:
        """What is legal in the round with this index. Only the chain's words are used up."""
        chain = [each.prompt.word for each in self.rounds[: number + 1] if each.prompt.word]
        used = frozenset(chain).union(*map(self.words.used_up_by, chain))
        return Position(self.words, self.rounds[number].prompt.letter, used, self.accepted)

    def same_as(self, word: str) -> str:
        """What answers are compared by: Ahmet, Ahmed and Ahmet Can are the same answer."""
        name = (self.words.parts_of(word) or (word,))[0]
        return (self.words.spellings_of(name) or (name,))[0] if name in self.words.words else name

    def points_in(self, round_: Round) -> dict[int, int]:
        """By seat, for each pupil who took part."""
        given = {seat: self.same_as(word) for seat, word in round_.answers.items()}
        counts = Counter(given.values())
        return dict.fromkeys(round_.seats, 0) | {
            seat: UNIQUE_POINTS if counts[word] == 1 else SHARED_POINTS
            for seat, word in given.items()
        }

    def scored(self, round_: Round) -> Round:
        return replace(round_, points=self.points_in(round_))

    def points_of(self, seat: int) -> int:
        return sum(round_.points.get(seat, 0) for round_ in self.rounds)

    def team_points(self, team: int) -> float:
        """Each round adds the mean of the members who took part, so a team's size is no help."""
        earned = (
            [value for seat, value in round_.points.items() if self.teams.get(seat) == team]
            for round_ in self.rounds
        )
        return round(sum(fmean(values) for values in earned if values), 1)
