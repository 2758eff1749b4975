"""Finds the words in a user's own table, and says what it left out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sonharf.words.alphabet import Language, normalise, plain
from sonharf.words.lists import WordList, own_list
from sonharf.words.tables import MAX_ENTRIES, ListError, ListFault, Table, read_table

ALL_COLUMNS = 0  # the others count from 1
MAX_ENTRY_LENGTH = 60

_HEAD_ROWS = 10
_SAMPLE_ROWS = 200
_NUMBERING = re.compile(r"^(\(?\d+[\s.):\-–]+|[-–—•*·▪◦]+\s*|([^\W\d]|[IVX]+)[.)]\s+)")
_REMARK = re.compile(r"\s*[(\[][^()\[\]]{0,80}[)\]]$")
_WORD = re.compile(r"[a-zçğıöşü][a-zçğıöşü ]+")
_NO_WORD = re.compile(r"[@=/_#]")
# Compared in plain letters. The first kind names the column to take.
_WORD_HEADER = re.compile(
    r"((ogrenci(nin)?|first|given|full|student|pupil) )?"
    r"(ad|adi|adlar|(adi?|isim) (ve )?soy(adi?|isim)|isim(ler)?|ismi|ogrenci(ler)?"
    r"|kelime(ler)?|sozcuk(ler)?|terim(ler)?|students?|pupils?"
    r"|names?|words?|terms?|vocabulary|entry)"
)
_OTHER_HEADER = re.compile(
    r"no|nr|sira( no)?|numara(si)?|number|id|soyadi?|surname|last name|sinifi?|class|anlami?"
    r"|meaning|not(lar|u|es?)?|puan|score|turkce(si)?|ingilizce(si)?|turkish|english"
)
_TITLE = re.compile(r"\b(listesi|listem|list|kelimeleri?|isimleri?|sinifi|vocabulary|words)\b")


class Reason(StrEnum):
    HEADING = "heading"
    DUPLICATE = "duplicate"
    NOT_A_WORD = "not_a_word"
    OTHER_SHEET = "other_sheet"


@dataclass(frozen=True)
class Column:
    number: int
    header: str
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    words: WordList
    left_out: tuple[tuple[str, Reason], ...]
    columns: tuple[Column, ...]  # those with words, if there are several
    column: int
    is_guess: bool  # whether the user should be asked about the column


def read_own_list(data: bytes, language: Language, column: int | None = None) -> Reading:
    """Raises `ListError`, and nothing else."""
    table = read_table(data)
    start, header = _find_body(table.rows)
    body = [row for row in table.rows[start:] if row and row != header]  # each page may repeat it
    columns = _columns_with_words(body, header, language)
    chosen, is_guess = (column, False) if column is not None else _choose(table, body, columns)
    cells = [cell for row in body for cell in (row[chosen - 1 : chosen] if chosen else row) if cell]
    if len(cells) > MAX_ENTRIES:
        raise ListError(ListFault.TOO_MANY)
    words, left_out = _entries(cells, language)
    if not words:
        raise ListError(ListFault.EMPTY)
    headings = [(" ".join(row).strip(), Reason.HEADING) for row in table.rows[:start] if row]
    sheets = [(name, Reason.OTHER_SHEET) for name in table.other_sheets]
    return Reading(
        own_list(words, language),
        (*headings, *sheets, *left_out),
        columns if len(columns) > 1 and len(body) > 1 else (),
        chosen,
        is_guess,
    )


def linked_share(words: WordList) -> float:
    """The share of entries whose last letter begins another. At 0 there is no game."""

    def has_follower(word: str) -> bool:
        followers = words.starting_with((word.rstrip("ğ") or word)[-1])
        return any(other != word for other in followers)

    return sum(map(has_follower, words.ranked)) / len(words.ranked)


def _entry(cell: str, language: Language) -> str | None:
    if len(cell) > 3 * MAX_ENTRY_LENGTH or _NO_WORD.search(cell):
        return None
    word = normalise(_REMARK.sub("", _NUMBERING.sub("", cell)), language)
    return word if len(word) <= MAX_ENTRY_LENGTH and _WORD.fullmatch(word) else None


def _entries(cells: Iterable[str], language: Language) -> tuple[set[str], list[tuple[str, Reason]]]:
    words: set[str] = set()
    left_out = []
    for cell in cells:
        if (word := _entry(cell, language)) and word not in words:
            words.add(word)
        else:
            left_out.append((cell, Reason.DUPLICATE if word else Reason.NOT_A_WORD))
    return words, left_out


def _find_body(rows: Sequence[list[str]]) -> tuple[int, list[str]]:
    """The index of the first row of entries, and the header above it, if there is one."""
    for index, row in enumerate(rows[:_HEAD_ROWS]):
        # Below plain words, "ad" or "isim" is one more of them.
        if _is_header(row) and all(" " in "".join(above) for above in rows[:index] if above):
            return index + 1, row
    start = 0
    while start < min(_HEAD_ROWS, len(rows) - 1):
        row, below = rows[start], rows[start + 1 : start + _SAMPLE_ROWS]
        if _is_header(row):
            return start + 1, row
        if row and not _is_title(row, below):
            break
        start += 1
    return start, []


def _is_header(row: Sequence[str]) -> bool:
    keys = [_key(cell) for cell in row if cell]
    known = sum(bool(_WORD_HEADER.fullmatch(key) or _OTHER_HEADER.fullmatch(key)) for key in keys)
    if len(keys) == 1:
        return bool(_WORD_HEADER.fullmatch(keys[0]))
    return known > 0 and known * 4 >= len(keys)


def _is_title(row: Sequence[str], below: Sequence[list[str]]) -> bool:
    cells, filled = [cell for cell in row if cell], [other for other in below if other]
    text = " ".join(cells)
    if not filled or (len(cells) > 1 and any(len(other) > 1 for other in filled)):
        return False
    is_phrase = " " in _NUMBERING.sub("", text)
    if text.endswith(":") or text.startswith("#") or (is_phrase and _TITLE.search(_key(text))):
        return True
    stands_apart = not below[0] and all(below[1:-1]) and len(filled) > 2
    if stands_apart or (_is_header(filled[0]) and (is_phrase or not below[0] or filled[0][1:])):
        return True
    is_above_table = is_phrase and all(sum(map(bool, other)) > 1 for other in filled[:5])
    is_above_numbers = not _NUMBERING.match(text) and all(_NUMBERING.match(o[0]) for o in filled)
    return len(filled) > 1 and (is_above_table or is_above_numbers)


def _columns_with_words(
    body: Sequence[list[str]], header: Sequence[str], language: Language
) -> tuple[Column, ...]:
    columns = []
    sample = body[:_SAMPLE_ROWS]
    for index in range(min(32, max(map(len, sample), default=0))):
        cells = [row[index] for row in sample if index < len(row) and row[index]]
        words = [cell for cell in cells if _entry(cell, language)]
        if len(words) * 2 > len(cells):
            name = header[index] if index < len(header) else ""
            columns.append(Column(index + 1, name, tuple(words[:3])))
    return tuple(columns)


def _choose(table: Table, body: Sequence[list[str]], columns: Sequence[Column]) -> tuple[int, bool]:
    named = [column for column in columns if _WORD_HEADER.fullmatch(_key(column.header))]
    has_header = any(column.header for column in columns)
    if len(named) == 1 or len(columns) == 1:
        return (named or columns)[0].number, False
    if not columns or (len(body) == 1 and not has_header):
        return ALL_COLUMNS, False
    if table.is_prose and not has_header:
        return ALL_COLUMNS, True
    return (named or columns)[0].number, True


def _key(cell: str) -> str:
    return plain(normalise(cell[:200]))
