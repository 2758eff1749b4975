"""Words that players say are missing from a list, and what the operator decided about them."""

from dataclasses import asdict, dataclass

import sqlalchemy as sa

from sonharf.store.database import Database, metadata
from sonharf.words.alphabet import Language
from sonharf.words.lists import Additions, Category

MAX_REPORTED_WORDS = 20_000


def _key(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, primary_key=True) for name in names]


# A count and nothing else, so that no report can be traced to a player.
reports = sa.Table(
    "reported_words",
    metadata,
    *_key("language", "category", "word"),
    sa.Column("reports", sa.Integer, nullable=False),
)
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


def add_report(database: Database, word: ListedWord) -> bool:
    """Count a report. False if too many words are waiting for the operator."""
    first = database.insert(reports).values(**asdict(word), reports=1)
    report = first.on_conflict_do_update(
        index_elements=list(reports.primary_key), set_={"reports": reports.c.reports + 1}
    )
    with database.begin() as connection:
        if connection.execute(decisions.select().filter_by(**asdict(word))).first():
            return True
        waiting = connection.execute(sa.select(sa.func.count()).select_from(reports)).scalar_one()
        if waiting >= MAX_REPORTED_WORDS:
            return False
        connection.execute(report)
    return True


def open_reports(database: Database) -> list[tuple[ListedWord, int]]:
    """Each undecided word with the number of its reports, the most reported first."""
    query = reports.select().order_by(reports.c.reports.desc(), *reports.primary_key)
    with database.begin() as connection:
        return [
            (ListedWord(Language(language), Category(category), word), count)
            for language, category, word, count in connection.execute(query)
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


def reopen(database: Database, word: ListedWord, count: int) -> None:
    """Undo a decision, and give the word back the `count` reports that it had."""
    report = database.insert(reports).values(**asdict(word), reports=count)
    with database.begin() as connection:
        connection.execute(decisions.delete().filter_by(**asdict(word)))
        connection.execute(report.on_conflict_do_nothing())


def accepted_spellings(database: Database) -> Additions:
    query = decisions.select().where(decisions.c.accepted).order_by(decisions.c.word)
    additions: dict[tuple[Language, Category], tuple[str, ...]] = {}
    with database.begin() as connection:
        for row in connection.execute(query):
            key = Language(row.language), Category(row.category)
            additions[key] = (*additions.get(key, ()), row.spelling)
    return additions
