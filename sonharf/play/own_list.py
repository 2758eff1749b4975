"""The server's half of browser/own/: it takes a list in pieces, and proposes its entries.

The browser keeps the file and the player's choices. Here only the list to play with is kept.
"""

from contextlib import nullcontext
from enum import StrEnum
from typing import Literal

from pydantic import Field

from sonharf.errors import RefusedError
from sonharf.play.list_proposal import Proposal, proposal_of
from sonharf.play.list_shares import HeldList, ListLimits
from sonharf.play.session import Message
from sonharf.shares import Visitor
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList
from sonharf.words.own.reading import Choices, is_light, read_list
from sonharf.words.own.table import ListError


class OwnListRefusal(StrEnum):
    """A list that cannot be read is refused with its `ListFault`."""

    OWN_MISSING = "own_missing"
    OWN_NO_CHAIN = "own_no_chain"


class OwnPiece(Message):
    kind: Literal["own_piece"]
    first: bool = False
    attachment: bytes = b""


class OwnRead(Message):
    """Read the pieces that were sent. The fields are those of `Choices`."""

    reply_type = Proposal

    kind: Literal["own_read"]
    language: Language = Language.TURKISH
    sheet: int | None = Field(default=None, ge=1, le=1000)
    column: int | None = Field(default=None, ge=0, le=1000)
    given_names: bool = False
    is_edited: bool = False
    kept: list[str] = Field(default=[], max_length=1000)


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
        fields = message.model_dump(
            include={"language", "sheet", "column", "given_names", "is_edited"}
        )
        try:
            with nullcontext() if is_light(data) else self.held.reader():
                parsed = read_list(data, Choices(**fields, kept=frozenset(message.kept)))
        except ListError as error:
            raise RefusedError(error.fault) from None
        words = self.held.load(tuple(parsed.lines.values()), message.language, now)
        proposal = proposal_of(parsed, words)
        self._can_chain = proposal.chains != "none"
        return proposal
