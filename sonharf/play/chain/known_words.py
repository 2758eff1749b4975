"""The words that a player has played before, which the recogniser takes to be likelier."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from sonharf.store.database import Database
from sonharf.store.played_words import played_words


class KnownWords:
    """One player's, for one solo game or one room. Nothing here is stored."""

    def __init__(self, stored: Future[frozenset[str]] | None = None) -> None:
        self._stored = stored
        self._added: frozenset[str] = frozenset()

    @property
    def words(self) -> frozenset[str]:
        """Never waits. While the database is slow or down, hearing goes on without its words."""
        stored = self._stored
        if stored and stored.done() and not stored.cancelled() and not stored.exception():
            return self._added | stored.result()
        return self._added

    def add(self, words: Iterable[str]) -> None:
        self._added = self._added.union(words)


class KnownWordsReader:
    """Runs the queries on a thread of its own, so that the event loop may ask."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._executor = ThreadPoolExecutor(1, "known-words")

    def of(self, player: str) -> KnownWords:
        return KnownWords(self._executor.submit(played_words, self._database, player))

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
