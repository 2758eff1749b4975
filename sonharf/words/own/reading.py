"""Proposes the entries of a player's file, and lists all that it left out or changed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from sonharf.words.alphabet import Language, normalise, with_accents
from sonharf.words.own import cells, contents
from sonharf.words.own.columns import Column, columns_with_words, entry_cells, propose
from sonharf.words.own.formats import decoded, needs_library, read_tables
from sonharf.words.own.rows import outline_of
from sonharf.words.own.table import (
    MAX_BYTES,
    MAX_ENTRIES,
    Doubt,
    ListError,
    ListFault,
    Row,
    Table,
    cell_at,
)
from sonharf.words.own.text import read_lines
from sonharf.words.own.worker import run_in_worker

MAX_TEXT_LENGTH = 80  # of a meaning, and of a text that is reported
_MAX_LIGHT_BYTES = 32_000


class ChangeKind(StrEnum):
    HEADING = "heading"
    FOOTER = "footer"
    OTHER_SHEET = "other_sheet"
    NOT_A_WORD = "not_a_word"
    DUPLICATE = "duplicate"
    SPLIT = "split"
    SHORTENED = "shortened"
    REORDERED = "reordered"


@dataclass(frozen=True)
class Change:
    text: str  # as the file has it
    kind: ChangeKind
    entries: tuple[str, ...]  # what it became, which is nothing if it was left out
    can_keep: bool  # it could be played as written


@dataclass(frozen=True)
class Choices:
    language: Language = Language.TURKISH
    sheet: int | None = None  # from 1; by default, every sheet that holds a list
    column: int | None = None  # from 1, or 0 for all; by default, one is proposed
    given_names: bool = False
    is_edited: bool = False  # each line is an entry, then perhaps a tab and its meaning
    kept: frozenset[str] = frozenset()  # the texts, or the kinds, of the changes not to make


@dataclass
class ParsedList:
    choices: Choices
    lines: dict[str, str] = field(default_factory=dict)  # as `own_list` takes them, by word
    changes: list[Change] = field(default_factory=list)
    sheets: tuple[str, ...] = ()  # their names
    columns: tuple[Column, ...] = ()  # those of the longest sheet that hold words
    column: int = 0
    doubt: Doubt | None = None

    @property
    def entries(self) -> tuple[str, ...]:
        return tuple(line.partition("\t")[0] for line in self.lines.values())

    def add(self, entry: str, meaning: str) -> None:
        entry = contents.given_name(entry) if self.choices.given_names else entry
        if (word := with_accents(entry, self.choices.language)) in self.lines:
            self.change(entry, ChangeKind.DUPLICATE, can_keep=False)
        meaning = " ".join(meaning.split()) if any(map(str.isalpha, meaning)) else ""
        self.lines.setdefault(word, f"{entry}\t{meaning[:MAX_TEXT_LENGTH]}".strip())
        if max(len(self.lines), len(self.changes) / 2) > MAX_ENTRIES:
            raise ListError(ListFault.TOO_MANY)

    def change(
        self, text: str, kind: ChangeKind, entries: Sequence[str] = (), *, can_keep: bool = True
    ) -> bool:
        """Records a change and returns True, unless the player has asked to keep the text."""
        text = text[:MAX_TEXT_LENGTH]
        if can_keep and not self.choices.kept.isdisjoint((text, kind)):
            return False
        self.changes.append(Change(text, kind, tuple(entries), can_keep))
        return True


def is_light(data: bytes) -> bool:
    """Whether `read_list` reads this in the calling thread, rather than in a worker process."""
    return len(data) <= _MAX_LIGHT_BYTES and not needs_library(data)


def read_list(data: bytes, choices: Choices) -> ParsedList:
    """Raises `ListError`, and nothing else. It never waits for another file."""
    if len(data) > MAX_BYTES:
        raise ListError(ListFault.TOO_LARGE)
    parsed = (
        _read(data, choices) if is_light(data) else run_in_worker(partial(_read, data, choices))
    )
    if not parsed.lines:
        raise ListError(ListFault.EMPTY)
    return parsed


def _read(data: bytes, choices: Choices) -> ParsedList:
    parsed = ParsedList(choices)
    if choices.is_edited:
        lines = (line.strip().partition("\t") for line in read_lines(decoded(data)) if line)
        _add_cells(parsed, [(text, meaning) for text, _, meaning in lines])
        return parsed
    tables = [table for table in read_tables(data) if table.rows]
    parsed.sheets = tuple(table.name for table in tables)
    if choices.sheet:
        tables = tables[choices.sheet - 1 : choices.sheet]
    longest = max(tables, key=lambda table: len(table.rows), default=None)
    for table in tables:
        is_cover = table is not longest and not _holds_a_list(table)
        if not (is_cover and parsed.change(table.name, ChangeKind.OTHER_SHEET)):
            _add_table(parsed, table, is_longest=table is longest)
    return parsed


def _holds_a_list(table: Table) -> bool:
    rows = list(filter(None, table.rows))
    return sum(map(len, rows)) > 1 and any(each.is_likely for each in columns_with_words(rows, []))


def _add_table(parsed: ParsedList, table: Table, *, is_longest: bool) -> None:
    outline = outline_of(table.rows)
    left_out = outline.headings | outline.footers
    rows = [row for index, row in enumerate(table.rows) if row and index not in left_out]
    columns = columns_with_words(rows, outline.header)
    column, doubt = propose(columns, table, len(rows), parsed.choices.language)
    if parsed.choices.column is not None:
        column, doubt = parsed.choices.column, None
    if is_longest:
        parsed.columns, parsed.column, parsed.doubt = columns, column, doubt
    for index, row in enumerate(table.rows):
        is_alone_outside = column and sum(map(bool, row)) == 1 and len(row) != column
        if index in left_out or (is_alone_outside and any(map(str.isalpha, row[-1]))):
            kind = ChangeKind.FOOTER if index in outline.footers else ChangeKind.HEADING
            _leave_out(parsed, row, column, kind)
    if table.split_at and not column:
        rows = [[table.split_at.join(row)] for row in rows]
    _add_cells(parsed, entry_cells(rows, outline.header, columns, column))


def _leave_out(parsed: ParsedList, row: Row, column: int, kind: ChangeKind) -> None:
    """Reports a row, or adds its text if the player has put it back."""
    texts = map(cells.plain_text, (cell_at(row, max(column - 1, 0)), *row))
    whole = next(filter(None, map(cells.as_written, texts)), "")
    if not parsed.change(" ".join(filter(None, row)), kind, can_keep=bool(whole)):
        parsed.add(whole, "")


def _add_cells(parsed: ParsedList, found: Sequence[tuple[str, str]]) -> None:
    """Adds each text with its meaning. Nothing is guessed about lines that a player has edited."""
    if len(found) > MAX_ENTRIES:
        raise ListError(ListFault.TOO_MANY)
    texts = [cells.plain_text(text) for text, _ in found]
    is_edited = parsed.choices.is_edited
    extras = [] if is_edited else cells.dictionary_extras(texts)
    is_reversed = not is_edited and contents.are_surnames_first(texts, are_people=True)
    for text, (cell, meaning) in zip(texts, found, strict=True):
        entries = cells.entries_in(" ".join(text.split(",")[::-1]) if is_reversed else text, extras)
        if entries != [text] and list(map(normalise, entries)) != [normalise(text)]:
            one = ChangeKind.REORDERED if is_reversed else ChangeKind.SHORTENED
            kind = {0: ChangeKind.NOT_A_WORD, 1: one}.get(len(entries), ChangeKind.SPLIT)
            whole = cells.as_written(text)
            if not parsed.change(text or cell, kind, entries, can_keep=bool(whole)):
                entries = [whole]
        translation = "".join(cells.PAIRING.split(text, maxsplit=1)[1:])
        for entry in entries:
            parsed.add(entry, cells.plain_text(meaning[: cells.MAX_CELL_LENGTH]) or translation)
