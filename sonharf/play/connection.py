"""Validates a page's mail and runs its session, under one lock. Both carriers use it."""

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
from sonharf.play.admission import VisitorPlace
from sonharf.play.mail import Entry, Envelope, Mail, Mailbox, Reply
from sonharf.play.session import Pace, Session

RATE_WINDOW_SECONDS = 5.0
MAX_MESSAGES_A_WINDOW = 400
MAX_MESSAGE_AGE = 30.0  # in seconds; an older timestamp is clamped to this age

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

    Worker threads hold this instead of the session, so a closed tab's session can be freed.
    """

    def __init__(self) -> None:
        self.listener: Callable[[], object] | None = None
        self._muted_thread: int | None = None

    def __call__(self) -> None:
        if (listener := self.listener) and threading.get_ident() != self._muted_thread:
            listener()

    @contextmanager
    def muted_here(self) -> Iterator[None]:
        """Ignore calls from this thread, which is about to send a new view anyway."""
        self._muted_thread = threading.get_ident()
        try:
            yield
        finally:
            self._muted_thread = None


def find_connection(secret: str) -> "Connection | None":
    return _connections.get(secret)


class Connection:
    """One page's session and mailbox. It lives while a Streamlit session or socket holds it."""

    def __init__(
        self, name: str, session: Session[Any], notifier: Notifier, place: VisitorPlace
    ) -> None:
        self.name, self.session, self.notifier = name, session, notifier
        self._place = place
        self._lock = threading.RLock()
        self._mailbox = Mailbox()
        self._complete_until = 0.0
        self._is_full = self._is_closed = self._is_streaming = self._is_in_play = False
        self._window_ends_at, self._window_count = 0.0, 0
        _connections[self._mailbox.secret] = self

    @property
    def is_flooded(self) -> bool:
        """Whether the page has sent twice its limit, in spite of refusals."""
        return self._window_count > 2 * MAX_MESSAGES_A_WINDOW

    def exchange(self, mail: Mail | None) -> Envelope | None:
        """Handle the mail, if any, and return the next envelope. None once closed. It may block."""
        with self._lock, self.notifier.muted_here():
            if self._is_closed:
                return None
            now = time.time()
            if mail and self._mailbox.open(mail):
                self._is_full = not self._has_place(mail, now)
                self._count(max(1, len(mail.entries)), now)
                if not self._is_full:
                    self._deliver(mail, now)
            self.session.advance(now)
            view, pace = self.session.view(now), self.session.pace(now)
            self._is_in_play = pace.heartbeat is not None
            return self._mailbox.envelope(
                view,
                _WAITING_PACE if self._is_full else pace,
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
        """Whether WebRTC should be on. The calling script run must then start or stop it."""
        with self._lock:
            self._is_streaming = self._wants_stream(time.time())
            return self._is_streaming

    def note_hangup(self) -> None:
        """The socket has closed. A player in a game keeps their place, and may reconnect."""
        self.session.note_hangup()
        if not self._is_in_play:
            self._place.leave(time.time())

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self.session.close(time.time())
        _connections.pop(self._mailbox.secret, None)
        self.notifier()

    def _has_place(self, mail: Mail, now: float) -> bool:
        """A page that only polls does not renew its place, and so gives way in time."""
        if mail.entries or self._is_in_play or self.session.is_invited:
            return self._place.take(now, is_invited=self.session.is_invited)
        return self._place.is_available(now)

    def _wants_stream(self, now: float) -> bool:
        return bool(self.session.audio and self.session.audio.wants_stream(now))

    def _count(self, messages: int, now: float) -> None:
        if now >= self._window_ends_at:
            self._window_ends_at, self._window_count = now + RATE_WINDOW_SECONDS, 0
        self._window_count += messages

    def _deliver(self, mail: Mail, now: float) -> None:
        # The last mail claimed to hold everything up to its time, so nothing can be older.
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
        except Exception:  # it must be answered, or the page would retry it for ever
            _log.exception("A %r message of %s failed.", entry.kind, self.name)
            raise RefusedError(MailRefusal.FAILED) from None
