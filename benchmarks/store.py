"""Skorlar over many games, beside loading them into pandas: `python -m benchmarks.store`"""

import argparse
import asyncio
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from benchmarks.client import open_tab
from benchmarks.server import local_app
from sonharf.analytics.overview import overview
from sonharf.analytics.ranking import ranking
from sonharf.analytics.selection import Selection, frame
from sonharf.games.chain.game import letter_after
from sonharf.games.chain.rules import Difficulty
from sonharf.store.database import Database
from sonharf.store.games import (
    GameRecord,
    Kind,
    MoveRecord,
    add_to_totals,
    day_in_turkey,
    game_row,
    games,
    moves,
    save_game,
)
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list

_MOVES, _DAYS, _GAMES_A_PLAYER, _BATCH = 10, 365, 10, 5000
_USUAL = Kind("", "tr", "names", "medium", "relaxed", "voice")


def made_up_games(count: int, random: Random) -> Iterator[GameRecord]:
    """Over a year up to now. Most are of the preselected kind, the hard case for its table."""
    words, now = word_list(Language.TURKISH), time.time()
    for number in range(count):
        chain = [random.choice(words.ranked[:1000])]
        while len(chain) < _MOVES:
            chain.append(random.choice(words.starting_with(letter_after(chain[-1], words))[:150]))
        played = tuple(
            MoveRecord(word, *(("voice", random.uniform(1, 7)) if nth % 2 else ("computer", 0)))
            for nth, word in enumerate(chain)
        )
        difficulty, answers = random.choice(list(Difficulty)), random.choice(["voice", "typed"])
        other = Kind("", "tr", "names", difficulty.value, "relaxed", answers)
        kind = _USUAL if number == count - 1 or random.random() < 0.6 else other
        player, won = str(random.randrange(count // _GAMES_A_PLAYER + 1)), random.random() < 0.5
        ending, score = ("computer_forgot", 10) if won else ("out_of_time", 5)
        finished_at = now - (1 - (number + 1) / count) * _DAYS * 86_400
        game_id, letter = random.randbytes(16).hex(), letter_after(chain[-1], words)
        yield GameRecord(
            game_id, player, f"p{player}", finished_at, kind, won, ending, letter, score, played
        )


def fill(database: Database, records: Iterator[GameRecord]) -> None:
    while batch := list(islice(records, _BATCH)):
        links = [
            {"game_id": record.id, "number": number, **vars(move)}
            for record in batch
            for number, move in enumerate(record.moves)
        ]
        plays = [(r.day, r.kind, move.word, move.seconds) for r in batch for move in r.answers]
        with database.begin() as connection:
            connection.execute(games.insert(), [game_row(record) for record in batch])
            connection.execute(moves.insert(), links)
            add_to_totals(database, connection, plays, sign=1)


def measure(url: str, count: int) -> None:
    selection = Selection(vars(_USUAL), today=day_in_turkey(time.time()))
    with closing(Database(url)) as database:
        fill(database, made_up_games(count, Random(count)))

        def in_sql() -> object:
            return ranking(database, selection, "1"), overview(database, selection)

        def in_pandas() -> object:
            played = frame(database, sa.select(moves)).groupby("word").size()
            return played, frame(database, sa.select(games)).sort_values("score")

        print(f"{count:,} games of {_MOVES} moves")
        print("  the page's queries:    {:.2f} s, {:.1f} MB at most".format(*_cost(in_sql)))
        print("  baseline, all rows in: {:.2f} s, {:.1f} MB at most".format(*_cost(in_pandas)))
        latest = next(made_up_games(1, Random(0)))
        before = ranking(database, selection, "", best_only=False).total
        started = time.perf_counter()
        save_game(database, latest)
        added = ranking(database, selection, "", best_only=False).total - before
        print(f"  a new game, written and ranked ({added}): {time.perf_counter() - started:.2f} s")
    with local_app(database_url=url) as app:
        first, *others = [asyncio.run(_open_page(app.url)) for _ in range(6)]
    print(f"  the page, connection to last chart: {median(others):.2f} s ({first:.2f} s when cold)")


def _cost(work: Callable[[], object]) -> tuple[float, float]:
    started = time.perf_counter()
    work()
    seconds = time.perf_counter() - started
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak / 1e6


async def _open_page(url: str) -> float:
    started = time.perf_counter()
    async with open_tab(url, "scores") as tab:
        await tab.component("mine")  # it comes after the charts
        return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 100_000])
    for count in parser.parse_args().games:
        with TemporaryDirectory() as folder:
            measure(f"sqlite:///{Path(folder) / 'sonharf.db'}", count)


if __name__ == "__main__":
    main()
