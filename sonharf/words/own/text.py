"""A table from a text file or from pasted text: finds out what separates its cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

import chardet

from sonharf.words.own.cells import ANNOTATION, NUMBERING, PAIRING
from sonharf.words.own.contents import are_translations
from sonharf.words.own.table import (
    MAX_ENTRIES,
    MAX_ROWS,
    SAMPLE_ROWS,
    ListError,
    ListFault,
    Row,
    Table,
    share,
    tidy,
)

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1254")
_DELIMITERS = "\t;,|"
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_GAP_AND_LINE = re.compile(r"([\s,;]*+)([^\n]++)")
_QUOTED = re.compile(r'"[^"]*"')
_REMARK = re.compile(r" ?\([^()]*\)|&#?\w{1,8};")
_LABEL_COMMA = re.compile(r"(?<=[a-z]\.), |(?<=\. [ABC][12]), ")  # "access n., v." is one cell
# What Excel and Anki write above the rows.
_DIRECTIVE = re.compile(r'"?sep=.?"?$|#(separator|html|tags|columns|notetype|deck|\w+ column):')
_ANKI_COLUMN = re.compile(r"#\w+ column:(\d{1,2})")
# These part a word from its translation only where nearly every line has one.
_WEAK_PAIRINGS = {
    "-": re.compile(r"(?<=[^\W\d]{2})[-–—](?=[^\W\d]{2})"),
    "/": re.compile(r"(?<=[^\W\d]{2}) ?/ ?(?=[^\W\d]{2})(?!.*/)"),
    " ": re.compile(r"(?<=[^\W\d]{2})  (?=[^\W\d]{2})"),
}
_FIRST_SPACE = re.compile(r"(?<=[^\W\d]{2}) (?=[^\W\d]{2})")
# A roster that was copied from a PDF or a web page has only spaces between its cells.
_ROSTER_CELL = re.compile(
    r"(?<!\S)(\d[\d.,/:-]*+|(?:kız|erkek|kadın|female|male|[kefm])(?=$| \d))(?!\S)", re.IGNORECASE
)


def read_text(data: bytes) -> Table:
    lines = _lines(_without_html_table(_decoded(data)))
    directives = [line for line in lines[:10] if _DIRECTIVE.match(line)]
    table = _split(_unfolded([line for line in lines if line not in directives]))
    for number in map(int, _ANKI_COLUMN.findall("\n".join(directives))):
        for row in table.rows:
            row[number - 1 : number] = [""] * (0 < number <= len(row))
    return table


def read_lines(data: bytes) -> list[str]:
    return _lines(_decoded(data))


def _decoded(data: bytes) -> str:
    data = data.removesuffix(b"\x1a")  # DOS's end of file
    encoding = chardet.detect(
        data, include_encodings=_ENCODINGS, no_match_encoding="cp1254", max_bytes=len(data) or 1
    )["encoding"]
    if not encoding or data.startswith(b"{\\rtf"):
        raise ListError(ListFault.UNREADABLE)
    return data.decode(encoding, errors="replace").replace("\ufeff", "")


def _without_html_table(text: str) -> str:
    """Many school systems export a web page and call it XLS."""
    first_row = re.search(r"(?i)<tr\b", text)
    if not (first_row and text.lstrip().startswith("<")):
        return text
    text = re.sub(r"\s+", " ", text[first_row.start() :])
    text = re.sub(r"(?i)</t[dh]>", "\t", re.sub(r"(?i)</tr>", "\n", text))
    return re.sub(r"<[^<>]*+>", "", text)


def _lines(text: str) -> list[str]:
    """One blank line stands for any run of them, so that blank lines take no memory."""
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    lines: list[str] = []
    # The last line is a sentinel, which keeps the search from going over a blank end many times.
    for count, match in enumerate(_GAP_AND_LINE.finditer(f"{text}\n.")):
        if count > MAX_ROWS:
            raise ListError(ListFault.TOO_MANY)
        gap, line = match.groups()
        lines += [""] * (gap.count("\n") > 1)
        lines.append((gap.rpartition("\n")[2] + line).rstrip())
        if max(map(lines[-1].count, _DELIMITERS)) > 2 * MAX_ENTRIES:
            raise ListError(ListFault.TOO_MANY)
    return lines[:-1]


def _unfolded(lines: list[str]) -> list[str]:
    """A list on one line, with a row a line: Quizlet can export "kapı,door;masa,table"."""
    if sum(map(bool, lines)) != 1:
        return lines
    line = "".join(lines)
    for mark, inner in ((";", "\t,"), (",", "\t")):
        rows = [row for row in line.split(mark) if row.strip()]
        is_pair = (PAIRING.search(row) or set(inner) & set(row) for row in rows[:SAMPLE_ROWS])
        if len(rows) > 1 and share(is_pair) > 0.7:
            return rows
    words = line.split(maxsplit=MAX_ROWS)
    is_only_spaced = not set(_DELIMITERS) & set(line) and not PAIRING.search(line)
    return words if is_only_spaced and len(words) > 3 else lines


def _split(lines: Sequence[str]) -> Table:
    filled = (line[:2000] for line in lines if line)
    sample = [_REMARK.sub("", _QUOTED.sub("aa", line)) for line in islice(filled, SAMPLE_ROWS)]
    sample = [_LABEL_COMMA.sub(" ", line) for line in sample]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in sample))
    delimited = share(delimiter in line for line in sample)
    paired = share(map(PAIRING.search, sample))
    pair_comes_first = share(PAIRING.search(line.partition(delimiter)[0]) for line in sample)
    if paired > 0.5 and (paired > delimited or (pair_comes_first > 0.5 and delimiter != "\t")):
        return Table(tidy(PAIRING.split(line, maxsplit=1) for line in lines))
    if delimited < 0.5 and (table := _without_delimiter(lines, sample)):
        return table
    spaced = sum(line.count(f"{delimiter} ") for line in sample)
    is_prose = delimiter in ",;" and spaced * 2 > sum(line.count(delimiter) for line in sample)
    if not delimited or (is_prose and delimited < 0.5):  # its few commas part alternatives
        return Table(tidy([line] for line in lines))
    return Table(_delimited(lines, delimiter), is_prose=is_prose)


def _without_delimiter(lines: Sequence[str], sample: Sequence[str]) -> Table | None:
    def split(mark: str, pairing: re.Pattern[str]) -> Table:
        return Table(tidy(pairing.split(line, maxsplit=1) for line in lines), split_at=mark)

    if share(_ROSTER_CELL.search(NUMBERING.sub("", line)) for line in sample) > 0.5:
        return Table(tidy(map(_spaced_cells, lines)))
    sample = [ANNOTATION.sub("", line) for line in sample]
    if len(sample) < 3:
        return None
    for mark, pairing in _WEAK_PAIRINGS.items():
        if share(len(pairing.findall(line)) == 1 for line in sample) >= 0.75:
            return split(mark, pairing)
    is_paired = are_translations([NUMBERING.sub("", line) for line in sample])
    return split(" ", _FIRST_SPACE) if is_paired else None


def _spaced_cells(line: str) -> Row:
    return [cell for cell in _ROSTER_CELL.split(line[:2000]) if cell.strip()]


def _delimited(lines: Sequence[str], delimiter: str) -> list[Row]:
    def rows(source: Iterator[str], *, strict: bool) -> list[Row]:
        return tidy(csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=strict))

    try:
        try:
            return rows((f"{line}\n" for line in lines), strict=True)
        except csv.Error:  # a stray quote would swallow every line after it
            return rows((line.replace('"', "") for line in lines), strict=False)
    except csv.Error:
        raise ListError(ListFault.UNREADABLE) from None
