"""Takes players' reports of missing words, and reads those that the operator accepted."""

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from enum import StrEnum
from threading import Lock

from sonharf.errors import RefusedError
from sonharf.shares import WORD_REPORTS, RateLimiter, Visitor
from sonharf.store.database import Database, StoreError
from sonharf.store.word_reports import ListedWord, accepted_spellings, add_report
from sonharf.words.lists import BUILT_IN, Additions, WordList, could_be_listed

_WAIT_SECONDS = 1.0  # the longest that a slow database may delay the start of a game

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
        self._wait_until = 0.0
        self._additions: Additions = {}
        self._has_failed = False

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

    def additions(self) -> Additions:
        """The accepted words, for a game that is about to start. It may block for a second.

        They are read on demand, since polling would keep a hosted database awake. While the
        database is slow or down, this returns what was last read.
        """
        with self._lock:
            if not self._reading or self._reading.done():
                self._wait_until = time.monotonic() + (0 if self._has_failed else _WAIT_SECONDS)
                self._reading = self._reader.submit(self._read_accepted)
            reading, timeout = self._reading, self._wait_until - time.monotonic()
        wait([reading], max(0, timeout))
        return self._additions

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)

    def _read_accepted(self) -> None:
        try:
            self._additions, self._has_failed = accepted_spellings(self._database), False
        except StoreError as error:
            if not self._has_failed:
                _log.warning("The accepted words cannot be read, and stay as they were: %s", error)
            self._has_failed = True
