"""The server's half of browser/own/: it takes a list in pieces, and proposes its entries.

The browser keeps the file and the player's choices. Here only the list to play with is kept.
"""

from contextlib import nullcontext
from enum import StrEnum
from typing import Literal

from pydantic import Field

from sonharf.errors import RefusedError
from sonharf.play.list_shares import SMALL_BYTES, HeldList, ListLimits
from sonharf.play.session import Message, Model
from sonharf.shares import Visitor
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList
from sonharf.words.own.columns import Column
from sonharf.words.own.contents import linked_share, other_language
from sonharf.words.own.reading import Doubt, Omission, ParsedList, read_edited, read_file
from sonharf.words.own.table import ListError

_LEFT_OUT_SHOWN = 60
_FEW_LINKS = 0.5


class OwnListRefusal(StrEnum):
    """A list that cannot be read is refused with its `ListFault`."""

    OWN_MISSING = "own_missing"
    OWN_NO_CHAIN = "own_no_chain"


class OwnPiece(Message):
    kind: Literal["own_piece"]
    first: bool = False
    attachment: bytes = b""


class OwnRead(Message):
    """Read the pieces that were sent."""

    kind: Literal["own_read"]
    language: Language = Language.TURKISH
    column: int | None = Field(default=None, ge=0, le=1000)
    given_names: bool = False
    is_edited: bool = False  # they are the entries themselves, one a line


class Proposal(Model):
    entries: str  # one a line
    count: int
    left_out: list[tuple[str, Omission]]
    left_out_count: int
    columns: tuple[Column, ...]
    column: int
    doubt: Doubt | None
    has_full_names: bool
    other_language: Language | None
    chains: Literal["", "few", "none"]


class OwnListEditor:
    def __init__(self, limits: ListLimits, visitor: Visitor) -> None:
        self.held = HeldList(limits, visitor)
        self._can_chain = False

    def handle(self, message: OwnPiece | OwnRead, now: float) -> Proposal | None:
        if isinstance(message, OwnRead):
            return self._read(message, now)
        if message.first:
            self.close()
        self.held.extend(message.attachment, now)
        return None

    def words(self) -> WordList:
        """The list to play with. Raises `RefusedError` if there is none."""
        if not (words := self.held.words):
            raise RefusedError(OwnListRefusal.OWN_MISSING)
        if not self._can_chain:
            raise RefusedError(OwnListRefusal.OWN_NO_CHAIN)
        return words

    def close(self) -> None:
        self.held.release()

    def _read(self, message: OwnRead, now: float) -> Proposal:
        data = self.held.take_upload()
        try:
            with nullcontext() if len(data) <= SMALL_BYTES else self.held.reader():
                reading = _reading(data, message)
        except ListError as error:
            raise RefusedError(error.fault) from None
        words = self.held.load(reading.entries, message.language, now)
        linked = linked_share(words)
        self._can_chain = linked > 0
        return Proposal(
            entries="\n".join(reading.entries),
            count=len(reading.entries),
            left_out=[(text[:80], why) for text, why in reading.left_out[:_LEFT_OUT_SHOWN]],
            left_out_count=len(reading.left_out),
            columns=reading.columns,
            column=reading.column,
            doubt=reading.doubt,
            has_full_names=reading.has_full_names,
            other_language=other_language(reading.entries, message.language),
            chains="none" if not linked else "few" if linked < _FEW_LINKS else "",
        )


def _reading(data: bytes, message: OwnRead) -> ParsedList:
    if message.is_edited:
        return read_edited(data, message.language)
    return read_file(data, message.language, message.column, given_names=message.given_names)
