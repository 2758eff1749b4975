"""Which columns of a table hold words, and which of them to propose."""

from collections.abc import Sequence
from dataclasses import dataclass

from sonharf.words.alphabet import Language
from sonharf.words.own.cells import entries_in
from sonharf.words.own.headers import LANGUAGE_TOPICS, key_of, names_the_entries, topics_of
from sonharf.words.own.rows import Body
from sonharf.words.own.table import MAX_COLUMNS, SAMPLE_ROWS, cell_at, share

ALL_COLUMNS = 0  # the others count from 1

# Pupils' sex and parts of speech, in plain letters.
_LABEL_WORDS = """kiz erkek kadin male female boy girl isim sifat fiil zarf zamir edat baglac
noun verb adjective adverb pronoun preposition conjunction adj adv prep pron conj"""
_LABELS = frozenset(_LABEL_WORDS.split())


@dataclass(frozen=True)
class Column:
    number: int
    header: str
    examples: tuple[str, ...]
    is_likely: bool  # it is neither sparse, nor one label over and over, nor sentences


def columns_with_words(body: Body) -> tuple[Column, ...]:
    sample = body.rows[:: len(body.rows) // SAMPLE_ROWS + 1]
    columns = []
    for index in range(min(MAX_COLUMNS, max(map(len, sample), default=0))):
        cells = [cell for row in sample if (cell := cell_at(row, index))]
        words = [entries[0] for entries in map(entries_in, cells) if entries]
        if len(words) * 2 > len(cells):
            distinct = list(dict.fromkeys(words))
            is_label = len(words) > 1 and len(distinct) <= max(1, len(words) / 3)
            is_label |= _LABELS.issuperset(map(key_of, distinct))
            is_sparse = len(words) * 3 < len(sample)
            is_prose = share(word.count(" ") > 3 for word in words) > 0.5
            is_likely = not (is_label or is_sparse or is_prose)
            header = cell_at(body.header, index)[:80]
            columns.append(Column(index + 1, header, tuple(distinct[:3]), is_likely))
    return tuple(columns)


def propose(columns: Sequence[Column], language: Language) -> tuple[int, bool]:
    """The number of the best column, and whether it is only a guess."""

    def merit(column: Column) -> tuple[bool, ...]:
        topics = topics_of(column.header)
        is_in_language = LANGUAGE_TOPICS[language] in topics
        is_about_something_else = bool(topics - set(LANGUAGE_TOPICS.values()))
        is_named = names_the_entries(column.header)
        return is_named, column.is_likely, is_named or not is_about_something_else, is_in_language

    best = max(columns, key=merit)
    rivals = [column for column in columns if merit(column)[:2] == merit(best)[:2]]
    return best.number, len(rivals) > 1
