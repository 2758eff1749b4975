"""What browser/chain/ may send, and why it may be refused."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from sonharf.games.chain.rivals import RIVALS
from sonharf.games.chain.rules import Difficulty, RuleSet, TurnLength
from sonharf.play.chain.turn_actions import TurnAction
from sonharf.play.microphone import MicrophoneChanged, SoundPiece
from sonharf.play.own_list import OwnPiece, OwnRead
from sonharf.play.refused_words import ReportWord
from sonharf.play.session import Message, Model
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category

MAX_PEOPLE = 6


class StartRefusal(StrEnum):
    NICKNAME = "nickname"  # its details are the nickname's fault
    TOO_MANY_GAMES = "too_many_games"
    TOO_MANY_DAILY_PLAYERS = "too_many_daily_players"  # from one address
    SPEAKERS_FULL = "speakers_full"
    UNAVAILABLE = "unavailable"  # the database cannot say what became of a game


class Start(Message):
    kind: Literal["start"]
    language: Language = Language.TURKISH
    category: Category = Category.NAMES
    difficulty: Difficulty = Difficulty.MEDIUM
    rules: RuleSet = RuleSet.RELAXED
    turn: TurnLength = TurnLength.STANDARD
    daily: bool = False  # today's chain, which sets all but the language
    # A day whose chain the browser has tried. The server may have lost that try in a restart.
    tried_day: int | None = Field(default=None, ge=0, le=1_000_000)
    # The level of a rival, who sets all but the language and the time for an answer.
    rival: int | None = Field(default=None, ge=1, le=len(RIVALS))
    nickname: str = ""
    party: tuple[str, ...] = Field(default=(), max_length=MAX_PEOPLE)  # for pass and play
    voice: bool = False
    speaks: bool = False  # the browser has a voice for the language
    speaks_locally: bool = False  # and one that sends no text to its maker

    @property
    def is_free(self) -> bool:
        return not (self.daily or self.rival)


class CutShort(Message):
    """The page was in this game when it was reloaded, or when its session was lost."""

    kind: Literal["cut_short"]
    game: str


class InterruptedGame(Model):
    """The reply to `CutShort`."""

    stored_score: int | None  # None if the game was not stored


class Check(Message):
    kind: Literal["check"]
    on: bool
    language: Language = Language.TURKISH


class GameMessage(Message):
    """It is dropped unless `game` is the one being played."""

    game: str


class Play(GameMessage):
    """An action, and the turn that was on screen when it was done."""

    kind: Literal["play"]
    turn: int
    action: Annotated[TurnAction, Field(discriminator="type")]


class LineProgress(GameMessage):
    """The browser has begun a line of the computer's, has finished it, or has no voice for it."""

    kind: Literal["saying", "said", "no_voice"]
    line: int


class Leave(GameMessage):
    kind: Literal["leave"]


ChainMessage = Annotated[
    Start
    | CutShort
    | Check
    | OwnPiece
    | OwnRead
    | ReportWord
    | MicrophoneChanged
    | SoundPiece
    | Play
    | LineProgress
    | Leave,
    Field(discriminator="kind"),
]
