"""Rows of text from a TXT, CSV or XLSX file, as people really save them."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

MAX_BYTES = 5_000_000
MAX_ENTRIES = 50_000

_MAX_ROWS = MAX_ENTRIES + 20  # a title and a header are no entries
_MAX_COLUMNS = 32
_ROWS_OF_A_SHEET = 1_048_576
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = (b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
# "elma - apple", "elma: apple", "elma = apple", or a wide gap
_PAIRING = re.compile(r"(?<=[^\W\d]{2})(?: {1,9}[-–—] {1,9}| {0,9}[:=] {0,9}| {3,80})(?=[^\W\d])")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


class ListFault(StrEnum):
    TOO_LARGE = "too_large"
    TOO_MANY = "too_many"
    UNREADABLE = "unreadable"
    EMPTY = "empty"


_MESSAGES = {
    ListFault.TOO_LARGE: "it is larger than 5 MB (an XLSX counts as unpacked)",
    ListFault.TOO_MANY: f"it has more than {MAX_ENTRIES:,} entries",
    ListFault.UNREADABLE: "it is damaged, or not TXT, CSV or XLSX",
    ListFault.EMPTY: "it holds no words",
}


class ListError(ValueError):
    def __init__(self, fault: ListFault) -> None:
        super().__init__(_MESSAGES[fault])
        self.fault = fault


@dataclass(frozen=True)
class Table:
    rows: list[list[str]]  # blank ones too, as empty lists
    is_prose: bool = False  # "Ali, Veli, Ayşe": its commas may not mean columns
    other_sheets: tuple[str, ...] = ()


def read_table(data: bytes) -> Table:
    """The content decides the format: a file's name often lies."""
    if len(data) > MAX_BYTES:
        raise ListError(ListFault.TOO_LARGE)
    return _from_workbook(data) if data.startswith(b"PK\x03\x04") else _from_text(_decoded(data))


def _decoded(data: bytes) -> str:
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) > len(data) // 4:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ("utf-8", "cp1254"):
        try:
            text = data.decode(encoding).rstrip("\x00\x1a")
        except UnicodeDecodeError:
            continue
        if not _BINARY.search(text) and not data.startswith(_OTHER_FORMATS):
            return text.replace("\ufeff", "")
    raise ListError(ListFault.UNREADABLE)


def _from_text(text: str) -> Table:
    lines = [line.rstrip() for line in text.splitlines()]
    if lines and re.fullmatch(r'"?sep=.?"?', lines[0]):  # a hint for Excel
        del lines[0]
    sample = [line for line in lines if line][:200]
    delimiter = max("\t;,|", key=lambda mark: sum(mark in line for line in sample))
    if sum(bool(line) for line in lines) > _MAX_ROWS:
        raise ListError(ListFault.TOO_MANY)
    pairs = sum(bool(_PAIRING.search(line)) for line in sample)
    if pairs * 2 > len(sample) and pairs > sum(delimiter in line for line in sample):
        return Table(_tidy(_PAIRING.split(line, maxsplit=1) for line in lines))
    try:
        try:
            rows = _split([f"{line}\n" for line in lines], delimiter, strict=True)
        except csv.Error:  # a stray quote would swallow every line after it
            rows = _split([line.replace('"', "") for line in lines], delimiter, strict=False)
    except csv.Error:
        raise ListError(ListFault.UNREADABLE) from None
    spaced = sum(line.count(f"{delimiter} ") for line in sample)
    return Table(rows, is_prose=spaced * 2 > sum(line.count(delimiter) for line in sample))


def _split(lines: Sequence[str], delimiter: str, *, strict: bool) -> list[list[str]]:
    return _tidy(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict))


def _from_workbook(data: bytes) -> Table:
    import openpyxl  # slow to import, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ListError(ListFault.TOO_LARGE)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs state a wrong size
                cells = sheet.iter_rows(max_col=_MAX_COLUMNS, values_only=True)
                if sheet.sheet_state == "visible" and (rows := _tidy(_texts(cells))):
                    sheets[sheet.title] = rows
    except ListError:
        raise
    except Exception as error:  # a damaged workbook fails in any of three libraries' ways
        raise ListError(ListFault.UNREADABLE) from error
    # A cover or a page of notes may come first.
    longest = max(sheets, key=lambda name: len(sheets[name]), default="")
    return Table(sheets.pop(longest, []), other_sheets=tuple(sheets))


def _texts(rows: Iterable[Sequence[object]]) -> Iterator[list[str]]:
    for row in islice(rows, _ROWS_OF_A_SHEET):
        yield ["" if cell is None else str(cell) for cell in row] if any(row) else []


def _tidy(rows: Iterable[Sequence[str]]) -> list[list[str]]:
    """Without stray spaces or empty cells at the end, and with one blank row for any run."""
    tidy: list[list[str]] = []
    filled = 0
    for row in rows:
        cells = [" ".join(cell.split()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if (filled := filled + bool(cells)) > _MAX_ROWS:
            raise ListError(ListFault.TOO_MANY)
        if cells or (tidy and tidy[-1]):
            tidy.append(cells)
    return tidy
