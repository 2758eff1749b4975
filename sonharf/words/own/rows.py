"""Which rows of a table hold entries, and which are its titles, header, subheadings and footers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sonharf.words.own.cells import NUMBERING
from sonharf.words.own.headers import TELLING_TOPICS, Topic, key_of, names_the_entries, topics_of
from sonharf.words.own.table import SAMPLE_ROWS, Row, cell_at, share

_HEAD_ROWS = 15
_FOOT_ROWS = 6
_NUMBER = re.compile(r"[\d.,%)-]*\d[.,%)]?")
# These three are compared in plain letters.
_TITLE = re.compile(r"\b(listesi|listem|list|kelimeleri?|isimleri?|sinifi|vocabulary|words)\b")
_PART = "(unite|unit|hafta|week|ders|lesson|bolum|chapter|tema|theme|konu|sayfa|page|day|gun)"
_NUMBERED_PART = re.compile(rf"{_PART} ?\d+\b|\d+ (unite|hafta|bolum|tema)\b")
_TOTAL = re.compile(r"\b(toplam|ortalama(si)?|sayisi|mevcu[td]u?|total|average|mean|count|sum)\b")
_MARKED_HEADING = re.compile(r"#+ ?\w.*|.*:|([-=*_])\1+ .* \1+|\[.*\]")


@dataclass(frozen=True)
class Body:
    rows: list[Row]
    header: Row
    headings: list[Row]  # the header is among them
    footers: list[Row]


def find_body(rows: Sequence[Row]) -> Body:
    start, header = _find_start(rows)
    head = [row for row in rows[:start] if row]
    rest = [row for row in rows[start:] if not row or row not in head]  # each page may repeat them
    footers = _footers(rest)
    is_in_capitals = share("".join(row).isupper() for row in rest[:SAMPLE_ROWS] if row) > 0.3
    body = Body([], header, head, [rest[index] for index in sorted(footers)])
    for index, row in enumerate(rest):
        if row and index not in footers:
            opens_block = index > 0 and not rest[index - 1] and any(rest[index + 1 : index + 2])
            is_heading = _is_subheading(row, may_be_capitals=opens_block and not is_in_capitals)
            (body.headings if is_heading else body.rows).append(row)
    return body


def _find_start(rows: Sequence[Row]) -> tuple[int, Row]:
    """The index of the first row of entries, and the header above it, if there is one."""

    def below(index: int) -> Sequence[Row]:
        return rows[index + 1 : index + SAMPLE_ROWS]

    for index, row in enumerate(rows[:_HEAD_ROWS]):
        # Below plain words, "ad" or "isim" is one more of them.
        is_first = all(" " in "".join(above) for above in rows[:index] if above)
        is_wider = sum(map(bool, map(topics_of, row))) > 2
        if (is_first or is_wider) and _is_header(row, below(index)):
            return index + 1, row
    start = 0
    while start < min(_HEAD_ROWS, len(rows) - 1):
        row = rows[start]
        if _is_header(row, below(start)):
            return start + 1, row
        if row and not _is_title(row, below(start)):
            break
        start += 1
    has_header = bool(rows) and _heads_numbers(rows[start], below(start))
    return (start + 1, rows[start]) if has_header else (start, [])


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    under = next(filter(None, below), [])
    if any(map(_NUMBER.fullmatch, row[:1])) and any(map(_NUMBER.fullmatch, under[:1])):
        return False  # it has a running number, like the next
    # A label that every row repeats is no header.
    texts = [
        cell
        for index, cell in enumerate(row)
        if cell and cell != cell_at(under, index) and not _NUMBER.fullmatch(cell)
    ]
    known = [topics for topics in map(topics_of, texts) if topics]
    if len(texts) == 1:
        return names_the_entries(texts[0]) and known[0] != {Topic.FRONT}
    if len(texts) == len(known) == 2 and known[0] == known[1] != {Topic.WORD}:
        return texts[0] == texts[1]  # "name - isim" is a word and its translation
    if len(texts) > 2 and names_the_entries(texts[0]):
        return True
    telling = sum(bool(topics & TELLING_TOPICS) for topics in known)
    return bool(known) and (len(known) * 3 > len(texts) * 2 or 0 < telling >= len(texts) / 4)


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whatever its words, a row is a header if it has text where all the others have a number."""
    filled = [other for other in below if other]
    return len(filled) > 1 and any(
        not any(map(str.isdigit, cell))
        and all(_NUMBER.fullmatch(cell_at(o, index)) for o in filled)
        for index, cell in enumerate(row)
        if cell and len(row) > 1
    )


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    cells, filled = [cell for cell in row if cell], [other for other in below if other]
    text = " ".join(cells)
    if not filled or (len(cells) > 1 and any(len(other) > 1 for other in filled)):
        return False
    is_phrase = " " in NUMBERING.sub("", text)
    if _is_subheading(row) or (is_phrase and _TITLE.search(key_of(text))):
        return True
    stands_apart = not below[0] and all(below[1:-1]) and len(filled) > 2
    is_above_header = _is_header(filled[0], filled[1:])
    if stands_apart or (is_above_header and (is_phrase or not below[0] or filled[0][1:])):
        return True
    is_above_table = is_phrase and all(sum(map(bool, other)) > 1 for other in filled[:5])
    is_above_numbers = not NUMBERING.match(text) and all(_is_numbered(other) for other in filled)
    return len(filled) > 1 and (is_above_table or is_above_numbers)


def _is_subheading(row: Row, *, may_be_capitals: bool = False) -> bool:
    if sum(map(bool, row)) != 1:
        return False
    text = "".join(row)[:200]
    if may_be_capitals and text.isupper():
        return True
    is_plain_word = text.isalpha()
    return not is_plain_word and bool(
        _MARKED_HEADING.fullmatch(text) or _NUMBERED_PART.match(key_of(text))
    )


def _is_numbered(row: Row) -> bool:
    first = next(filter(None, row), "")
    return bool(NUMBERING.match(first) or _NUMBER.fullmatch(first))


def _footers(rows: Sequence[Row]) -> set[int]:
    """The indexes of totals, and of whatever stands apart under a numbered table."""
    filled = [index for index, row in enumerate(rows) if row]
    numbered = [index for index in filled if _is_numbered(rows[index])]
    if len(numbered) > 1 and len(numbered) * 2 >= len(filled):
        unnumbered = set(filled).difference(numbered)
        gaps = (index for index in range(numbered[-1], len(rows)) if not rows[index])
        end = next(gaps, len(rows))
        return {index for index in unnumbered if index > end or _is_total(rows[index])}
    return {
        index
        for index in filled[1:][-_FOOT_ROWS:]
        if _is_total(rows[index]) and any(map(str.isdigit, "".join(rows[index])))
    }


def _is_total(row: Row) -> bool:
    return bool(_TOTAL.search(key_of(" ".join(row))))
