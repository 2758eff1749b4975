"""What benchmarks/scores.py measures. It runs this file against each checkout in turn.

The imports are that checkout's, so each server is visited by the client that came with it.
Each probe prints its figures as JSON.
"""

import asyncio
import json
import secrets
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from streamlit.proto.Delta_pb2 import Delta

from benchmarks.chain_bots import play_chain
from benchmarks.client import open_tab
from sonharf.play.chain.results import Results
from sonharf.store.database import Database
from sonharf.store.games import delete_games_of
from sonharf.store.pending import PendingGames
from tests.records import record

Figures = dict[str, float]

_VISITORS, _ARRIVAL_SECONDS, _PLAYERS = 60, 10, 8
_FOOT = 'data-page="privacy"'  # the last thing on every page
_PAUSE_SECONDS = 2.1  # between visits, so that none is served from the cache


async def page(root: str, browser: str) -> Figures:
    """From connecting to the foot of the page, for a returning player, once warm."""
    seconds = []
    for _ in range(4):
        seconds.append(await _visit(root, browser))
        await asyncio.sleep(max(0, _PAUSE_SECONDS - seconds[-1] / 2))
    return {"seconds": median(seconds[1:])}


async def crowd(root: str) -> Figures:
    """Sixty newcomers open the page in ten seconds, while eight people type their games."""

    async def arrive(nth: int) -> float:
        await asyncio.sleep(nth * _ARRIVAL_SECONDS / _VISITORS)
        return await _visit(root, secrets.token_hex(16))

    games = (
        play_chain(root, 2 * _ARRIVAL_SECONDS, by_voice=False, seed=n) for n in range(_PLAYERS)
    )
    playing = asyncio.gather(*games)
    waits, reports = await asyncio.gather(*map(arrive, range(_VISITORS))), await playing
    moves = [seconds for report in reports for seconds in report.verdicts]
    return {
        "seconds": median(waits),
        "slowest": max(waits),
        "moves": len(moves),
        "slowest move": max(moves, default=float("nan")),
        "errors": sum(len(report.errors) for report in reports),
    }


async def rank(url: str) -> Figures:
    """From handing in a game of the commonest kind and score, to its place."""
    seconds, ranked = [], threading.Event()
    with (
        TemporaryDirectory() as folder,
        closing(Database(url)) as database,
        closing(Results(database, PendingGames(Path(folder)))) as results,
    ):
        for _ in range(4):
            started, game = time.perf_counter(), record(player="probe", finished_at=time.time())
            receipt = results.submit(game, ranked.set)
            while not receipt.standing:
                ranked.wait()
                ranked.clear()
            seconds.append(time.perf_counter() - started)
        delete_games_of(database, "probe")
    return {"seconds": median(seconds[1:])}


async def csv(root: str, pid: str) -> Figures:
    """The whole download, and the server's memory meanwhile."""

    async def fetch() -> int:
        reader, writer = await asyncio.open_connection(*root.removeprefix("http://").split(":"))
        with closing(writer):
            writer.write(b"GET /scores.csv HTTP/1.0\r\nHost: localhost\r\n\r\n")
            size = 0
            while piece := await reader.read(1 << 20):
                size += len(piece)
            return size

    work, process = asyncio.create_task(fetch()), psutil.Process(int(pid))
    started, before = time.perf_counter(), process.memory_info().rss
    peak = before
    while not (await asyncio.wait([work], timeout=0.1))[0]:
        peak = max(peak, process.memory_info().rss)
    seconds = time.perf_counter() - started
    return {"seconds": seconds, "MB more": (peak - before) / 1e6, "MB sent": work.result() / 1e6}


async def _visit(root: str, browser: str) -> float:
    started = time.perf_counter()
    async with open_tab(root, "scores") as tab:
        tab._profile[next(iter(tab._profile))] = browser
        draw, drawn = tab._draw, []

        def draw_and_note(delta: Delta) -> None:
            draw(delta)
            drawn.append(delta.new_element.html.body)

        tab._draw = draw_and_note  # type: ignore[method-assign]
        await tab.wait(lambda: drawn and _FOOT in drawn[-1], 240)
        if tab.errors:
            raise RuntimeError(tab.errors)
        return time.perf_counter() - started


if __name__ == "__main__":
    print(json.dumps(asyncio.run(globals()[sys.argv[1]](*sys.argv[2:]))))
