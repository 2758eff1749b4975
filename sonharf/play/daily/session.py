"""Serves a 21 Kelime page. No reply depends on an earlier one, so a restart costs nothing."""

import logging
from enum import StrEnum

from sonharf.analytics.daily import day_counts
from sonharf.errors import RefusedError
from sonharf.games.daily.anagrams import Round, letters_of
from sonharf.games.daily.challenge import Challenge, LinkFault, read_link
from sonharf.games.daily.days import day_at, start_of
from sonharf.games.daily.rules import LATE_DAYS, Mode
from sonharf.play.daily import puzzles
from sonharf.play.daily.messages import (
    MESSAGES,
    Crowd,
    DailyMessage,
    Hint,
    Open,
    PuzzleGuess,
    Report,
    Reveal,
    Review,
)
from sonharf.play.daily.views import (
    CrowdCounts,
    DailyView,
    GameAnswers,
    HardRound,
    Hinted,
    Judged,
    Letters,
    ModeCounts,
    RoundAnswers,
    Screen,
)
from sonharf.play.session import Model, Pace, Session, Visit
from sonharf.store.daily import count_game
from sonharf.store.database import Database, StoreError
from sonharf.words.dictionary import headword
from sonharf.words.non_headwords import kind_of_non_headword

MAX_REPORTS_A_DAY = 3  # from one session; normal play sends one

_log = logging.getLogger(__name__)


class PuzzleRefusal(StrEnum):
    FUTURE = "future"
    UNAVAILABLE = "unavailable"


class DailySession(Session[DailyMessage]):
    messages = MESSAGES

    def __init__(self, database: Database, visit: Visit, screen: Screen = "game") -> None:
        self._database, self._visit, self._screen = database, visit, screen
        self._reported: dict[int, set[str]] = {}

    def handle(self, message: DailyMessage, now: float) -> Model:
        today = day_at(now)
        if message.day > today:
            raise RefusedError(PuzzleRefusal.FUTURE)
        if isinstance(message, Crowd):
            return self._crowd(message, today)

        rounds = puzzles.rounds(message.day, message.seed)
        match message:
            case Open():
                return Letters(shuffles=puzzles.shuffles(message.day, message.seed))
            case PuzzleGuess():
                return _judge(rounds[message.round], message)
            case Hint():
                return Hinted(locked=rounds[message.round].hint(message.placed))
            case Reveal():
                return RoundAnswers(answers=_spelled(rounds[message.round]))
            case Review():
                return GameAnswers(answers=[_spelled(each) for each in rounds])

    def view(self, now: float) -> DailyView:
        today = day_at(now)
        link = read_link(self._visit.query, today=today)
        return DailyView(
            screen=self._screen,
            today=today,
            midnight=start_of(today + 1),
            root=self._visit.root_url,
            challenge=link if isinstance(link, Challenge) else None,
            link_fault=link if isinstance(link, LinkFault) else None,
        )

    def pace(self, now: float) -> Pace:
        return Pace(wake_at=start_of(day_at(now) + 1))

    def _crowd(self, message: Crowd, today: int) -> CrowdCounts:
        try:
            if message.report and message.seed is None and message.day >= today - LATE_DAYS:
                self._count(message.day, message.report)
            counts = day_counts(self._database, message.day)
        except StoreError as error:
            _log.warning("21 Kelime's counts are unavailable: %s", error)
            raise RefusedError(PuzzleRefusal.UNAVAILABLE) from None
        modes = {}
        for mode in Mode:
            hardest = counts.hardest(mode)
            shares = zip(hardest.index.tolist(), hardest.tolist(), strict=True)
            modes[mode] = ModeCounts(
                games=counts.by_score[mode.value].tolist(),
                hardest=[HardRound(round=index, missed=share) for index, share in shares],
            )
        return CrowdCounts(modes=modes)

    def _count(self, day: int, report: Report) -> None:
        reported = self._reported.setdefault(day, set())
        if report.attempt not in reported and len(reported) < MAX_REPORTS_A_DAY:
            count_game(
                self._database,
                attempt=report.attempt,
                day=day,
                mode=report.mode,
                solved=report.solved,
            )
            reported.add(report.attempt)


def _judge(puzzle: Round, guess: PuzzleGuess) -> Judged:
    word = puzzle.meant_by(guess.word) if guess.plain_keys else guess.word
    if word and puzzle.accepts(word):
        return Judged(word=word)
    is_made_of_the_tiles = letters_of(guess.word) == letters_of(puzzle.word)
    return Judged(
        word=None, rule=kind_of_non_headword(guess.word) if is_made_of_the_tiles else None
    )


def _spelled(puzzle: Round) -> list[str]:
    return [headword(answer) for answer in puzzle.answers]
