"""Rows of text, whatever file they came from, and why a file may give none."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

MAX_BYTES = 5_000_000
MAX_ENTRIES = 50_000
MAX_ROWS = MAX_ENTRIES + 20  # a title and a header are no entries
MAX_COLUMNS = 32
SAMPLE_ROWS = 200  # how much of a file is looked at to guess its shape

Row = list[str]


class ListFault(StrEnum):
    TOO_LARGE = "too_large"
    TOO_MANY = "too_many"
    UNREADABLE = "unreadable"
    EMPTY = "empty"


_MESSAGES = {
    ListFault.TOO_LARGE: "it is larger than 5 MB (a workbook counts as unpacked)",
    ListFault.TOO_MANY: f"it has more than {MAX_ENTRIES:,} entries",
    ListFault.UNREADABLE: "it is damaged, or not TXT, CSV, XLSX, XLS or ODS",
    ListFault.EMPTY: "it holds no words",
}


class ListError(ValueError):
    def __init__(self, fault: ListFault) -> None:
        super().__init__(_MESSAGES[fault])
        self.fault = fault


@dataclass(frozen=True)
class Table:
    rows: list[Row]  # blank ones too, as empty lists
    is_prose: bool = False  # "Ali, Veli, Ayşe": its commas may not mean columns
    split_at: str = ""  # a mark that may also be inside an entry, as in "elma-apple"
    other_sheets: tuple[str, ...] = ()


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
    """The share of the findings that are true. Of none, it is 0."""
    truths = [bool(finding) for finding in findings]
    return sum(truths) / len(truths) if truths else 0.0
