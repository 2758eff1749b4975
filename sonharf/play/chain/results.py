"""Gets every game into the database once, without ever making a player wait for it."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import pandas as pd

from sonharf.analytics.ranking import place_of, ranking
from sonharf.analytics.selection import Selection
from sonharf.games.chain.clock import MAX_PAUSE
from sonharf.store.database import Database, StoreError, Trouble
from sonharf.store.games import GameRecord, save_game
from sonharf.store.pending import PendingGames

RETRY_SECONDS = 2.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Standing:
    top_five: pd.DataFrame
    place: int
    games: int


@dataclass
class Receipt:
    """Filled in by the writer's thread."""

    record: GameRecord
    notify: Callable[[], None] | None = None
    trouble: Trouble | None = None
    standing: Standing | None = None


class Results:
    def __init__(self, database: Database, pending: PendingGames) -> None:
        self._database, self._pending = database, pending
        records, unreadable = pending.load()
        for path in unreadable:
            _log.warning("%s cannot be read, and is left as it is.", path)
        self._waiting = {record.id: Receipt(record) for record in records}
        self._in_play: dict[str, GameRecord] = {}
        self._trouble: Trouble | None = None
        self._lock, self._wake, self._closing = threading.Lock(), threading.Event(), False
        self._thread = threading.Thread(target=self._work, name="results", daemon=True)
        self._thread.start()

    def submit(self, record: GameRecord, notify: Callable[[], None] | None = None) -> Receipt:
        receipt = Receipt(record, notify, self._trouble)
        try:
            self._pending.keep(record)
        except OSError as error:
            _log.warning("A finished game waits in memory alone: %s", error)
        with self._lock:
            self._in_play.pop(record.id, None)
            self._waiting[record.id] = receipt
        self._wake.set()
        return receipt

    def watch(self, record: GameRecord) -> None:
        """A running game as it stands. If no more is heard of it, this is what is stored."""
        with self._lock:
            self._in_play[record.id] = record

    def cut_short(self, game_id: str) -> None:
        """Store a watched game now: its tab was reloaded."""
        with self._lock:
            record = self._in_play.pop(game_id, None)
        if record:
            self.submit(replace(record, finished_at=time.time()))

    def close(self) -> None:
        self._give_up_on(before=float("inf"))
        self._closing = True
        self._wake.set()
        self._thread.join(5)

    def _work(self) -> None:
        self._attempt(self._open)
        while True:
            is_last_round = self._closing
            self._give_up_on(before=time.time() - MAX_PAUSE - 1)
            with self._lock:
                receipts = list(self._waiting.values())
            for receipt in receipts:
                if not self._attempt(self._write, receipt):
                    self._tell_of_trouble(receipts)
                    break
            if is_last_round:
                return
            self._wake.wait(RETRY_SECONDS)
            self._wake.clear()

    def _attempt(self, step: Callable[..., None], *arguments: Receipt) -> bool:
        try:
            step(*arguments)
        except Exception as error:  # this thread must outlive anything
            trouble = error.trouble if isinstance(error, StoreError) else Trouble.UNAVAILABLE
            if trouble != self._trouble:
                _log.error("%s", error, exc_info=not isinstance(error, StoreError))
            self._trouble = trouble
            return False
        self._trouble = None
        return True

    def _open(self) -> None:
        """So that the first game does not wait for a migration, and trouble is logged at once."""
        with self._database.begin():
            pass

    def _write(self, receipt: Receipt) -> None:
        record = receipt.record
        save_game(self._database, record)
        self._pending.drop(record)
        if receipt.notify:
            table = ranking(self._database, Selection(vars(record.kind)), record.player)
            receipt.standing = Standing(table.top_five, *place_of(self._database, record))
            receipt.trouble = None
            receipt.notify()
        with self._lock:
            if self._waiting.get(record.id) is receipt:
                del self._waiting[record.id]

    def _tell_of_trouble(self, receipts: list[Receipt]) -> None:
        for receipt in receipts:
            if receipt.notify and not receipt.standing and receipt.trouble != self._trouble:
                receipt.trouble = self._trouble
                receipt.notify()

    def _give_up_on(self, *, before: float) -> None:
        with self._lock:
            silent = [game for game in self._in_play.values() if game.finished_at < before]
        for record in silent:
            self.submit(record)
