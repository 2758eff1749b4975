"""Proposes the entries of a player's file, and says what was left out and what is in doubt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sonharf.words.alphabet import Language, with_accents
from sonharf.words.own.cells import entries_in
from sonharf.words.own.columns import ALL_COLUMNS, Column, columns_with_words, propose
from sonharf.words.own.contents import are_full_names, given_name, with_surnames_last
from sonharf.words.own.rows import Body, find_body
from sonharf.words.own.table import MAX_BYTES, MAX_ENTRIES, ListError, ListFault, Table, cell_at
from sonharf.words.own.text import read_lines, read_text
from sonharf.words.own.workbook import is_workbook, read_workbook


class Omission(StrEnum):
    HEADING = "heading"
    FOOTER = "footer"
    DUPLICATE = "duplicate"
    NOT_A_WORD = "not_a_word"
    OTHER_SHEET = "other_sheet"


class Doubt(StrEnum):
    COLUMNS = "columns"  # several hold words, and no header tells which to take
    COMMAS = "commas"  # they may part columns, and were taken to part words
    PAIRS = "pairs"  # a hyphen, slash or space may be inside entries, and was taken to part columns


@dataclass(frozen=True)
class ParsedList:
    entries: tuple[str, ...]  # as written, in the file's order
    left_out: tuple[tuple[str, Omission], ...]
    columns: tuple[Column, ...] = ()  # those with words, if there are several
    column: int = ALL_COLUMNS
    doubt: Doubt | None = None
    has_full_names: bool = False  # so that keeping only given names may be offered


def read_file(
    data: bytes, language: Language, column: int | None = None, *, given_names: bool = False
) -> ParsedList:
    """Raises `ListError`, and nothing else. Without `column`, one is proposed."""
    _check_size(data)
    table = read_workbook(data) if is_workbook(data) else read_text(data)
    body = find_body(table.rows)
    columns = columns_with_words(body)
    chosen, doubt = _proposal(table, body, columns, language) if column is None else (column, None)
    cells = with_surnames_last(_cells(table, body, chosen))
    entries, left_out = _entries(cells, language)
    has_full_names = are_full_names(entries)
    if given_names:
        entries, namesakes = _entries(list(map(given_name, entries)), language)
        left_out += namesakes
    return ParsedList(
        tuple(entries),
        (
            *_told(body.headings, Omission.HEADING),
            *_told(body.footers, Omission.FOOTER),
            *((name, Omission.OTHER_SHEET) for name in table.other_sheets),
            *left_out,
        ),
        columns if len(columns) > 1 and len(body.rows) > 1 else (),
        chosen,
        doubt,
        has_full_names,
    )


def read_edited(data: bytes, language: Language) -> ParsedList:
    """A list that the player has corrected, an entry a line. Nothing is guessed about its shape."""
    _check_size(data)
    entries, left_out = _entries(list(filter(None, read_lines(data))), language)
    return ParsedList(tuple(entries), tuple(left_out))


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise ListError(ListFault.TOO_LARGE)


def _proposal(
    table: Table, body: Body, columns: Sequence[Column], language: Language
) -> tuple[int, Doubt | None]:
    if not columns or (len(columns) > 1 and len(body.rows) == 1 and not body.header):
        return ALL_COLUMNS, None
    if table.is_prose and not body.header and len(columns) > 1:
        return ALL_COLUMNS, Doubt.COMMAS
    number, is_guess = propose(columns, language)
    if table.split_at:
        return number, Doubt.PAIRS
    return number, Doubt.COLUMNS if is_guess else None


def _cells(table: Table, body: Body, column: int) -> list[str]:
    if column != ALL_COLUMNS:
        return [cell for row in body.rows if (cell := cell_at(row, column - 1))]
    if table.split_at:
        return [table.split_at.join(row) for row in body.rows]
    return [cell for row in body.rows for cell in row if cell]


def _entries(
    cells: Sequence[str], language: Language
) -> tuple[list[str], list[tuple[str, Omission]]]:
    if len(cells) > MAX_ENTRIES:
        raise ListError(ListFault.TOO_MANY)
    entries: dict[str, str] = {}
    left_out = []
    for cell in cells:
        if not (found := entries_in(cell)):
            left_out.append((cell, Omission.NOT_A_WORD))
        for entry in found:
            if (word := with_accents(entry, language)) in entries:
                left_out.append((entry, Omission.DUPLICATE))
            entries.setdefault(word, entry)
        if len(entries) > MAX_ENTRIES:
            raise ListError(ListFault.TOO_MANY)
    if not entries:
        raise ListError(ListFault.EMPTY)
    return list(entries.values()), left_out


def _told(rows: Iterable[Sequence[str]], reason: Omission) -> list[tuple[str, Omission]]:
    return [(" ".join(filter(None, row)), reason) for row in rows]
