"""Queues finished games for the database, and retries until each is stored. No player waits."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace

from sonharf.analytics.ranking import Standing, standing_of
from sonharf.metrics import WRITE_ERRORS
from sonharf.store.database import Database, StoreError, Trouble
from sonharf.store.games import GameRecord, save_game, stored_score
from sonharf.store.pending import PendingGames, as_json

RETRY_SECONDS = 2.0
_WRITE_SECONDS = 1.0

_log = logging.getLogger(__name__)


@dataclass
class Receipt:
    """A submitted game. Worker threads set `trouble` or `standing`, and then call `notify`."""

    record: GameRecord
    notify: Callable[[], None] | None = None
    trouble: Trouble | None = None
    standing: Standing | None = None
    waiting_since: float = field(default_factory=time.time)

    def report_trouble(self, trouble: Trouble) -> None:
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
        pending.tidy()
        records, unreadable = pending.load()
        for path in unreadable:
            _log.warning("%s cannot be read, and is left as it is.", path)
        self._waiting = {each.id: Receipt(each, waiting_since=each.finished_at) for each in records}
        self._in_play: dict[str, _Watched] = {}
        self._trouble: Trouble | None = None
        self._refused: set[str] = set()  # games that the database rejects, each logged once
        self._on_disk: set[str] = set()  # waiting games whose files have been flushed
        self._lock, self._wake = threading.Condition(), threading.Event()
        self._closing = threading.Event()
        self._ranker = ThreadPoolExecutor(1, "ranks")
        self._thread = threading.Thread(target=self._work, name="results", daemon=True)
        self._thread.start()

    def submit(self, record: GameRecord, notify: Callable[[], None] | None = None) -> Receipt:
        """Queue a game. This writes one small file without flushing it, so it returns at once."""
        receipt = Receipt(record, notify, self._trouble)
        try:
            self._pending.keep(record)
        except OSError as error:
            WRITE_ERRORS.labels(to="disk").inc()
            _log.warning("A finished game could not be written to a file: %s", error)
            receipt.trouble = receipt.trouble and Trouble.UNSAVED
        with self._lock:
            self._in_play.pop(record.id, None)
            self._waiting[record.id] = receipt
        self._wake.set()
        return receipt

    def watch(self, game_id: str, make_record: Callable[[], GameRecord], *, until: float) -> None:
        """Register a running game. Unless this is called again by `until`, it is stored as left."""
        with self._lock:
            self._in_play[game_id] = _Watched(make_record, until)

    def cut_short(self, game_id: str) -> int | None:
        """Store a watched game now. Returns its score if it is stored or queued, or else None.

        Raises `StoreError` if the database has to be asked, and is down.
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

    def waiting_games(self) -> list[GameRecord]:
        return [receipt.record for receipt in self._receipts()]

    def oldest_wait(self, now: float) -> float:
        """For how many seconds the oldest game in the queue has waited; 0 if there is none."""
        return max([0.0, *(now - receipt.waiting_since for receipt in self._receipts())])

    def close(self) -> None:
        self._submit_abandoned(before=float("inf"))
        self._closing.set()
        self._wake.set()
        self._thread.join(5)
        self._ranker.shutdown(wait=False, cancel_futures=True)
        for record in self.waiting_games():
            try:
                self._pending.secure(record)
            except OSError as error:
                _log.error(
                    "Game %s is in neither the database nor a file (%s). To recover it, save this "
                    "as pending/%s.json in the data folder: %s",
                    *(record.id, error.strerror, record.id, as_json(record)),
                )

    def _work(self) -> None:
        self._open()
        while True:
            is_last_round = self._closing.is_set()
            self._submit_abandoned(before=time.time() - 1)
            self._write_waiting()
            if is_last_round:
                return
            self._wake.wait(RETRY_SECONDS)
            self._wake.clear()

    def _open(self) -> None:
        """Migrate now, so that the first game need not wait, and any trouble is logged at once."""
        try:
            with self._database.begin():
                pass
        except StoreError as error:
            self._note_trouble(error)
        except Exception:  # the writer's thread must never die
            _log.exception("The database cannot be opened.")

    def _write_waiting(self) -> None:
        for receipt in self._receipts():
            try:
                self._write(receipt)
            except StoreError as error:
                self._note_trouble(error)
                for each in self._receipts():
                    self._keep_waiting(each, error.trouble)
                return
            except Exception:  # the fault may be this game's alone, so the others go on
                if receipt.record.id not in self._refused:
                    self._refused.add(receipt.record.id)
                    _log.exception("Game %s cannot be stored, and is kept.", receipt.record.id)
                self._keep_waiting(receipt, Trouble.UNAVAILABLE)

    def _receipts(self) -> list[Receipt]:
        with self._lock:
            return list(self._waiting.values())

    def _write(self, receipt: Receipt) -> None:
        record = receipt.record
        with WRITE_ERRORS.labels(to="database").count_exceptions():
            save_game(self._database, record)
        with suppress(OSError):  # a leftover file is harmless: the insert is idempotent
            self._pending.drop(record)
        self._trouble = None
        self._on_disk.discard(record.id)
        with self._lock:
            if self._waiting.get(record.id) is receipt:
                del self._waiting[record.id]
                self._lock.notify_all()
        if receipt.notify and not self._closing.is_set():
            self._ranker.submit(self._rank, receipt, receipt.notify)

    def _keep_waiting(self, receipt: Receipt, trouble: Trouble) -> None:
        """Flush the file of a game that has to wait, and tell the player whether it is safe."""
        game_id = receipt.record.id
        if game_id not in self._on_disk:
            with suppress(OSError):
                self._pending.secure(receipt.record)
                self._on_disk.add(game_id)
        receipt.report_trouble(trouble if game_id in self._on_disk else Trouble.UNSAVED)

    def _rank(self, receipt: Receipt, notify: Callable[[], None]) -> None:
        while True:
            try:
                standing = standing_of(self._database, receipt.record)
            except StoreError as error:
                receipt.report_trouble(error.trouble)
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

    def _submit_abandoned(self, *, before: float) -> None:
        with self._lock:
            silent = [game for game in self._in_play.values() if game.until < before]
        for game in silent:
            self.submit(game.make_record())
