"""What travels between a page and the server, on either carrier.

A page numbers its messages and sends them until an envelope acknowledges them. The server keeps
each reply until a mail confirms it. The other end is ui/browser/shared/channel.js.
"""

import secrets
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_jsonable_python

from sonharf.play.bounds import MAX_FLOAT, MAX_INTEGER
from sonharf.play.session import Model, Pace

MAX_ENTRIES = 40
MAX_MAIL_BYTES = 400_000

_Count = Annotated[int, Field(ge=0, le=MAX_INTEGER)]
_Time = Annotated[float, Field(ge=-MAX_FLOAT, le=MAX_FLOAT)]
_Name = Annotated[str, Field(max_length=40, pattern=r"^[^\x00]*$")]


class Entry(BaseModel):
    """One numbered message, not yet validated."""

    model_config = ConfigDict(val_json_bytes="base64", allow_inf_nan=False)

    n: _Count
    kind: _Name
    at: _Time = 0.0
    data: dict[str, Any] = {}  # validated as a `Message` by the page's session
    attachment: bytes | None = None


class Mail(BaseModel):
    """A batch of messages from the page. An empty one is a heartbeat, and asks for the view."""

    model_config = ConfigDict(allow_inf_nan=False, hide_input_in_errors=True)

    session: _Name
    client: _Name = Field(min_length=1)  # new each time that the component starts
    tick: _Count  # counts the client's mails
    sent_at: _Time
    confirmed: _Count  # the last entry whose reply the page has
    entries: list[Entry] = Field(max_length=MAX_ENTRIES)


@dataclass(frozen=True)
class Reply:
    n: int
    refusal: str | None = None
    value: Any = None


@dataclass(frozen=True)
class Envelope:
    """The server's answer to a mail, or a push: acknowledgements, replies and the view."""

    session: str
    number: int  # the page drops an envelope that arrives after a later one
    client: str
    tick: int
    acknowledged: int
    replies: tuple[Reply, ...]
    now: float
    pace: Pace
    view: Any  # the socket leaves it out when it has not changed
    is_live: bool = False  # the page may open the app's own socket
    is_full: bool = False  # the server has no place for this page, and ignored its mail
    needs_run: bool = False  # the page must trigger a script run, to start or stop WebRTC


def to_json(value: object) -> bytes:
    """Serialise an envelope or a view. This uses orjson, since Pydantic is slower.

    Every attribute of an object is sent, so nothing in a view may have a cached property.
    """
    return orjson.dumps(value, default=_json_form, option=orjson.OPT_NON_STR_KEYS)


def _json_form(value: object) -> object:
    if isinstance(value, Model):
        return vars(value)
    return to_jsonable_python(value, bytes_mode="base64")


class Mailbox:
    """Deduplicates entries and keeps them in order, and keeps replies until they are confirmed."""

    def __init__(self) -> None:
        self.secret = secrets.token_urlsafe(24)
        self._client = ""
        self._former_clients: deque[str] = deque(maxlen=8)
        self._tick = self._acknowledged = self._number = 0
        self._replies: list[Reply] = []

    def open(self, mail: Mail) -> bool:
        """Register a mail. False if it is stale, as when a script run repeats the last one."""
        if mail.session != self.secret or mail.client in self._former_clients:
            return False
        if mail.client != self._client:
            self._former_clients.append(self._client)
            self._client, self._tick, self._acknowledged, self._replies = mail.client, 0, 0, []
        if mail.tick <= self._tick:
            return False
        self._tick = mail.tick
        # After a server restart the page keeps its numbering, so adopt it.
        self._acknowledged = max(self._acknowledged, mail.confirmed)
        self._replies = [reply for reply in self._replies if reply.n > mail.confirmed]
        return True

    def take(self, mail: Mail) -> Iterator[Entry]:
        """The new entries of an opened mail. Those after a gap are skipped, and will be resent."""
        for entry in mail.entries:
            if entry.n == self._acknowledged + 1:
                self._acknowledged = entry.n
                yield entry

    def reply(self, reply: Reply) -> None:
        """Queue a reply. The queue is bounded, in case the page never confirms any."""
        self._replies = [*self._replies[-5 * MAX_ENTRIES :], reply]

    def envelope(self, view: object, pace: Pace, now: float, **flags: bool) -> Envelope:
        self._number += 1
        return Envelope(
            session=self.secret,
            number=self._number,
            client=self._client,
            tick=self._tick,
            acknowledged=self._acknowledged,
            replies=tuple(self._replies),
            now=now,
            pace=pace,
            view=view,
            **flags,
        )
