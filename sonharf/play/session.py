"""The interface that every game offers to its page: messages in, views out."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, model_validator

from sonharf.play.bounds import require_bounded
from sonharf.shares import Visitor
from sonharf.speech.audio_input import AudioInput


class Model(BaseModel):
    """A view or a reply. The browser gets it as JSON, with the same field names."""

    model_config = ConfigDict(frozen=True)


class Message(BaseModel):
    """Something that a player did. A subclass adds `kind: Literal["…"]` and its own fields."""

    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, str_max_length=200, hide_input_in_errors=True
    )

    # What `Session.handle` returns for this message. It types the result of the browser's `send`.
    reply_type: ClassVar[type[Model] | None] = None

    id: str = ""  # the same when the message is sent again, even to another replica
    at: float = 0.0  # when the player did it, on the server's clock

    @model_validator(mode="after")
    def _is_within_bounds(self) -> Self:
        require_bounded(self)
        return self


@dataclass(frozen=True)
class Visit:
    """What a session knows of the page that it serves."""

    # Any thread may call this when the view has changed for a reason other than a message.
    notify: Callable[[], None] = lambda: None
    # A hash of the browser's lasting id.
    player: str = ""
    # The query of the page's address when it was opened.
    query: Mapping[str, str] = field(default_factory=dict)
    # Where shared links point. It ends in a slash.
    root_url: str = ""
    # Whose shares the page draws on.
    visitor: Visitor = field(default_factory=lambda: Visitor(secrets.token_hex(8)))


@dataclass(frozen=True)
class Pace:
    """When a session wants to be looked at again. With the defaults, its page costs nothing."""

    # The page reports in this often, in seconds, and counts as offline when it gets no answer.
    heartbeat: float | None = None
    # A page that cannot be pushed to asks this often, in seconds.
    poll: float | None = None
    # The view changes by itself at this time.
    wake_at: float | None = None


MessageT = TypeVar("MessageT", bound=Message)


class Session(ABC, Generic[MessageT]):
    """One page's game. Its methods run one at a time, and may block unless it says `is_quick`.

    For each mail from the page, `note_contact` is called, then `handle` for each new message,
    then `advance`, `view` and `pace`. After `Visit.notify`, only the last three are.
    """

    # Reads the union of the session's messages, told apart by `kind`.
    messages: ClassVar[TypeAdapter[Any]]
    # A session that listens has one, and its page gets a WebRTC stream that feeds it.
    audio: AudioInput | None = None

    @abstractmethod
    def handle(self, message: MessageT, now: float) -> Model | None:
        """Act on a message and return its reply, or raise `RefusedError`."""

    def advance(self, now: float) -> None:
        """Apply what happened without a message: deadlines, and results from other threads."""

    @abstractmethod
    def view(self, now: float) -> Model:
        """What the page is to show. It only reads."""

    def pace(self, now: float) -> Pace:
        return Pace()

    def is_quick(self, kinds: Set[str]) -> bool:
        """Whether a mail with these kinds of message, or none, may run on the event loop.

        It and its view must then be short work that waits for no database, network or process.
        """
        return False

    def note_contact(self, sent_at: float, now: float) -> None:
        """The page is there, and this mail brings all that its player did up to `sent_at`."""

    def note_hangup(self) -> None:
        """The page's socket has closed: let others have what it holds. It may yet come back.

        This alone is called without the session's lock, on the event loop.
        """

    def close(self, now: float) -> None:
        """The player has gone to another page. A new visit gets a new session."""

    @property
    def is_invited(self) -> bool:
        """Whether the page belongs to a room, and so gets a place even on a full server."""
        return False
