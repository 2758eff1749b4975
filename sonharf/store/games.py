"""Finished chain games: written once, and removed on request."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from datetime import date, datetime, timedelta
from enum import StrEnum

import sqlalchemy as sa

from sonharf.games.chain.game import Source
from sonharf.games.chain.rules import Ending
from sonharf.games.daily.days import TURKEY
from sonharf.store.database import Database, metadata


@dataclass(frozen=True)
class Kind:
    """Games of one kind are ranked together."""

    variant: str  # empty for the default settings, else their fingerprint
    language: str
    category: str
    difficulty: str
    rules: str
    input: str


@dataclass(frozen=True)
class MoveRecord:
    word: str
    source: str
    seconds: float


@dataclass(frozen=True)
class GameRecord:
    id: str
    player: str
    nickname: str
    finished_at: float
    kind: Kind
    won: bool
    ending: str
    letter: str
    score: int
    moves: tuple[MoveRecord, ...]

    @property
    def day(self) -> date:
        return day_in_turkey(self.finished_at)

    @property
    def answers(self) -> list[MoveRecord]:
        return [move for move in self.moves if move.source != Source.COMPUTER]

    @property
    def seconds(self) -> float:
        return round(sum(move.seconds for move in self.answers), 2)


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"

    def first_day(self, today: date) -> date:
        monday = today - timedelta(days=today.weekday())
        return {Period.TODAY: today, Period.WEEK: monday, Period.ALL: date.min}[self]

    def label(self, today: date) -> str:
        """Its key in `word_totals`. Labels of one sort are in the order of time."""
        return f"{self} {self.first_day(today)}"


KIND_COLUMNS = tuple(field.name for field in fields(Kind))

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player", sa.Text),
    sa.Column("nickname", sa.Text),
    sa.Column("finished_at", sa.Double),
    sa.Column("day", sa.Date),
    *(sa.Column(name, sa.Text) for name in KIND_COLUMNS),
    sa.Column("won", sa.Boolean),
    sa.Column("ending", sa.Text),
    sa.Column("letter", sa.Text),
    sa.Column("length", sa.Integer),
    sa.Column("answers", sa.Integer),
    sa.Column("score", sa.Integer),
    sa.Column("seconds", sa.Double),
)
moves = sa.Table(
    "moves",
    metadata,
    sa.Column("game_id", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("word", sa.Text),
    sa.Column("source", sa.Text),
    sa.Column("seconds", sa.Double),
)
# Kept up with every write, so that no chart has to read all the moves.
word_totals = sa.Table(
    "word_totals",
    metadata,
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("period", *KIND_COLUMNS, "word")),
    sa.Column("plays", sa.Integer),
    sa.Column("seconds", sa.Double),
)

IS_LOST = ~games.c.won & (games.c.ending != Ending.LEFT.value)  # leaving is no defeat


def day_in_turkey(timestamp: float) -> date:
    return datetime.fromtimestamp(timestamp, TURKEY).date()


def game_row(record: GameRecord) -> dict[str, object]:
    names = ("id", "player", "nickname", "finished_at", "day", "won", "ending", "letter", "score")
    return {name: getattr(record, name) for name in names} | {
        **asdict(record.kind),
        "length": len(record.moves),
        "answers": len(record.answers),
        "seconds": record.seconds,
    }


def save_game(database: Database, record: GameRecord) -> None:
    """A game that is there already is left as it is, so a write can always be retried."""
    insert = database.insert(games).values(game_row(record)).on_conflict_do_nothing()
    with database.begin() as connection:
        if connection.execute(insert.returning(games.c.id)).first() is None:
            return
        rows = [
            {"game_id": record.id, "number": number, **asdict(move)}
            for number, move in enumerate(record.moves)
        ]
        connection.execute(moves.insert(), rows)
        plays = [(record.day, record.kind, move.word, move.seconds) for move in record.answers]
        add_to_totals(database, connection, plays, sign=1)
        for period in (Period.TODAY, Period.WEEK):
            label = word_totals.c.period
            is_past = (label > period.value) & (label < period.label(record.day))
            connection.execute(word_totals.delete().where(is_past))


def delete_games_of(database: Database, player: str) -> int:
    """Returns how many there were."""
    theirs = games.c.player == player
    with database.begin() as connection:
        # Writing first takes the lock, so two tabs cannot subtract the same games twice.
        connection.execute(games.update().where(theirs).values(nickname=""))
        rows = connection.execute(
            sa.select(games.c.day, moves.c.word, moves.c.seconds, *games.c[KIND_COLUMNS])
            .join_from(games, moves, games.c.id == moves.c.game_id)
            .where(theirs, moves.c.source != Source.COMPUTER.value)
        )
        plays = [(day, Kind(*kind), word, seconds) for day, word, seconds, *kind in rows]
        add_to_totals(database, connection, plays, sign=-1)
        connection.execute(word_totals.delete().where(word_totals.c.plays <= 0))
        ids = sa.select(games.c.id).where(theirs)
        connection.execute(moves.delete().where(moves.c.game_id.in_(ids)))
        return connection.execute(games.delete().where(theirs)).rowcount


def remove_nickname(database: Database, nickname: str) -> int:
    """Make its games anonymous, and return how many there were."""
    with database.begin() as connection:
        update = games.update().where(games.c.nickname == nickname).values(nickname="")
        return connection.execute(update).rowcount


def add_to_totals(
    database: Database,
    connection: sa.Connection,
    plays: Iterable[tuple[date, Kind, str, float]],
    *,
    sign: int,
) -> None:
    rows = [
        {"period": period.label(day), **vars(kind), "word": word}
        | {"plays": sign, "seconds": sign * seconds}
        for day, kind, word, seconds in plays
        for period in Period
    ]
    if not rows:
        return
    insert = database.insert(word_totals)
    sums = {name: word_totals.c[name] + insert.excluded[name] for name in ("plays", "seconds")}
    upsert = insert.on_conflict_do_update(index_elements=word_totals.primary_key, set_=sums)
    # One order for all writers, or two replicas could each hold a row that the other needs.
    connection.execute(upsert, sorted(rows, key=lambda row: tuple(row.values())))
