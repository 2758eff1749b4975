"""Answers the browser's questions. No reply depends on an earlier one, so any process will do."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from sonharf.analytics.daily import day_counts
from sonharf.games.daily.anagrams import Round, letters_of
from sonharf.games.daily.rules import LATE_DAYS, Mode
from sonharf.play.daily import puzzles
from sonharf.play.daily.questions import (
    QUESTION,
    Crowd,
    Guess,
    Hint,
    Open,
    Report,
    Reveal,
    Review,
)
from sonharf.store.daily import count_game
from sonharf.store.database import Database, StoreError
from sonharf.words.dictionary import headword
from sonharf.words.non_headwords import kind_of_non_headword

MAX_REPORTS_A_DAY = 3  # from one connection; an honest one sends one

Reply = dict[str, Any]

_log = logging.getLogger(__name__)


@dataclass
class Referee:
    """One for each connection, only so that its reports can be limited."""

    database: Database
    _reported: dict[int, set[str]] = field(default_factory=dict)

    def reply(self, kind: str, data: Mapping[str, object], *, today: int) -> Reply:
        try:
            question = QUESTION.validate_python({**data, "kind": kind})
        except ValidationError:
            return {"refused": "mangled"}
        if question.day > today:
            return {"refused": "future"}
        if isinstance(question, Crowd):
            return self._crowd(question, today)

        rounds = puzzles.rounds(question.day, question.seed)
        match question:
            case Open():
                return {"shuffles": puzzles.shuffles(question.day, question.seed)}
            case Guess():
                return _verdict(rounds[question.round], question)
            case Hint():
                return {"locked": rounds[question.round].hint(question.placed)}
            case Reveal():
                return {"answers": _spelled(rounds[question.round])}
            case Review():
                return {"answers": [_spelled(each) for each in rounds]}

    def _crowd(self, question: Crowd, today: int) -> Reply:
        try:
            if question.report and question.seed is None and question.day >= today - LATE_DAYS:
                self._count(question.day, question.report)
            counts = day_counts(self.database, question.day)
        except StoreError as error:
            _log.warning("21 Kelime's counts are unavailable: %s", error)
            return {"refused": "unavailable"}
        return {
            mode.value: {
                "games": counts.by_score[mode.value].tolist(),
                "hardest": [
                    {"round": index, "missed": share}
                    for index, share in counts.hardest(mode).to_dict().items()
                ],
            }
            for mode in Mode
        }

    def _count(self, day: int, report: Report) -> None:
        reported = self._reported.setdefault(day, set())
        if report.attempt not in reported and len(reported) < MAX_REPORTS_A_DAY:
            count_game(
                self.database,
                attempt=report.attempt,
                day=day,
                mode=report.mode,
                solved=report.solved,
            )
            reported.add(report.attempt)


def _verdict(puzzle: Round, guess: Guess) -> Reply:
    word = puzzle.meant_by(guess.word) if guess.plain_keys else guess.word
    if word and puzzle.accepts(word):
        return {"word": word}
    is_made_of_the_tiles = letters_of(guess.word) == letters_of(puzzle.word)
    kind = kind_of_non_headword(guess.word) if is_made_of_the_tiles else None
    return {"word": None, "rule": kind} if kind else {"word": None}


def _spelled(puzzle: Round) -> list[str]:
    return [headword(answer) for answer in puzzle.answers]
