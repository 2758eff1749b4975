"""How soon a class sees its reveal: `python -m benchmarks.classroom`.

In each round, a class's forty bots answer at random moments within one second. It is the same
second for every class, unless `--stagger` spreads the classes out. The time runs from a class's
last answer until the last of its 41 pages has the reveal. The baseline is one message's round trip
on the same server, between the rounds.
"""

import argparse
import asyncio
import json
import statistics
import time
from contextlib import AsyncExitStack, ExitStack
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from benchmarks.class_bots import ClassBot, enter
from benchmarks.server import LocalApp, local_app
from sonharf.games.chain.classroom.state import MAX_PUPILS
from tests.servers import Redis

BURST_SECONDS = 1.0


@dataclass(frozen=True)
class Result:
    store: str
    classes: int
    reveals: int
    median_ms: int
    worst_ms: int
    round_trip_ms: float
    server_cpu_ms_an_answer: float
    server_mb: int


async def _open_class(stack: AsyncExitStack, url: str, pupils: int, rounds: int) -> list[ClassBot]:
    """The host comes first."""
    host = await enter(stack, url, "Öğretmen")
    await host.play("configure", options={"rounds": rounds, "seconds": 120})
    joining = range(1, pupils + 1)
    return [host, *[await enter(stack, url, f"Öğrenci {each}", host.code) for each in joining]]


async def _play_round(bots: list[ClassBot], number: int, stagger: float, random: Random) -> float:
    """The seconds from the last answer to the last page's reveal."""

    async def answer(bot: ClassBot, word: str, delay: float) -> float:
        await asyncio.sleep(delay)
        sent_at = time.perf_counter()
        await bot.play("answer", text=word)
        return sent_at

    await asyncio.sleep(random.uniform(0, stagger))
    answers = (
        answer(bot, bot.legal_name(random), random.uniform(0, BURST_SECONDS)) for bot in bots[1:]
    )
    last_sent_at = max(await asyncio.gather(*answers))
    for bot in bots:
        await bot.wait_for("reveal", number)
    return max(bot.saw_reveal_at[number] for bot in bots) - last_sent_at


async def _measure(app: LocalApp, store: str, count: int, args: argparse.Namespace) -> Result:
    server, random, pupils, rounds = psutil.Process(app.pid), Random(0), args.pupils, args.rounds
    delays: list[float] = []
    trips: list[float] = []
    cpu_seconds = 0.0
    async with AsyncExitStack() as stack:
        classes = [await _open_class(stack, app.url, pupils, rounds) for _ in range(count)]
        for number in range(1, rounds + 1):
            for bots in classes:
                await bots[0].play("start" if number == 1 else "proceed")
                for bot in bots:
                    await bot.wait_for("answering", number)
            await asyncio.sleep(1)
            host = classes[0][0]
            for _ in range(5):
                trips.append(await host.channel.send("resume", token=host.token, code=host.code))
            cpu_seconds -= sum(server.cpu_times()[:2])
            playing = (_play_round(bots, number, args.stagger, random) for bots in classes)
            delays += await asyncio.gather(*playing)
            cpu_seconds += sum(server.cpu_times()[:2])
        megabytes = server.memory_info().rss // 2**20
    return Result(
        store=store,
        classes=count,
        reveals=len(delays),
        median_ms=round(1000 * statistics.median(delays)),
        worst_ms=round(1000 * max(delays)),
        round_trip_ms=round(1000 * statistics.median(trips), 1),
        server_cpu_ms_an_answer=round(1000 * cpu_seconds / (len(delays) * pupils), 1),
        server_mb=megabytes,
    )


def _run(store: str, count: int, args: argparse.Namespace) -> Result:
    with ExitStack() as stack:
        settings = {}
        if store == "redis":
            folder = Path(stack.enter_context(TemporaryDirectory()))
            settings["redis_url"] = stack.enter_context(Redis(folder)).url
        app = stack.enter_context(local_app(**settings))
        return asyncio.run(_measure(app, store, count, args))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--stores", nargs="+", choices=["memory", "redis"])
    parser.add_argument("--pupils", type=int, default=MAX_PUPILS)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--stagger", type=float, default=0, help="seconds over which classes begin")
    parser.add_argument("--json", action="store_true", help="one JSON object a row")
    args = parser.parse_args()
    for store in args.stores or ("memory", "redis"):
        for count in args.classes:
            result = _run(store, count, args)
            print(json.dumps(asdict(result)) if args.json else _in_words(result), flush=True)


def _in_words(result: Result) -> str:
    return (
        f"{result.store:6} {result.classes:2} classes: reveal on every page after a median of "
        f"{result.median_ms} ms, at worst {result.worst_ms} ms (n={result.reveals}); "
        f"a round trip {result.round_trip_ms} ms; server {result.server_cpu_ms_an_answer} ms of "
        f"CPU an answer, {result.server_mb} MB"
    )


if __name__ == "__main__":
    main()
