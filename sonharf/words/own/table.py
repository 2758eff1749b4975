"""Rows of text, whatever file they came from, and why a file may give none."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

MAX_BYTES = 5_000_000
MAX_ENTRIES = 50_000
MAX_ROWS = MAX_ENTRIES + 20  # with room for titles and a header
MAX_COLUMNS = 32
SAMPLE_ROWS = 200  # how much of a file is looked at to find its shape

Row = list[str]


class ListFault(StrEnum):
    """Why a file is refused. browser/texts/own.json has the wording."""

    TOO_LARGE = "too_large"
    TOO_MANY = "too_many"
    TOO_SLOW = "too_slow"
    EMPTY = "empty"
    DAMAGED = "damaged"
    LOCKED = "locked"
    SCAN = "scan"
    PICTURE = "picture"
    RECORDING = "recording"
    SLIDES = "slides"
    ARCHIVE = "archive"
    OTHER_DOCUMENT = "other_document"
    OTHER_FILE = "other_file"


class ListError(ValueError):
    def __init__(self, fault: ListFault) -> None:
        super().__init__(fault)
        self.fault = fault


class Doubt(StrEnum):
    """A guess about a table's shape, which the player is told of."""

    COLUMNS = "columns"  # several hold words, and no header says which to take
    GRID = "grid"  # commas or wide gaps were taken to separate words, not columns
    PAIRS = "pairs"  # a hyphen, slash or space was taken to precede a translation
    SPACES = "spaces"  # a single line was split at every space


@dataclass(frozen=True)
class Table:
    rows: list[Row]  # a blank row is an empty list
    doubt: Doubt | None = None
    split_at: str = ""  # for `Doubt.PAIRS`, the mark that joins a row again
    name: str = ""  # a sheet's


def tidy(rows: Iterable[Sequence[str]]) -> list[Row]:
    """The rows without stray spaces or empty cells at the end, and one blank row for any run."""
    kept: list[Row] = []
    filled = 0
    for row in rows:
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if (filled := filled + bool(cells)) > MAX_ROWS:
            raise ListError(ListFault.TOO_MANY)
        if cells or (kept and kept[-1]):
            kept.append(cells)
    return kept


def cell_at(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def share(findings: Iterable[object]) -> float:
    """The share of the findings that are true, or 0 if there are none."""
    truths = [bool(finding) for finding in findings]
    return sum(truths) / len(truths) if truths else 0.0
