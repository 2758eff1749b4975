"""Finished chain games: written once, and removed on request."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from datetime import date
from itertools import chain

import sqlalchemy as sa

from sonharf.games.chain.game import Source
from sonharf.games.chain.rules import Ending
from sonharf.store import rankings, totals
from sonharf.store.database import Database, metadata
from sonharf.store.periods import day_in_turkey
from sonharf.store.totals import Row

DAILY = "daily"  # stored as the difficulty of a daily chain
BETWEEN_WORDS = " > "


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
    # False for a longer clock or none. The store also leaves out of the rankings a game with no
    # answer, and a browser's later tries at a daily chain.
    ranked: bool = True
    daily: int | None = None  # the number of the day whose chain this is

    @property
    def day(self) -> date:
        return day_in_turkey(self.finished_at)

    @property
    def answers(self) -> list[MoveRecord]:
        return [move for move in self.moves if move.source != Source.COMPUTER]

    @property
    def seconds(self) -> float:
        return round(sum(move.seconds for move in self.answers), 2)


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
    sa.Column("ranked", sa.Boolean),
    sa.Column("daily", sa.Integer),
    sa.Column("chain", sa.Text),  # its moves' words again, since an export reads every game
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

IS_LOST = ~games.c.won & (games.c.ending != Ending.LEFT.value)  # leaving is no defeat
IS_ANSWER = moves.c.source != Source.COMPUTER.value
# Without their words, since each write reads all of a player's games.
_FACTS = [column for column in games.c if column is not games.c.chain]
_GAMES_OF = sa.select(*_FACTS).where(games.c.player == sa.bindparam("player"))


def save_game(database: Database, record: GameRecord) -> None:
    """A game that is there already is left as it is, so a write can always be retried."""
    with database.write() as connection:
        before = _games_of(connection, record.player)
        insert = database.insert(games).on_conflict_do_nothing().returning(games)
        if (game := connection.execute(insert, _game_row(record, before)).first()) is None:
            return
        rows = [
            {"game_id": record.id, "number": number, **asdict(move)}
            for number, move in enumerate(record.moves)
        ]
        connection.execute(moves.insert(), rows)
        gained = _contributions(connection, [game], games.c.id == game.id)
        _update_totals(database, connection, before, [*before, game], gained=gained)
        totals.forget_past_periods(connection, record.day, [rankings.rankings, rankings.by_score])


def stored_score(database: Database, game_id: str) -> int | None:
    query = sa.select(games.c.score).where(games.c.id == game_id)
    with database.begin() as connection:
        score: int | None = connection.scalar(query)
    return score


def delete_game(database: Database, game_id: str) -> bool:
    """Take one game out of the rankings and all figures. Returns whether it was there."""
    return bool(_delete(database, games.c.id == game_id))


def delete_games_of(database: Database, player: str) -> int:
    """Take all of a browser's games out of the rankings and all figures. Returns how many."""
    return _delete(database, games.c.player == player)


def remove_nickname(database: Database, nickname: str) -> int:
    """Make its games anonymous, and return how many there were."""
    has_it, count = games.c.nickname == nickname, 0
    with database.begin(patient=True) as connection:  # no index serves this, so it holds no lock
        players = connection.scalars(sa.select(games.c.player).where(has_it).distinct()).all()
    for player in players:
        with database.write() as connection:
            before = _games_of(connection, player)
            update = games.update().where(games.c.player == player, has_it).values(nickname="")
            count += connection.execute(update).rowcount
            _update_totals(database, connection, before, _games_of(connection, player))
    return count


def has_tried_daily(database: Database, player: str, day: int) -> bool:
    """Whether this browser's one ranked try at that day's chain is stored."""
    tried = sa.exists().where(games.c.player == player, games.c.daily == day, games.c.ranked)
    with database.begin() as connection:
        return bool(connection.scalar(sa.select(tried)))


def _game_row(record: GameRecord, earlier: Sequence[Row]) -> dict[str, object]:
    names = ("id", "player", "nickname", "finished_at", "day", "won", "ending", "letter", "score")
    is_daily = record.daily is not None
    is_second_try = is_daily and any(game.ranked and game.daily == record.daily for game in earlier)
    return {name: getattr(record, name) for name in names} | {
        **asdict(record.kind),
        "difficulty": DAILY if is_daily else record.kind.difficulty,
        "length": len(record.moves),
        "answers": len(record.answers),
        "seconds": record.seconds,
        "ranked": record.ranked and bool(record.answers) and not is_second_try,
        "daily": record.daily,
        "chain": BETWEEN_WORDS.join(move.word for move in record.moves),
    }


def _delete(database: Database, chosen: sa.ColumnElement[bool]) -> int:
    """Delete some games of one player."""
    with database.write() as connection:
        if not (doomed := connection.execute(games.select().where(chosen)).all()):
            return 0
        before = _games_of(connection, doomed[0].player)
        lost = _contributions(connection, doomed, chosen)
        ids = sa.select(games.c.id).where(chosen)
        connection.execute(moves.delete().where(moves.c.game_id.in_(ids)))
        connection.execute(games.delete().where(chosen))
        after = _games_of(connection, doomed[0].player)
        _update_totals(database, connection, before, after, lost=lost)
        return len(doomed)


def _games_of(connection: sa.Connection, player: str) -> Sequence[Row]:
    return connection.execute(_GAMES_OF, {"player": player}).all()


def _contributions(
    connection: sa.Connection, rows: Sequence[Row], chosen: sa.ColumnElement[bool]
) -> list[totals.Contribution]:
    """What the games `rows`, which `chosen` selects, add to the totals."""
    query = sa.select(moves).join(games, games.c.id == moves.c.game_id).where(chosen, IS_ANSWER)
    answers = defaultdict(list)
    for move in connection.execute(query):
        answers[move.game_id].append(move)
    return [each for game in rows for each in totals.of_game(game, answers[game.id])]


def _update_totals(
    database: Database,
    connection: sa.Connection,
    before: Sequence[Row],
    after: Sequence[Row],
    *,
    gained: Sequence[totals.Contribution] = (),
    lost: Sequence[totals.Contribution] = (),
) -> None:
    """Apply what single games add or take, and what follows from all of their player's games."""
    old, new = rankings.entries_of(before), rankings.entries_of(after)
    added, removed = new - old, old - new
    rankings.replace_entries(connection, added, removed)
    totals.add(
        database,
        connection,
        gained=chain(gained, totals.of_player(after), rankings.of_entries(added)),
        lost=chain(lost, totals.of_player(before), rankings.of_entries(removed)),
    )
