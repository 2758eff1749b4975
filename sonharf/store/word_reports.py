"""Words that players say are missing from a list, and what the operator decided about them."""

from dataclasses import asdict, dataclass
from hashlib import sha256

import sqlalchemy as sa

from sonharf.store.database import Database, metadata
from sonharf.words.alphabet import Language
from sonharf.words.lists import Additions, Category

MAX_OPEN_REPORTS = 20_000


def _key(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, primary_key=True) for name in names]


reports = sa.Table("word_reports", metadata, *_key("language", "category", "word", "reporter"))
decisions = sa.Table(
    "word_decisions",
    metadata,
    *_key("language", "category", "word"),
    sa.Column("spelling", sa.Text, nullable=False),
    sa.Column("accepted", sa.Boolean, nullable=False),
)


@dataclass(frozen=True)
class ListedWord:
    """A normalised word, and the built-in list that it may belong to."""

    language: Language
    category: Category
    word: str


def add_report(database: Database, word: ListedWord, player: str) -> bool:
    """Count a browser's report once. False if too many reports are waiting for the operator."""
    # The digest differs from word to word, so the rows do not tell which came from one browser.
    reporter = sha256(f"{player} {word.word}".encode()).hexdigest()[:16]
    with database.begin() as connection:
        if connection.execute(decisions.select().filter_by(**asdict(word))).first():
            return True
        waiting = connection.execute(sa.select(sa.func.count()).select_from(reports)).scalar_one()
        if waiting >= MAX_OPEN_REPORTS:
            return False
        report = database.insert(reports).values(**asdict(word), reporter=reporter)
        connection.execute(report.on_conflict_do_nothing())
    return True


def open_reports(database: Database) -> list[tuple[ListedWord, int]]:
    """Each undecided word with the number of browsers that reported it, the most first."""
    key, count = (reports.c.language, reports.c.category, reports.c.word), sa.func.count()
    query = sa.select(*key, count).group_by(*key).order_by(count.desc(), *key)
    with database.begin() as connection:
        return [
            (ListedWord(Language(language), Category(category), word), browsers)
            for language, category, word, browsers in connection.execute(query)
        ]


def decide(database: Database, word: ListedWord, spelling: str, *, accepted: bool) -> None:
    """Close a word's reports. A later decision takes the place of an earlier one."""
    decision = {"spelling": spelling, "accepted": accepted}
    insert = database.insert(decisions).values(**asdict(word), **decision)
    with database.begin() as connection:
        connection.execute(
            insert.on_conflict_do_update(index_elements=list(decisions.primary_key), set_=decision)
        )
        connection.execute(reports.delete().filter_by(**asdict(word)))


def accepted_spellings(database: Database) -> Additions:
    query = decisions.select().where(decisions.c.accepted).order_by(decisions.c.word)
    additions: dict[tuple[Language, Category], tuple[str, ...]] = {}
    with database.begin() as connection:
        for row in connection.execute(query):
            key = Language(row.language), Category(row.category)
            additions[key] = (*additions.get(key, ()), row.spelling)
    return additions
