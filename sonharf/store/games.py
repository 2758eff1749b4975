"""Finished chain games: written once, and removed on request."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from datetime import date

import sqlalchemy as sa

from sonharf.games.chain.game import Source
from sonharf.games.chain.rules import Ending
from sonharf.games.daily.days import day_of
from sonharf.store import rankings, totals
from sonharf.store.database import Database, metadata
from sonharf.store.nicknames import is_blocked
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
    # Whether it may be ranked. Even so, a game with no answer is stored as unranked, and so is a
    # browser's second try at a daily chain.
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
    sa.Column("chain", sa.Text),  # a copy of its words, so that an export reads no moves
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
# Who has used their try at a daily chain. Deleting the game leaves this row, until the day is past.
daily_tries = sa.Table(
    "daily_tries",
    metadata,
    sa.Column("daily", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.Text, primary_key=True),
)

IS_LOST = ~games.c.won & (games.c.ending != Ending.LEFT.value)  # leaving is no defeat
IS_ANSWER = moves.c.source != Source.COMPUTER.value

# Every write runs these, and building a statement takes longer than running it.
_FACTS = sa.select(*(column for column in games.c if column is not games.c.chain))
_LISTED_GAMES = _FACTS.where(
    games.c.id.in_(
        sa.select(rankings.listed.c.game_id).where(
            rankings.listed.c.period.in_(sa.bindparam("labels", expanding=True)),
            rankings.listed.c.player == sa.bindparam("player"),
            rankings.listed.c.kind == sa.bindparam("kind"),
        )
    )
)
_HAS_TRIED = sa.select(
    sa.exists().where(
        daily_tries.c.daily == sa.bindparam("daily"), daily_tries.c.player == sa.bindparam("player")
    )
    | sa.exists().where(
        games.c.daily == sa.bindparam("daily"),
        games.c.player == sa.bindparam("player"),
        games.c.ranked,
    )
)
_PAST_TRIES = daily_tries.delete().where(daily_tries.c.daily < sa.bindparam("yesterday"))


def save_game(database: Database, record: GameRecord) -> None:
    """Store a game. One that is there already is left as it is, so a write can be retried.

    The cost does not depend on how many games its player has.
    """
    with database.write() as connection:
        if is_blocked(connection, record.nickname):
            record = replace(record, nickname="")
        attempt = {"daily": record.daily, "player": record.player}
        may_rank = record.ranked and bool(record.answers)
        # Practice in another tab may end before the first try does, so it must not use the try up.
        is_try = record.daily is not None and may_rank
        is_second_try = is_try and bool(connection.scalar(_HAS_TRIED, attempt))
        insert = database.insert(games).on_conflict_do_nothing().returning(games)
        row = _game_row(record, is_ranked=may_rank and not is_second_try)
        if (game := connection.execute(insert, row).first()) is None:
            return
        rows = [
            {"game_id": record.id, "number": number, **asdict(move)}
            for number, move in enumerate(record.moves)
        ]
        connection.execute(moves.insert(), rows)
        if is_try and not is_second_try:
            connection.execute(daily_tries.insert(), attempt)
        where = {"labels": totals.labels(game.day), "kind": rankings.kind_key_of(game)}
        listed = connection.execute(_LISTED_GAMES, where | {"player": game.player}).all()
        gained = _contributions(connection, games.c.id == game.id, [game], +1)
        totals.add(database, connection, gained, lost=())
        _update_boards(database, connection, game.player, listed, [*listed, game])
        totals.forget_past_periods(connection, game.day, rankings.TABLES)
        connection.execute(_PAST_TRIES, {"yesterday": day_of(game.day) - 1})


def stored_score(database: Database, game_id: str) -> int | None:
    query = sa.select(games.c.score).where(games.c.id == game_id)
    with database.begin() as connection:
        score: int | None = connection.scalar(query)
    return score


def has_tried_daily(database: Database, player: str, day: int) -> bool:
    """Whether this browser has used its one ranked try at that day's chain."""
    with database.begin() as connection:
        return bool(connection.scalar(_HAS_TRIED, {"daily": day, "player": player}))


def delete_games(database: Database, chosen: sa.ColumnElement[bool]) -> int:
    """Delete the games that match a condition on `games`, and return how many there were.

    Each player's games go in a transaction of their own, so other writers get a turn in between.
    """
    return sum(_delete(database, player, chosen) for player in _players_of(database, chosen))


def delete_game(database: Database, game_id: str) -> bool:
    """Returns whether it was there."""
    return bool(delete_games(database, games.c.id == game_id))


def delete_games_of(database: Database, player: str) -> int:
    """Delete all of a browser's games, and return how many there were."""
    return _delete(database, player, sa.true())


def remove_nickname(database: Database, nickname: str) -> int:
    """Make its games anonymous, and return how many there were."""
    has_it, count = games.c.nickname == nickname, 0
    for player in _players_of(database, has_it):
        with database.write() as connection:
            before = _games_of(connection, player)
            update = games.update().where(games.c.player == player, has_it).values(nickname="")
            count += connection.execute(update).rowcount
            _update_boards(database, connection, player, before, _games_of(connection, player))
    return count


def _game_row(record: GameRecord, *, is_ranked: bool) -> dict[str, object]:
    names = ("id", "player", "nickname", "finished_at", "day", "won", "ending", "letter", "score")
    return {name: getattr(record, name) for name in names} | {
        **asdict(record.kind),
        "difficulty": record.kind.difficulty if record.daily is None else DAILY,
        "length": len(record.moves),
        "answers": len(record.answers),
        "seconds": record.seconds,
        "ranked": is_ranked,
        "daily": record.daily,
        "chain": BETWEEN_WORDS.join(move.word for move in record.moves),
    }


def _delete(database: Database, player: str, chosen: sa.ColumnElement[bool]) -> int:
    chosen &= games.c.player == player
    with database.write() as connection:
        before = _games_of(connection, player)
        deleted = connection.execute(_FACTS.where(chosen)).all()
        totals.add(database, connection, (), lost=_contributions(connection, chosen, deleted, -1))
        ids = sa.select(games.c.id).where(chosen)
        connection.execute(moves.delete().where(moves.c.game_id.in_(ids)))
        connection.execute(games.delete().where(chosen))
        _update_boards(database, connection, player, before, _games_of(connection, player))
        return len(deleted)


def _players_of(database: Database, chosen: sa.ColumnElement[bool]) -> Sequence[str]:
    """This may scan every game, so it runs without the write lock."""
    with database.begin(patient=True) as connection:
        return connection.scalars(sa.select(games.c.player).where(chosen).distinct()).all()


def _games_of(connection: sa.Connection, player: str) -> Sequence[Row]:
    return connection.execute(_FACTS.where(games.c.player == player)).all()


def _contributions(
    connection: sa.Connection, chosen: sa.ColumnElement[bool], rows: Sequence[Row], sign: int
) -> list[totals.Contribution]:
    """What one player's games count for in the totals. `chosen` is the condition for `rows`."""
    query = sa.select(moves).join(games, games.c.id == moves.c.game_id).where(chosen, IS_ANSWER)
    answers = defaultdict(list)
    for move in connection.execute(query):
        answers[move.game_id].append(move)
    counted = [game for game in rows if game.answers]
    of_games = (each for game in counted for each in totals.of_game(game, answers[game.id]))
    return [*of_games, *totals.of_player(connection, counted, sign)]


def _update_boards(
    database: Database,
    connection: sa.Connection,
    player: str,
    before: Sequence[Row],
    after: Sequence[Row],
) -> None:
    """`before` must include the player's games that are on the boards which change."""
    old, new = rankings.entries_of(before), rankings.entries_of(after)
    added, removed = new - old, old - new
    rankings.replace_entries(database, connection, added, removed)
    gained, lost = (rankings.of_entries(player, entries) for entries in (added, removed))
    totals.add(database, connection, gained, lost)
