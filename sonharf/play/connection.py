"""One page's session behind its lock. Both carriers hand their mail to `Connection.exchange`."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any
from weakref import WeakValueDictionary

from pydantic import ValidationError

from sonharf.errors import RefusedError
from sonharf.play.mail import Entry, Envelope, Mail, Mailbox, Reply
from sonharf.play.session import Pace, Session

RATE_WINDOW_SECONDS = 5.0
MAX_MESSAGES_A_WINDOW = 400
MAX_MESSAGE_AGE = 30.0  # a page is not believed about anything longer ago

_WAITING_PACE = Pace(heartbeat=3.0, poll=3.0)

_log = logging.getLogger(__name__)
_connections: WeakValueDictionary[str, "Connection"] = WeakValueDictionary()


class MailRefusal(StrEnum):
    """Why a message never reached its game's rules."""

    MALFORMED = "malformed"
    TOO_FAST = "too_fast"
    FAILED = "failed"


class Notifier:
    """Passes on "the view has changed" to the page's socket, if it has one.

    Worker threads hold this and not the session, so that they keep no closed tab in memory.
    """

    def __init__(self) -> None:
        self.listener: Callable[[], object] | None = None
        self._muted_thread: int | None = None

    def __call__(self) -> None:
        if (listener := self.listener) and threading.get_ident() != self._muted_thread:
            listener()

    @contextmanager
    def muted_here(self) -> Iterator[None]:
        """For the thread that makes the next view, which needs no word of its own changes."""
        self._muted_thread = threading.get_ident()
        try:
            yield
        finally:
            self._muted_thread = None


def find_connection(secret: str) -> "Connection | None":
    return _connections.get(secret)


class Connection:
    """It lives as long as the Streamlit session or the socket that holds it."""

    def __init__(
        self, name: str, session: Session[Any], notifier: Notifier, admit: Callable[[float], bool]
    ) -> None:
        self.name, self.session, self.notifier = name, session, notifier
        self._admit = admit
        self._lock = threading.RLock()
        self._mailbox = Mailbox()
        self._complete_until = 0.0
        self._is_full = self._is_closed = self._is_streaming = False
        self._window_ends_at, self._window_count = 0.0, 0
        _connections[self._mailbox.secret] = self

    @property
    def is_flooded(self) -> bool:
        """Whether the page goes on sending in spite of refusals."""
        return self._window_count > 2 * MAX_MESSAGES_A_WINDOW

    def exchange(self, mail: Mail | None) -> Envelope | None:
        """Act on the mail, if any, and return the news. None once closed. It may block."""
        with self._lock, self.notifier.muted_here():
            if self._is_closed:
                return None
            now = time.time()
            if mail and self._mailbox.open(mail):
                self._is_full = not self._admit(now)
                self._count(max(1, len(mail.entries)), now)
                if not self._is_full:
                    self._deliver(mail, now)
            self.session.advance(now)
            view = self.session.view(now)
            return self._mailbox.envelope(
                view,
                _WAITING_PACE if self._is_full else self.session.pace(now),
                time.time(),
                is_live=True,
                is_full=self._is_full,
                needs_run=self._wants_stream(now) != self._is_streaming,
            )

    def exchange_at_once(self, mail: Mail | None) -> Envelope | None:
        """Like `exchange`, but where that might block, do nothing and raise `BlockingIOError`."""
        kinds = {entry.kind for entry in mail.entries} if mail else set()
        if not (self.session.is_quick(kinds) and self._lock.acquire(blocking=False)):
            raise BlockingIOError
        try:
            return self.exchange(mail)
        finally:
            self._lock.release()

    def settle_stream(self) -> bool:
        """Whether WebRTC is to be on, for the script run that is about to see to it."""
        with self._lock:
            self._is_streaming = self._wants_stream(time.time())
            return self._is_streaming

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self.session.close(time.time())
        _connections.pop(self._mailbox.secret, None)
        self.notifier()

    def _wants_stream(self, now: float) -> bool:
        return bool(self.session.audio and self.session.audio.wants_stream(now))

    def _count(self, messages: int, now: float) -> None:
        if now >= self._window_ends_at:
            self._window_ends_at, self._window_count = now + RATE_WINDOW_SECONDS, 0
        self._window_count += messages

    def _deliver(self, mail: Mail, now: float) -> None:
        # A page cannot date a message before a mail in which it had nothing to tell.
        earliest = max(self._complete_until, now - MAX_MESSAGE_AGE)
        self._complete_until = min(max(mail.sent_at, earliest), now)
        self.session.note_contact(self._complete_until, now)
        for entry in self._mailbox.take(mail):
            at = min(max(entry.at, earliest), now)
            try:
                if (value := self._handle(entry, mail.client, at, now)) is not None:
                    self._mailbox.reply(Reply(n=entry.n, value=value))
            except RefusedError as error:
                self._mailbox.reply(Reply(n=entry.n, refusal=error.reason, value=error.details))

    def _handle(self, entry: Entry, client: str, at: float, now: float) -> object:
        if self._window_count > MAX_MESSAGES_A_WINDOW:
            raise RefusedError(MailRefusal.TOO_FAST)
        fields = entry.data | {"kind": entry.kind, "id": f"{client}:{entry.n}", "at": at}
        if entry.attachment is not None:
            fields["attachment"] = entry.attachment
        try:
            message = self.session.messages.validate_python(fields)
        except ValidationError:
            raise RefusedError(MailRefusal.MALFORMED) from None
        try:
            return self.session.handle(message, now)
        except RefusedError:
            raise
        except Exception:  # or the page would send the same message for ever
            _log.exception("A %r message of %s failed.", entry.kind, self.name)
            raise RefusedError(MailRefusal.FAILED) from None
