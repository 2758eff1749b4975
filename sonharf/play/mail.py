"""What travels between a page and the server, on either carrier.

A page numbers its messages and sends them until an envelope acknowledges them. The server keeps
each reply until a mail confirms it. The other end is ui/browser/shared/channel.js.
"""

import secrets
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import orjson
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_jsonable_python

from sonharf.play.session import Model, Pace

MAX_ENTRIES = 40
MAX_MAIL_BYTES = 400_000


class Entry(BaseModel):
    """One message, before its game has read it."""

    model_config = ConfigDict(val_json_bytes="base64", allow_inf_nan=False)

    n: int
    kind: str = Field(max_length=40)
    at: float = 0.0
    data: dict[str, Any] = {}
    attachment: bytes | None = None


class Mail(BaseModel):
    """From the page. With no entries, it says that the page is there and asks for news."""

    model_config = ConfigDict(allow_inf_nan=False, hide_input_in_errors=True)

    session: str
    client: str = Field(min_length=1, max_length=32)  # new each time that the component starts
    tick: int  # counts the client's mails
    sent_at: float
    confirmed: int  # the last entry whose reply the page has
    entries: list[Entry] = Field(max_length=MAX_ENTRIES)


@dataclass(frozen=True)
class Reply:
    n: int
    refusal: str | None = None
    value: Any = None


@dataclass(frozen=True)
class Envelope:
    """To the page."""

    session: str
    number: int  # so that the page can drop one that the other carrier has overtaken
    client: str
    tick: int
    acknowledged: int
    replies: tuple[Reply, ...]
    now: float
    pace: Pace
    view: Any  # the socket leaves it out when it has not changed
    is_live: bool = False  # the page may open the app's own socket
    is_full: bool = False  # the mail was not taken, since the server has no place for this page
    needs_run: bool = False  # the page is to make Streamlit run its script


def to_json(value: object) -> bytes:
    """What a page gets of an envelope or a view. Pydantic takes four times as long over a room.

    An object's every attribute is sent, so nothing in a view may have a cached property.
    """
    return orjson.dumps(value, default=_json_form, option=orjson.OPT_NON_STR_KEYS)


def _json_form(value: object) -> object:
    if isinstance(value, Model):
        return vars(value)
    return to_jsonable_python(value, bytes_mode="base64")


class Mailbox:
    """Lets each entry through once and in order, however often it arrives."""

    def __init__(self) -> None:
        self.secret = secrets.token_urlsafe(24)
        self._client = ""
        self._former_clients: deque[str] = deque(maxlen=8)
        self._tick = self._acknowledged = self._number = 0
        self._replies: list[Reply] = []

    def open(self, mail: Mail) -> bool:
        """Note a mail's arrival. False for an old one: Streamlit repeats the last at each run."""
        if mail.session != self.secret or mail.client in self._former_clients:
            return False
        if mail.client != self._client:
            self._former_clients.append(self._client)
            self._client, self._tick, self._acknowledged, self._replies = mail.client, 0, 0, []
        if mail.tick <= self._tick:
            return False
        self._tick = mail.tick
        # After a restart, the page's numbers go on from where the old session left them.
        self._acknowledged = max(self._acknowledged, mail.confirmed)
        self._replies = [reply for reply in self._replies if reply.n > mail.confirmed]
        return True

    def take(self, mail: Mail) -> Iterator[Entry]:
        """The new entries of an opened mail. One that follows a gap waits to be sent again."""
        for entry in mail.entries:
            if entry.n == self._acknowledged + 1:
                self._acknowledged = entry.n
                yield entry

    def reply(self, reply: Reply) -> None:
        """A page that confirms nothing cannot make the server keep replies without end."""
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
