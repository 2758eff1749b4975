"""What the 21 Kelime page is told: its view, and the reply to each message."""

from datetime import date
from typing import Literal

from sonharf.games.daily.challenge import Challenge, LinkFault
from sonharf.games.daily.days import FIRST_DATE
from sonharf.games.daily.rules import HINTS, ROUND_LENGTHS, ROUND_SECONDS, Mode
from sonharf.play.session import Model

Screen = Literal["game", "summary"]


class Rules(Model):
    lengths: tuple[int, ...] = ROUND_LENGTHS
    seconds: float = ROUND_SECONDS
    hints: int = HINTS
    first_date: date = FIRST_DATE


class DailyView(Model):
    screen: Screen
    today: int
    midnight: float
    root: str
    challenge: Challenge | None
    link_fault: LinkFault | None
    rules: Rules = Rules()


class Letters(Model):
    shuffles: tuple[tuple[str, ...], ...]  # each round's orders of its tiles


class Judged(Model):
    word: str | None  # as the dictionary spells it; None for a wrong guess
    rule: str | None = None  # why a real word does not count


class Hinted(Model):
    locked: str | None  # None if only the last letter is left


class RoundAnswers(Model):
    answers: list[str]


class GameAnswers(Model):
    answers: list[list[str]]


class HardRound(Model):
    round: int
    missed: float  # the share of games that missed it


class ModeCounts(Model):
    games: list[int]  # how many ended on each score
    hardest: list[HardRound]


class CrowdCounts(Model):
    modes: dict[Mode, ModeCounts]
