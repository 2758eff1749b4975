"""Takes players' reports of missing words, and brings the accepted ones into the lists."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor, wait
from enum import StrEnum
from threading import Lock

from sonharf.errors import RefusedError
from sonharf.shares import WORD_REPORTS, RateLimiter, Visitor
from sonharf.store.database import Database, StoreError
from sonharf.store.word_reports import ListedWord, accepted_spellings, add_report
from sonharf.words.lists import BUILT_IN, WordList, could_be_listed, set_additions

_FRESH_SECONDS = 2.0
_WAIT_SECONDS = 0.1  # a slow database must not hold up a game

_log = logging.getLogger(__name__)


class ReportRefusal(StrEnum):
    NOT_REPORTABLE = "not_reportable"
    TOO_MANY_REPORTS = "too_many_reports"
    UNAVAILABLE = "reports_unavailable"


def is_reportable(word: str, words: WordList) -> bool:
    """Nothing is reported about an own list, which may hold pupils' names."""
    return words.category in BUILT_IN and could_be_listed(word) and not words.accepts(word)


class WordReports:
    def __init__(self, database: Database, rates: RateLimiter) -> None:
        self._database, self._rates = database, rates
        self._reader = ThreadPoolExecutor(1, "accepted-words")
        self._lock = Lock()
        self._reading: Future[None] | None = None
        self._read_at = 0.0

    def report(self, word: str, words: WordList, visitor: Visitor) -> None:
        """Raises `RefusedError`."""
        if not is_reportable(word, words):
            raise RefusedError(ReportRefusal.NOT_REPORTABLE)
        listed = ListedWord(words.language, words.category, word)
        # Repeats are recognised in memory, since nothing that is stored may name a browser.
        if self._rates.has_counted(WORD_REPORTS, visitor, str(listed)):
            return
        try:
            if not (
                self._rates.allows(WORD_REPORTS, visitor) and add_report(self._database, listed)
            ):
                raise RefusedError(ReportRefusal.TOO_MANY_REPORTS)
        except StoreError as error:
            _log.warning("A reported word was not stored: %s", error)
            raise RefusedError(ReportRefusal.UNAVAILABLE) from None
        self._rates.count(WORD_REPORTS, visitor, once_for=str(listed))

    def refresh(self, now: float) -> None:
        """Call this before a game, so that `word_list` has what the operator has accepted.

        Nothing polls, so a database that sleeps when idle is left to sleep.
        """
        with self._lock:
            is_under_way = self._reading and not self._reading.done()
            if is_under_way or abs(now - self._read_at) < _FRESH_SECONDS:
                return
            self._read_at = now
            reading = self._reading = self._reader.submit(self._read_accepted)
        wait([reading], _WAIT_SECONDS)

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)

    def _read_accepted(self) -> None:
        try:
            set_additions(accepted_spellings(self._database))
        except StoreError as error:
            _log.warning("The accepted words could not be read, and stay as they were: %s", error)
