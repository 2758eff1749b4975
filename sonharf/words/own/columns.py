"""Which columns of a table hold words, which to propose, and which has their meanings."""

from collections.abc import Sequence
from dataclasses import dataclass

from sonharf.words.alphabet import Language
from sonharf.words.own.cells import entries_in, plain_text
from sonharf.words.own.contents import is_name, is_turkish
from sonharf.words.own.headers import LANGUAGE_TOPICS, key_of, names_the_entries, topics_of
from sonharf.words.own.rows import NUMBERED_PART
from sonharf.words.own.table import MAX_COLUMNS, SAMPLE_ROWS, Doubt, Row, Table, cell_at, share

# Pupils' sex and parts of speech, in plain letters.
_LABEL_WORDS = """kiz erkek kadin male female boy girl isim sifat fiil zarf zamir edat baglac
noun verb adjective adverb pronoun preposition conjunction adj adv prep pron conj"""
_LABELS = frozenset(_LABEL_WORDS.split())
_MAX_CATEGORIES = 12


@dataclass(frozen=True)
class Column:
    number: int  # from 1
    header: str
    examples: tuple[str, ...]
    is_label: bool  # it is sparse, or has a few categories over and over
    is_likely: bool  # it holds neither labels nor sentences
    turkish: float  # the share of its words that are Turkish

    def differs_in_language(self, other: "Column") -> bool:
        return abs(self.turkish - other.turkish) > 0.5


def columns_with_words(rows: Sequence[Row], header: Row) -> tuple[Column, ...]:
    sample = rows[:: len(rows) // SAMPLE_ROWS + 1]
    most_labels = max(len(sample) / 3, min(len(sample) / 2, _MAX_CATEGORIES))
    columns = []
    for index in range(min(MAX_COLUMNS, max(map(len, sample), default=0))):
        cells = [cell for row in sample if (cell := cell_at(row, index))]
        words = [entries[0] for cell in cells if (entries := entries_in(plain_text(cell)))]
        if len(words) * 2 > len(cells):
            distinct = tuple(dict.fromkeys(words))
            is_label = len(distinct) <= most_labels or _LABELS.issuperset(map(key_of, distinct))
            is_likely = not is_label and share(word.count(" ") > 3 for word in words) <= 0.5
            title, turkish = cell_at(header, index)[:80], share(map(is_turkish, words))
            columns.append(Column(index + 1, title, distinct[:3], is_label, is_likely, turkish))
    return tuple(columns)


def propose(
    columns: Sequence[Column], table: Table, height: int, language: Language
) -> tuple[int, Doubt | None]:
    """The number of the best column, or 0 for all of them, and what is in doubt about it."""

    def merit(column: Column) -> tuple[bool, ...]:
        topics, is_named = topics_of(column.header), names_the_entries(column.header)
        return is_named, column.is_likely, is_named or topics <= LANGUAGE_TOPICS, language in topics

    if not (best := max(columns, key=merit, default=None)):
        return 0, None
    if table.doubt in (Doubt.PAIRS, Doubt.SPACES):
        return best.number, table.doubt
    is_grid = table.doubt is Doubt.GRID and not any(map(best.differs_in_language, columns))
    if len(columns) > 1 and not best.header and (is_grid or height == 1):
        return 0, Doubt.GRID if height > 1 else None
    if len(columns) > 1 and all(NUMBERED_PART.match(key_of(each.header)) for each in columns):
        return 0, None  # a column for each week
    is_sure = len(columns) == 1 or sum(names_the_entries(each.header) for each in columns) == 1
    return best.number, None if is_sure else Doubt.COLUMNS


def entry_cells(
    rows: Sequence[Row], header: Row, columns: Sequence[Column], number: int
) -> list[tuple[str, str]]:
    """The filled cells of a column, or of all for 0, each with its meaning or ""."""
    if not number:
        return [(cell, "") for row in rows for cell in row if cell]
    meaning = _meaning_column(number, columns, header, max(map(len, rows), default=0))
    # Where its header comes again, but not over sentences, the list goes on beside itself.
    title = cell_at(header, number - 1)
    again = (each for each in columns if each.number > number and each.header == title != "")
    shifts = [0, *(each.number - number for each in again if each.is_likely or each.is_label)]
    return [
        (cell, cell_at(row, meaning - 1 + shift) if meaning else "")
        for shift in shifts
        for row in rows
        if (cell := cell_at(row, number - 1 + shift))
    ]


def _meaning_column(number: int, columns: Sequence[Column], header: Row, width: int) -> int:
    """The column that a header calls a translation, or one in another language, or 0 for none."""
    topics = dict(enumerate(map(topics_of, header[:MAX_COLUMNS]), 1))
    own = topics.get(number, set())
    for other, about in topics.items():
        if about - own - {"word"} and about <= {"meaning", "word", *LANGUAGE_TOPICS}:
            return other
    chosen = next((column for column in columns if column.number == number), None)
    if not chosen or "name" in own or all(w.istitle() and is_name(w) for w in chosen.examples):
        return 0
    others = [column.number for column in columns if chosen.differs_in_language(column)]
    others += [3 - number] * (width == 2 and not topics.get(3 - number))
    labels = {column.number for column in columns if column.is_label}
    return next((other for other in others if other not in labels), 0)
