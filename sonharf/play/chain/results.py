"""Gets every game into the database once, without ever making a player wait for it."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace

from sonharf.analytics.ranking import Standing, standing_of
from sonharf.metrics import WRITE_ERRORS
from sonharf.store.database import Database, StoreError, Trouble
from sonharf.store.games import GameRecord, save_game, stored_score
from sonharf.store.pending import PendingGames

RETRY_SECONDS = 2.0
_WRITE_SECONDS = 1.0

_log = logging.getLogger(__name__)


@dataclass
class Receipt:
    """Other threads fill it in, and call `notify` when they have."""

    record: GameRecord
    notify: Callable[[], None] | None = None
    trouble: Trouble | None = None
    standing: Standing | None = None

    def tell_of(self, trouble: Trouble) -> None:
        if self.notify and not self.standing and self.trouble != trouble:
            self.trouble = trouble
            self.notify()


@dataclass(frozen=True)
class _Watched:
    make_record: Callable[[], GameRecord]
    until: float


class Results:
    """One thread writes the games, and another ranks them, so that no write waits for a rank."""

    def __init__(self, database: Database, pending: PendingGames) -> None:
        self._database, self._pending = database, pending
        records, unreadable = pending.load()
        for path in unreadable:
            _log.warning("%s cannot be read, and is left as it is.", path)
        self._waiting = {record.id: Receipt(record) for record in records}
        self._in_play: dict[str, _Watched] = {}
        self._trouble: Trouble | None = None
        self._refused: set[str] = set()  # logged once, though tried again and again
        self._on_disk: set[str] = set()
        self._lock, self._wake = threading.Condition(), threading.Event()
        self._closing = threading.Event()
        self._ranker = ThreadPoolExecutor(1, "ranks")
        self._thread = threading.Thread(target=self._work, name="results", daemon=True)
        self._thread.start()

    def submit(self, record: GameRecord, notify: Callable[[], None] | None = None) -> Receipt:
        """Returns at once: it hands one small file to the system, and waits for no disk or SQL."""
        receipt = Receipt(record, notify, self._trouble)
        try:
            self._pending.keep(record)
        except OSError as error:
            WRITE_ERRORS.labels(to="disk").inc()
            _log.warning("A finished game waits in memory alone: %s", error)
            receipt.trouble = receipt.trouble and Trouble.UNSAVED
        with self._lock:
            self._in_play.pop(record.id, None)
            self._waiting[record.id] = receipt
        self._wake.set()
        return receipt

    def watch(self, game_id: str, make_record: Callable[[], GameRecord], *, until: float) -> None:
        """A running game as it stands. If no more is heard of it by `until`, this is stored."""
        with self._lock:
            self._in_play[game_id] = _Watched(make_record, until)

    def cut_short(self, game_id: str) -> int | None:
        """Store a watched game now. Returns that game's score if it is stored, or is sure to be.

        Raises `StoreError` when only the database could tell.
        """
        with self._lock:
            watched = self._in_play.pop(game_id, None)
            receipt = self._waiting.get(game_id)
        if watched:
            receipt = self.submit(replace(watched.make_record(), finished_at=time.time()))
        return receipt.record.score if receipt else stored_score(self._database, game_id)

    def wait_for(self, player: str) -> None:
        """Give the player's finished games a moment to be written, before a page reads them."""

        def is_done() -> bool:
            waiting = (each.record.player for each in self._waiting.values())
            return self._trouble is not None or player not in waiting

        with self._lock:
            self._lock.wait_for(is_done, _WRITE_SECONDS)

    def close(self) -> None:
        self._give_up_on(before=float("inf"))
        self._closing.set()
        self._wake.set()
        self._thread.join(5)
        self._ranker.shutdown(wait=False, cancel_futures=True)

    def _work(self) -> None:
        self._open()
        while True:
            is_last_round = self._closing.is_set()
            self._give_up_on(before=time.time() - 1)
            self._write_waiting()
            if is_last_round:
                return
            self._wake.wait(RETRY_SECONDS)
            self._wake.clear()

    def _open(self) -> None:
        """So that the first game does not wait for a migration, and trouble is logged at once."""
        try:
            with self._database.begin():
                pass
        except StoreError as error:
            self._note_trouble(error)
        except Exception:  # this thread must outlive anything
            _log.exception("The database cannot be opened.")

    def _write_waiting(self) -> None:
        for receipt in self._receipts():
            try:
                self._write(receipt)
            except StoreError as error:
                self._note_trouble(error)
                for each in self._receipts():
                    self._hold(each, error.trouble)
                return
            except Exception:  # the fault may be this game's alone, so the others go on
                if receipt.record.id not in self._refused:
                    self._refused.add(receipt.record.id)
                    _log.exception("Game %s cannot be stored, and is kept.", receipt.record.id)
                self._hold(receipt, Trouble.UNAVAILABLE)

    def _receipts(self) -> list[Receipt]:
        with self._lock:
            return list(self._waiting.values())

    def _write(self, receipt: Receipt) -> None:
        record = receipt.record
        with WRITE_ERRORS.labels(to="database").count_exceptions():
            save_game(self._database, record)
        with suppress(OSError):  # a file that stays is only inserted in vain at the next start
            self._pending.drop(record)
        self._trouble = None
        self._on_disk.discard(record.id)
        with self._lock:
            if self._waiting.get(record.id) is receipt:
                del self._waiting[record.id]
                self._lock.notify_all()
        if receipt.notify and not self._closing.is_set():
            self._ranker.submit(self._rank, receipt, receipt.notify)

    def _hold(self, receipt: Receipt, trouble: Trouble) -> None:
        """The game has to wait. Make sure of its file, and tell the player whether it is safe."""
        game_id = receipt.record.id
        if game_id not in self._on_disk:
            with suppress(OSError):
                self._pending.secure(receipt.record)
                self._on_disk.add(game_id)
        receipt.tell_of(trouble if game_id in self._on_disk else Trouble.UNSAVED)

    def _rank(self, receipt: Receipt, notify: Callable[[], None]) -> None:
        while True:
            try:
                standing = standing_of(self._database, receipt.record)
            except StoreError as error:
                receipt.tell_of(error.trouble)
                if self._closing.wait(RETRY_SECONDS) or not threading.main_thread().is_alive():
                    return
            except Exception:  # the executor would swallow it
                _log.exception("Game %s cannot be ranked.", receipt.record.id)
                return
            else:
                receipt.trouble, receipt.standing = None, standing
                notify()
                return

    def _note_trouble(self, error: StoreError) -> None:
        if error.trouble != self._trouble:
            _log.error("%s", error)
        self._trouble = error.trouble

    def _give_up_on(self, *, before: float) -> None:
        with self._lock:
            silent = [game for game in self._in_play.values() if game.until < before]
        for game in silent:
            self.submit(game.make_record())
