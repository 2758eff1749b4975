"""A database full of made-up games.

They are loaded in bulk into an early schema, and the migrations then build every total from them.
"""

import hashlib
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from random import Random
from typing import Any

import sqlalchemy as sa

from sonharf.games.chain.game import letter_after
from sonharf.store.database import Database
from sonharf.store.periods import Period, day_in_turkey
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list

REGULAR = "0123456789abcdef" * 2  # the browser id of a player with `_REGULARS_GAMES` games
_REGULARS_GAMES, _GAMES_A_PLAYER = 40, 10
_DIFFERENT_GAMES, _DAYS = 100_000, 36  # more games are copies of these, each 36 days earlier
_FORGETTING = {"easy": 0.3, "medium": 0.15, "hard": 0.0, "usta": 0.0}
_KIND = "variant, language, category, difficulty, rules, input"

Row = tuple[Any, ...]


def fill(url: str, count: int) -> None:
    """`count` is at most 100,000, or a multiple of that."""
    played = list(_games(min(count, _DIFFERENT_GAMES), Random(count)))
    with closing(Database(url)) as database:
        database.migrate("0002")
        with database.begin(patient=True) as connection, _keys_checked_last(connection):
            _load(connection, "games", (game for game, _ in played))
            _load(connection, "moves", sorted(move for _, moves in played for move in moves))
            copies = count // len(played)
            _total_words(connection, copies)
            _copy(connection, copies)


@contextmanager
def _keys_checked_last(connection: sa.Connection) -> Iterator[None]:
    """PostgreSQL would take minutes to check them row by row."""
    if connection.dialect.name == "sqlite":
        yield
        return
    run = connection.exec_driver_sql
    run("SET LOCAL work_mem = '500MB'; SET LOCAL maintenance_work_mem = '500MB'")
    run("ALTER TABLE moves DROP CONSTRAINT moves_pkey, DROP CONSTRAINT moves_game_id_fkey")
    yield
    run("ALTER TABLE moves ADD PRIMARY KEY (game_id, number)")
    run("ANALYZE; ALTER TABLE moves ADD FOREIGN KEY (game_id) REFERENCES games (id)")


def _games(count: int, random: Random) -> Iterator[tuple[Row, list[Row]]]:
    """Most are of the default kind, which is the hard case for its table."""
    words, now = word_list(Language.TURKISH), time.time()
    regulars = set(random.sample(range(count), min(_REGULARS_GAMES, count // 4)))
    for nth in range(count):
        is_usual = random.random() < 0.6
        difficulty = "medium" if is_usual else random.choice(list(_FORGETTING))
        rules = "relaxed" if is_usual else random.choice(["relaxed", "classic"])
        by = "voice" if is_usual else random.choice(["voice", "typed"])
        game_id, skill = random.randbytes(16).hex(), random.uniform(0.3, 4)
        chain, ending = [random.choice(words.ranked[:1000])], ""
        while not ending:
            choices = words.starting_with(letter_after(chain[-1], words))
            is_players_turn = len(chain) % 2
            if is_players_turn and random.random() < (0.1 + 5 / (len(choices) + 5)) / skill:
                ending = "out_of_time" if rules == "relaxed" else "not_listed"
            elif not is_players_turn and random.random() < _FORGETTING[difficulty]:
                ending = "computer_forgot"
            else:
                chain.append(choices[int(len(choices) * random.random() ** 3)])
        moves = [
            (game_id, n, word, by, round(random.uniform(1, 5 + (by == "typed") * 2), 2))
            if n % 2
            else (game_id, n, word, "computer", 0.0)
            for n, word in enumerate(chain)
        ]
        browser = (
            REGULAR if nth in regulars else str(random.randrange(count // _GAMES_A_PLAYER + 1))
        )
        player = hashlib.sha256(browser.encode()).hexdigest()[:32]
        nickname = words.shown(words.ranked[int(player, 16) % 3000])
        at, won = now - (1 - nth / count) * _DAYS * 86_400, ending == "computer_forgot"
        kind, answers = ("", "tr", "names", difficulty, rules, by), len(chain) // 2
        seconds = round(sum(move[-1] for move in moves), 2)
        end = won, ending, letter_after(chain[-1], words), len(chain), answers, answers + 5 * won
        yield (game_id, player, nickname, at, str(day_in_turkey(at)), *kind, *end, seconds), moves


def _load(connection: sa.Connection, table: str, rows: Iterable[Sequence[Any]]) -> None:
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        places = ", ".join("?" * len(sa.inspect(connection).get_columns(table)))
        driver.executemany(f"INSERT INTO {table} VALUES ({places})", rows)
        return
    with driver.cursor().copy(f"COPY {table} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def _total_words(connection: sa.Connection, copies: int) -> None:
    today = day_in_turkey(time.time())
    for period in Period:
        times = copies if period is Period.ALL else 1
        connection.exec_driver_sql(
            f"""INSERT INTO word_totals
            SELECT '{period.label(today)}', {_KIND}, word, {times} * count(*),
                {times} * sum(moves.seconds)
            FROM games JOIN moves ON id = game_id
            WHERE source <> 'computer' AND day >= '{period.first_day(today)}'
            GROUP BY {_KIND}, word"""
        )


def _copy(connection: sa.Connection, copies: int) -> None:
    """A copy's games and players have the originals' ids, with a number added."""
    is_sqlite = connection.dialect.name == "sqlite"
    for copy in range(1, copies):
        days = copy * _DAYS
        day = f"date(day, '-{days} days')" if is_sqlite else f"day - {days}"
        connection.exec_driver_sql(
            f"""INSERT INTO games
            SELECT id || '{copy}', player || '{copy}', nickname, finished_at - {days * 86_400},
                {day}, {_KIND}, won, ending, letter, length, answers, score, seconds
            FROM games WHERE length(id) = 32"""
        )
    if copies > 1:
        connection.exec_driver_sql(
            f"""INSERT INTO moves
            SELECT id, number, word, source, moves.seconds
            FROM games JOIN moves ON substr(id, 1, 32) = game_id
            WHERE length(id) > 32 {"ORDER BY id, number" if is_sqlite else ""}"""
        )
