"""Many players on one process, over real connections: `python benchmarks/load.py`"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # when it is run as a file

import numpy as np
import psutil

from benchmarks.chain_bots import play_chain
from benchmarks.client import open_tab
from benchmarks.daily_bots import play_daily
from benchmarks.hunt_bots import play_room
from benchmarks.server import local_app
from sonharf.settings import load_settings

_ROOM_SIZE = 5
_ARRIVAL_SECONDS = 0.1
_MODEL_SECONDS = 900


@dataclass(frozen=True)
class Crowd:
    speaking: int
    rooms: int
    typing: int  # half in Son Harf, half in 21 Kelime
    browsers: int = 0  # Chromium visitors, who come one after another
    socket: bool = True  # or else all mail takes Streamlit's channel

    @property
    def size(self) -> int:
        return self.speaking + self.rooms * _ROOM_SIZE + self.typing + bool(self.browsers)


@dataclass
class Tally:
    typed: list[float] = field(default_factory=list)
    spoken: list[float] = field(default_factory=list)
    turned_away: int = 0
    errors: list[str] = field(default_factory=list)
    processor_seconds: float = 0.0  # the server's

    @property
    def seconds_a_move(self) -> float:
        return self.processor_seconds / max(1, len(self.typed) + len(self.spoken))


async def visit(url: str, crowd: Crowd, seconds: float, seed: int = 0) -> Tally:
    tally = Tally()

    async def arrive(kind: str, number: int) -> None:
        await asyncio.sleep(number * _ARRIVAL_SECONDS)
        if kind == "room":
            room = await play_room(
                [url], _ROOM_SIZE, seconds, seed=seed + number, socket=crowd.socket
            )
            tally.typed += room.round_trips
            tally.errors += room.errors
        elif kind == "browsers":
            from benchmarks.browser_visitors import visit_by_webrtc  # only this needs Chromium

            errors = await asyncio.to_thread(visit_by_webrtc, url, crowd.browsers)
            tally.errors += errors
        elif kind == "daily":
            daily = await play_daily(url, seconds, seed=seed + number, socket=crowd.socket)
            tally.typed += daily.round_trips
            tally.errors += daily.errors
        else:
            chain = await play_chain(
                url, seconds, by_voice=kind == "voice", seed=seed + number, socket=crowd.socket
            )
            (tally.spoken if kind == "voice" else tally.typed).extend(chain.verdicts)
            tally.turned_away += chain.turned_away
            tally.errors += chain.errors

    kinds = ["voice"] * crowd.speaking + ["room"] * crowd.rooms
    kinds += ["browsers"] * bool(crowd.browsers)
    kinds += [("chain", "daily")[number % 2] for number in range(crowd.typing)]
    await asyncio.gather(*(arrive(kind, number) for number, kind in enumerate(kinds)))
    return tally


async def warm_up(url: str, speaking: int = 1) -> None:
    async with open_tab(url) as tab:
        chain = await tab.component("chain")
        await chain.until(lambda view: view["hearing"]["readiness"] != "loading", _MODEL_SECONDS)
    await visit(url, Crowd(speaking, 1, 2), 3)


async def run(url: str, server: psutil.Process, crowd: Crowd, args: argparse.Namespace) -> Tally:
    await warm_up(url)
    _describe("baseline, 3 players", await visit(url, Crowd(1, 0, 2), min(args.seconds, 10)))
    total, started = Tally(), time.perf_counter()
    for wave in range(args.waves):
        before, spent = server.memory_info().rss, _processor_seconds(server)
        server.cpu_percent()
        visiting = asyncio.create_task(visit(url, crowd, args.seconds, seed=wave * 1000))
        peak = before
        while not (await asyncio.wait([visiting], timeout=1))[0]:
            peak = max(peak, server.memory_info().rss)
        tally = visiting.result()
        tally.processor_seconds = _processor_seconds(server) - spent
        _describe(f"{crowd.size} players", tally)
        print(
            f"  server at {(time.perf_counter() - started) / 60:.1f} min: "
            f"{server.cpu_percent():.0f}% of a core, {server.memory_info().rss / 1e6:.0f} MB, "
            f"{server.num_threads()} threads, {len(server.net_connections())} sockets; "
            f"{1000 * tally.seconds_a_move:.1f} ms of processor a move, "
            f"{(peak - before) / crowd.size / 1e6:.2f} MB more a player",
            flush=True,
        )
        total.typed += tally.typed
        total.spoken += tally.spoken
        total.errors += tally.errors
        total.processor_seconds += tally.processor_seconds
    return total


def _processor_seconds(server: psutil.Process) -> float:
    times = server.cpu_times()
    return float(times.user + times.system)


def _run_baseline(checkout: Path, args: argparse.Namespace) -> float:
    """Run another checkout's copy of this script. Returns its processor seconds for a move."""
    names = ("speaking", "rooms", "typing", "seconds")
    command = [sys.executable, "benchmarks/load.py", *(f"--{n}={getattr(args, n)}" for n in names)]
    baseline = subprocess.run(command, cwd=checkout, stdout=subprocess.PIPE, text=True)
    print(f"The baseline, {checkout}:\n{baseline.stdout}This checkout:", flush=True)
    figure = re.search(r"([\d.]+) ms of processor a move", baseline.stdout)
    if baseline.returncode or not figure:
        sys.exit("The baseline failed.")
    return float(figure[1]) / 1000


def _describe(name: str, tally: Tally) -> None:
    parts = [
        f"{len(times)} {kind} moves, median {percentile_ms(times, 50)} ms, "
        f"p95 {percentile_ms(times, 95)} ms"
        for kind, times in (("typed", tally.typed), ("spoken", tally.spoken))
        if times
    ]
    parts += [f"{tally.turned_away} words refused by a full queue", f"{len(tally.errors)} errors"]
    print(f"{name}: {'; '.join(parts)}", *set(tally.errors), sep="\n  ", flush=True)


def percentile_ms(seconds: list[float], percentile: int) -> int | None:
    return round(1000 * float(np.percentile(seconds, percentile))) if seconds else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speaking", type=int, default=4)
    parser.add_argument("--rooms", type=int, default=2, help=f"of {_ROOM_SIZE} players each")
    parser.add_argument("--typing", type=int, default=16)
    parser.add_argument("--browsers", type=int, default=0, help="Chromium visitors in each wave")
    parser.add_argument("--seconds", type=float, default=45, help="that each visitor stays")
    parser.add_argument("--waves", type=int, default=1, help="of new visitors, one after another")
    parser.add_argument("--json", action="store_true", help="the last line as JSON")
    parser.add_argument("--no-socket", action="store_true", help="use the fall-back carrier")
    parser.add_argument("--beside", type=Path, help="another checkout, to measure first")
    args, settings = parser.parse_args(), load_settings()
    baseline = _run_baseline(args.beside, args) if args.beside else None
    crowd = Crowd(args.speaking, args.rooms, args.typing, args.browsers, not args.no_socket)
    options: dict[str, object] = {"model": settings.model, "cache_dir": settings.cache_dir}
    options |= {"max_visitors": 10_000, "max_speakers": 10_000}
    with local_app(**options) as app:
        tally = asyncio.run(run(app.url, psutil.Process(app.pid), crowd, args))
    if baseline:
        print(f"Processor time for a move: {tally.seconds_a_move / baseline:.3f} × the baseline's")
    result = {
        "players": crowd.size,
        "p95_ms": percentile_ms(tally.typed, 95),
        "errors": len(tally.errors),
    }
    result["spoken_p95_ms"] = percentile_ms(tally.spoken, 95)
    print(json.dumps(result) if args.json else " ".join(f"{k}={v}" for k, v in result.items()))


if __name__ == "__main__":
    main()
