"""A table from text: finds out what separates its cells."""

import csv
import re
from collections.abc import Sequence
from itertools import islice
from statistics import median

from sonharf.words.own.cells import ANNOTATION, NUMBERING, PAIRING, without_emphasis
from sonharf.words.own.contents import are_surnames_first, are_translations, word_and_translation
from sonharf.words.own.table import (
    MAX_COLUMNS,
    MAX_ENTRIES,
    MAX_ROWS,
    SAMPLE_ROWS,
    Doubt,
    ListError,
    ListFault,
    Row,
    Table,
    share,
    tidy,
)

_DELIMITERS = "\t;,|"
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_BLANKS_AND_LINE = re.compile(r"([\s,;]*+)([^\n]++)")
_GAP = re.compile(r"(?<=[^\s,;|])[ \xa0]{3,}+(?![,;|])")
# Their delimiters separate no cells: quotes, remarks, HTML entities and "access n., v.".
_ENCLOSED = re.compile(r'"[^"]*"|\([^()]*\)|&#?\w{1,8};|(?<=[a-z]\.), |(?<=\. [ABC][12]), ')
# What Excel and Anki write above the rows, and Markdown's fences and the rule in its tables.
_DIRECTIVE = re.compile(
    r'"?sep=.?"?$|#(separator|html|tags|columns|notetype|deck|\w++ column):|```\w*+$'
    r"|(?=[^|]*+\|)[ |:]*+-[ |:-]*+$"
)
_ANKI_COLUMN = re.compile(r"#\w+ column:(\d{1,2})")
# These also occur inside entries, so they separate cells only where nearly every line has one.
_WEAK_PAIRINGS = {
    mark: re.compile(rf"(?<=[^\W\d]{{2}}){pattern}(?=[^\W\d]{{2}})")
    for mark, pattern in {"-": "[-–—]", "/": r" ?/ ?(?![^/]*+/)", " ": "  "}.items()
}
# A roster that was copied from a PDF or a web page has only spaces between its cells.
_ROSTER_CELL = re.compile(
    r"(?i)(?<!\S)(\d[\d.,/:-]*+|(?<= )(?:kız|erkek|kadın|female|male|[kefm])(?=$| \d))(?!\S)"
)


def read_text(text: str) -> Table:
    lines = read_lines(without_emphasis(_without_html_table(text)))
    directives = [line for line in lines[:10] if _DIRECTIVE.match(line)]
    lines = [line for line in lines if not _DIRECTIVE.match(line)]
    table = _one_line("".join(lines)) if sum(map(bool, lines)) == 1 else _split(lines)
    for number in map(int, _ANKI_COLUMN.findall("\n".join(directives))):
        for row in table.rows:
            row[number - 1 : number] = [""] * (0 < number <= len(row))
    return table


def read_lines(text: str) -> list[str]:
    """One blank line stands for any run of them, so that blank lines take no memory."""
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    lines: list[str] = []
    # The last line is a sentinel. Without it, a blank end would be searched once for each blank.
    for count, match in enumerate(_BLANKS_AND_LINE.finditer(f"{text}\n.")):
        blanks, line = match.groups()
        lines += [""] * (blanks.count("\n") > 1)
        lines.append((blanks.rpartition("\n")[2] + line).rstrip())
        if count > MAX_ROWS or max(map(lines[-1].count, _DELIMITERS)) > 2 * MAX_ENTRIES:
            raise ListError(ListFault.TOO_MANY)
    return lines[:-1]


def _without_html_table(text: str) -> str:
    """Many school systems export a web page and call it XLS."""
    first_row = re.search(r"(?i)<tr\b", text)
    if not (first_row and text.lstrip().startswith("<")):
        return text
    text = re.sub(r"\s+", " ", text[first_row.start() :])
    text = re.sub(r"(?i)</t[dh]>", "\t", re.sub(r"(?i)</tr>", "\n", text))
    return re.sub(r"<[^<>]*+>", "", text)


def _one_line(line: str) -> Table:
    """Quizlet can export a list as "kapı,door;masa,table", and people type words in a row."""
    for mark, inner in ((";", "\t,"), (",", "\t"), ("  ", "")):
        rows = [row.strip() for row in line.split(mark) if row.strip()]
        is_pair = (PAIRING.search(row) or set(inner) & set(row) for row in rows[:SAMPLE_ROWS])
        if len(rows) > 1 and share(is_pair) > 0.7:
            return _split(rows)
    if set(_DELIMITERS) & set(line) or (len(rows) < 3 and PAIRING.search(line)):
        return _split([line])
    if len(rows) < 3 and len(words := line.split(maxsplit=MAX_ROWS)) > 3:
        return Table(tidy([word] for word in words), Doubt.SPACES)
    return Table(tidy([row] for row in rows))


def _split(lines: Sequence[str]) -> Table:
    written = [line[:2000] for line in islice(filter(None, lines), SAMPLE_ROWS)]
    sample = [_ENCLOSED.sub("aa", line) for line in written]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in sample))
    delimited = share(delimiter in line for line in sample)
    gaps = (_GAP.search(one) and _GAP.search(two) for one, two in zip(written, sample, strict=True))
    if share(gaps) > 0.5 and (delimiter != "\t" or delimited < 0.5):
        return _laid_out(lines, written)
    paired = share(map(PAIRING.search, sample))
    pair_comes_first = share(PAIRING.search(line.partition(delimiter)[0]) for line in sample)
    if paired > 0.5 and (paired > delimited or (pair_comes_first > 0.5 and delimiter != "\t")):
        return Table(tidy(PAIRING.split(line, maxsplit=1) for line in lines))
    if delimited < 0.5 and (table := _without_delimiter(lines, written)):
        return table
    spaced = sum(len(re.findall(rf"\S[{delimiter}] (?!-)", line)) for line in sample)
    is_prose = delimiter in ",;" and spaced * 2 > sum(line.count(delimiter) for line in sample)
    if delimited and is_prose and (delimited < 0.5 or are_surnames_first(sample)):
        return Table(tidy([line] for line in lines))
    return Table(_delimited(lines, delimiter), Doubt.GRID if is_prose else None)


def _laid_out(lines: Sequence[str], sample: Sequence[str]) -> Table:
    """Columns that are separated by wide gaps. An indented line may continue a cell above it."""
    second = median(gap.end() for gap in map(_GAP.search, sample) if gap)
    rows: list[Row] = []
    starts: list[int] = []  # of the cells of the last row
    for line in lines:
        indent, cells = len(line) - len(line.lstrip()), _GAP.split(line.strip())
        if indent < second - 2 or len(cells) > 1:
            rows.append(cells)
            starts = [indent, *(gap.end() for gap in _GAP.finditer(line))][:MAX_COLUMNS]
        elif cells[0][:1].islower() and starts[1:]:
            nearest = min(range(1, len(starts)), key=lambda at: abs(starts[at] - indent))
            rows[-1][nearest] = f"{rows[-1][nearest]} {cells[0]}"[:2000]
        else:
            rows.append(["", *cells])
            starts = []
    # Two plain columns are words and their definitions. Others may be one list, side by side.
    rests = (_GAP.split(line, maxsplit=1)[-1] for line in sample)
    is_grid = share(PAIRING.search(rest) or NUMBERING.match(rest) for rest in rests) > 0.5
    return Table(tidy(rows), Doubt.GRID if is_grid else None)


def _without_delimiter(lines: Sequence[str], sample: Sequence[str]) -> Table | None:
    sample = [NUMBERING.sub("", line) for line in sample]
    if share(map(_ROSTER_CELL.search, sample)) > 0.5:
        cells = (_ROSTER_CELL.split(line[:2000]) for line in lines)
        return Table(tidy([cell for cell in row if cell.strip()] for row in cells))
    sample = [ANNOTATION.sub("", line) for line in sample]
    if len(sample) < 3:
        return None
    for mark, pairing in _WEAK_PAIRINGS.items():
        if share(len(pairing.findall(line)) == 1 for line in sample) >= 0.75:
            return Table(tidy(pairing.split(line, maxsplit=1) for line in lines), Doubt.PAIRS, mark)
    if are_translations(sample):
        return Table(tidy(word_and_translation(line[:2000]) for line in lines), Doubt.PAIRS, " ")
    return None


def _delimited(lines: Sequence[str], delimiter: str) -> list[Row]:
    try:
        source = (f"{line}\n" for line in lines)
        return tidy(csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quote would swallow every line after it
        return tidy(line.replace('"', "").split(delimiter) for line in lines)
