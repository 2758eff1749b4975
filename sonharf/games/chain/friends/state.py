"""The values that make up a game with friends. Times are on the room's clock."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from sonharf.games.chain.game import Chain
from sonharf.games.chain.rules import RuleSet
from sonharf.seating import Seating
from sonharf.words.alphabet import Language
from sonharf.words.list_name import ListName
from sonharf.words.lists import Category

MIN_PLAYERS = 2
MAX_PLAYERS = 30
MAX_LIVES = 5
SECONDS_RANGE = (1, 600)


class Phase(StrEnum):
    LOBBY = auto()
    PAUSE = auto()  # before the first turn, and after a lost life
    TURN = auto()
    FINISHED = auto()


@dataclass(frozen=True)
class Options:
    """What the host may set."""

    language: Language = Language.TURKISH
    category: Category = Category.NAMES
    rules: RuleSet = RuleSet.RELAXED
    lives: int = 3
    seconds: float = 8

    @property
    def is_valid(self) -> bool:
        return 1 <= self.lives <= MAX_LIVES and SECONDS_RANGE[0] <= self.seconds <= SECONDS_RANGE[1]


@dataclass(frozen=True)
class Standing:
    seat: int
    name: str
    rank: int


@dataclass(frozen=True)
class Contest:
    seed: str  # secret: the computer's words follow from it
    options: Options = field(default_factory=Options)
    own_list: ListName | None = None
    opening: str = ""  # the word that the host's link asked for, until a game has begun
    seating: Seating = field(default_factory=Seating)
    phase: Phase = Phase.LOBBY
    turn: int = 0  # an action names it, and is refused once it has changed
    games: int = 0
    wins: dict[int, int] = field(default_factory=dict)  # by seat, over all of the room's games

    # The rest belongs to the present game.
    chain: Chain | None = None
    names: dict[int, str] = field(default_factory=dict)  # by seat, of all who began it
    pause_ends_at: float | None = None
    recognising_since: float | None = None  # countdowns stop while a word is being recognised
    standings: tuple[Standing, ...] = ()  # fixed when the game ends, whoever leaves afterwards

    @property
    def running_chain(self) -> Chain | None:
        return self.chain if self.phase in {Phase.PAUSE, Phase.TURN} else None

    @property
    def on_turn(self) -> int | None:
        """The seat that may answer now."""
        return self.chain.seats[0] if self.chain and self.phase is Phase.TURN else None

    @property
    def deadline(self) -> float | None:
        clock = self.chain and self.chain.clock
        return clock.expires_at if clock else self.pause_ends_at
