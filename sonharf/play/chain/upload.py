"""A player's own list, as it arrives in pieces. It lives in its session and nowhere else."""

from typing import Literal

from sonharf.errors import RefusedError
from sonharf.play.chain.messages import Refusal
from sonharf.play.session import Model
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList
from sonharf.words.own_list import Column, Reading, linked_share, read_own_list
from sonharf.words.tables import MAX_BYTES, ListError, ListFault

_SHOWN = 60
_FEW_LINKS = 0.5


class ReadingView(Model):
    language: Language
    count: int
    words: list[str]
    left_out_count: int
    left_out: list[tuple[str, str]]
    columns: tuple[Column, ...]
    column: int | None
    is_guess: bool
    chains: Literal["", "few", "none"]


class UploadView(Model):
    fault: ListFault | None = None
    reading: ReadingView | None = None


class Upload:
    def __init__(self) -> None:
        self.view = UploadView()
        self._data = bytearray()
        self._words: WordList | None = None

    def extend(self, piece: bytes) -> None:
        self._data += piece[: MAX_BYTES + 1 - len(self._data)]

    def read(self, language: Language, column: int | None) -> None:
        try:
            reading = read_own_list(bytes(self._data), language, column)
        except ListError as error:
            self._words, self.view = None, UploadView(fault=error.fault)
        else:
            self._words, self.view = reading.words, UploadView(reading=_summary(reading))

    def playable_words(self) -> WordList:
        """Raises `RefusedError`."""
        if not self._words or not self.view.reading:
            raise RefusedError(Refusal.OWN_MISSING)
        if self.view.reading.chains == "none":
            raise RefusedError(Refusal.OWN_NO_CHAIN)
        return self._words


def _summary(reading: Reading) -> ReadingView:
    words, linked = reading.words, linked_share(reading.words)
    return ReadingView(
        language=words.language,
        count=len(words.ranked),
        words=[words.shown(word) for word in words.ranked[:_SHOWN]],
        left_out_count=len(reading.left_out),
        left_out=[(text[:80], reason) for text, reason in reading.left_out[:_SHOWN]],
        columns=reading.columns,
        column=reading.column,
        is_guess=reading.is_guess,
        chains="none" if not linked else "few" if linked < _FEW_LINKS else "",
    )
