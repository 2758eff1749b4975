"""The server's half of browser/own/: it takes a list in pieces, and proposes its entries.

The browser keeps the file and the player's choices. Here only the list to play with is kept.
"""

from enum import StrEnum
from threading import Lock
from typing import Literal
from weakref import WeakSet

from pydantic import Field

from sonharf.errors import RefusedError
from sonharf.play.session import Message, Model
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList
from sonharf.words.own.columns import Column
from sonharf.words.own.contents import linked_share, other_language
from sonharf.words.own.reading import Doubt, Omission, ParsedList, read_edited, read_file
from sonharf.words.own.shared import has_room_for, shared_list
from sonharf.words.own.table import MAX_BYTES, ListError, ListFault

MAX_BYTES_ON_THE_WAY = 4 * MAX_BYTES  # from all pages together
_ALWAYS_FITS_BYTES = 200_000
_LEFT_OUT_SHOWN = 60
_FEW_LINKS = 0.5
_WAIT_SECONDS = 10

_editors: WeakSet["OwnListEditor"] = WeakSet()
_editors_lock = Lock()
# Reading a large file takes many times its size, so only one is read at a time.
_reader = Lock()


class OwnListRefusal(StrEnum):
    """A list that cannot be read is refused with its `ListFault`."""

    OWN_MISSING = "own_missing"
    OWN_NO_CHAIN = "own_no_chain"
    NO_ROOM = "no_room"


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
    def __init__(self) -> None:
        self._data = bytearray()
        self._words: WordList | None = None
        self._can_chain = False
        with _editors_lock:
            _editors.add(self)

    def handle(self, message: OwnPiece | OwnRead) -> Proposal | None:
        if isinstance(message, OwnRead):
            return self._read(message)
        if message.first:
            self.close()
        self._extend(message.attachment)
        return None

    def words(self) -> WordList:
        """The list to play with. Raises `RefusedError` if there is none."""
        if not self._words:
            raise RefusedError(OwnListRefusal.OWN_MISSING)
        if not self._can_chain:
            raise RefusedError(OwnListRefusal.OWN_NO_CHAIN)
        return self._words

    def close(self) -> None:
        self._data, self._words = bytearray(), None

    def _extend(self, piece: bytes) -> None:
        size = len(self._data) + len(piece)
        with _editors_lock:
            on_the_way = sum(len(editor._data) for editor in _editors) + len(piece)
        if size > MAX_BYTES or (size > _ALWAYS_FITS_BYTES and on_the_way > MAX_BYTES_ON_THE_WAY):
            self.close()
            raise RefusedError(ListFault.TOO_LARGE if size > MAX_BYTES else OwnListRefusal.NO_ROOM)
        self._data += piece

    def _read(self, message: OwnRead) -> Proposal:
        data = bytes(self._data)
        self.close()
        if not _reader.acquire(timeout=_WAIT_SECONDS):
            raise RefusedError(OwnListRefusal.NO_ROOM)
        try:
            reading = _reading(data, message)
            if not has_room_for(reading.entries, message.language):
                raise RefusedError(OwnListRefusal.NO_ROOM)
            self._words = shared_list(reading.entries, message.language)
        except ListError as error:
            raise RefusedError(error.fault) from None
        finally:
            _reader.release()
        linked = linked_share(self._words)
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
