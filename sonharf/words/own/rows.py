"""Which rows of a table hold entries, and which are its titles, header, subheadings and footers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sonharf.words.own.cells import NUMBERING
from sonharf.words.own.contents import is_name
from sonharf.words.own.headers import NUMBER, is_header, key_of
from sonharf.words.own.table import SAMPLE_ROWS, Row, share

_HEAD_ROWS = 15
_FOOT_ROWS = 6
# These three are compared in plain letters.
_TITLE = re.compile(
    r"\b((kelime|sozcuk|isim|ogrenci|sinif|word|name|class|student|spelling) list(e[sm]i?)?"
    r"|kelimeleri?|isimleri?|vocabulary|words|\d \w? ?sinifi?)\b"
)
_PART = "(unite|unit|hafta|week|ders|lesson|bolum|chapter|tema|theme|konu|sayfa|page|day|gun|list)"
NUMBERED_PART = re.compile(rf"{_PART} ?\d+\b|\d+ (unite|hafta|bolum|tema)\b")
_TOTAL = re.compile(r"\b(toplam|ortalama(si)?|sayisi|mevcu[td]u?|total|average|mean|count|sum)\b")
_MARKED_HEADING = re.compile(r"#++ ?\w.*|.*:[ _.…]*+|([-=*_])\1++ .* \1++|\[.*\]")


@dataclass(frozen=True)
class Outline:
    header: Row
    headings: set[int]  # the indexes of titles, the header and subheadings
    footers: set[int]


def outline_of(rows: Sequence[Row]) -> Outline:
    if share(_is_subheading(row) for row in rows[:SAMPLE_ROWS] if row) > 0.7:
        return Outline([], set(), set())  # a worksheet's "cat:" awaits an answer
    start, header = _find_start(rows)
    head = {tuple(row) for row in rows[:start]}  # each page may repeat these rows
    is_in_capitals = share("".join(row).isupper() for row in rows[:SAMPLE_ROWS] if row) > 0.3
    headings = set()
    for index, row in enumerate(rows):
        opens_block = index > 0 and not rows[index - 1] and any(rows[index + 1 : index + 2])
        if row and (tuple(row) in head or _is_subheading(row, opens_block and not is_in_capitals)):
            headings.add(index)
    body = [index for index, row in enumerate(rows) if row and index not in headings]
    return Outline(header, headings, _footers(rows, body))


def _find_start(rows: Sequence[Row]) -> tuple[int, Row]:
    """The index of the first row of entries, and the header above it, if there is one."""
    for index, row in enumerate(rows[:_HEAD_ROWS]):
        below = list(filter(None, rows[index + 1 : index + SAMPLE_ROWS]))
        if is_header(row, below) and not _is_subheading(row):
            return index + 1, row
        if not _is_title(rows[index : index + SAMPLE_ROWS]) and _is_entry(row, below):
            break
    start = 0
    while start < _HEAD_ROWS and _is_title(rows[start : start + SAMPLE_ROWS]):
        start += 1
    return start, []


def _is_entry(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row ends the search for a header, since it is like the rows further down."""

    def shape(cells: Row) -> list[tuple[bool, bool]]:
        return [(bool(cell), cell[:1].isdigit()) for cell in cells[:3]]

    if not (row and below):
        return True
    model = max(below[-1], below[len(below) // 2], key=len)
    first, other = next(filter(None, row)), next(filter(None, model))
    # A school's name is told from lower-case words and from people, but not from "Ice Cream".
    is_capitalised_phrase = " " in "".join(row[:2]) and first[0].isupper()
    stands_out = is_capitalised_phrase and (not other[0].isupper() or _are_people(below))
    is_alike = shape(row) == shape(model) and not stands_out
    return is_alike or (len(row) > 1 and _is_plain(first))


def _are_people(rows: Sequence[Row]) -> bool:
    return share(is_name(row[0]) for row in rows) > 0.6


def _is_title(rows: Sequence[Row]) -> bool:
    """Whether the first of these rows is blank, or a title above the others."""
    filled = list(filter(None, rows[1:]))
    if not filled or not rows[0]:
        return bool(filled)
    cells = list(filter(None, rows[0]))
    if len(cells) > 1 and any(len(other) > 1 for other in filled):
        return False
    text = " ".join(cells)
    is_phrase = " " in NUMBERING.sub("", text)
    is_worded_so = _TITLE.search(key_of(text)) or re.search(" (List|L[Iİ]ST)(e|E|$)", text)
    if _is_subheading(rows[0]) or (is_phrase and is_worded_so):
        return True
    stands_apart = not rows[1] and all(rows[2:-1]) and len(filled) > 2
    is_above_table = is_phrase and all(sum(map(bool, other)) > 1 for other in filled[:5])
    is_above_numbers = not _is_numbered(rows[0]) and all(map(_is_numbered, filled))
    is_set_off = (stands_apart or is_above_table) and not text.islower()
    return len(filled) > 1 and (is_set_off or is_above_numbers)


def _is_subheading(row: Row, may_be_capitals: bool = False) -> bool:
    text = "".join(row)[:200]
    if sum(map(bool, row)) != 1 or (text.isalpha() and not may_be_capitals):
        return False
    is_marked = _MARKED_HEADING.fullmatch(text) or NUMBERED_PART.match(key_of(text))
    return bool(is_marked) or (may_be_capitals and text.isupper())


def _is_plain(text: str) -> bool:
    """Lower-case words and nothing else, which is how entries are written and titles are not."""
    return text.islower() and text.replace(" ", "").isalpha()


def _is_numbered(row: Row) -> bool:
    first = next(filter(None, row), "")
    return bool(NUMBERING.match(first) or NUMBER.fullmatch(first))


def _footers(rows: Sequence[Row], body: Sequence[int]) -> set[int]:
    """The indexes of totals, and of the few rows that stand apart under a numbered table."""
    numbered = [index for index in body if _is_numbered(rows[index])]
    is_numbered = len(numbered) > 1 and len(numbered) * 2 >= len(body)
    last = [index for index in body[1:] if index > numbered[-1]] if is_numbered else body[1:]
    is_few = is_numbered and len(last) <= _FOOT_ROWS

    def is_footer(index: int) -> bool:
        text = " ".join(filter(None, rows[index]))
        is_total = _TOTAL.search(key_of(text)) and (is_numbered or re.search(r"\b\d", text))
        is_apart = is_few and not all(rows[numbered[-1] : index])
        return bool(is_total or is_apart) and not text.islower()

    return set(filter(is_footer, last[-_FOOT_ROWS:]))
