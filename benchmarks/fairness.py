"""One greedy visitor beside 200 players: `python -m benchmarks.fairness`

It starts its own server on loopback, with the default limits. The players first play alone, as a
baseline. Then they play again beside the visitor, and near the end a newcomer arrives.
"""

import argparse
import asyncio
import json
import secrets
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.chain_bots import play_chain
from benchmarks.client import Json, open_tab
from benchmarks.greedy_visitor import made_up_list, send_file, take_everything
from benchmarks.load import Crowd, percentile_ms, visit, warm_up
from benchmarks.server import local_app
from sonharf.settings import NO_MODEL, load_settings
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import word_list

# As a proxy would name the greedy visitor. It is a documentation address, and is never contacted.
_BEHIND_A_PROXY = {"X-Forwarded-For": "192.0.2.1"}
_NEWCOMER_SECONDS = 12


async def _rank_seconds(url: str, seconds: float) -> list[float]:
    """Play one short game after another, and time each from its end to its rank."""
    waits, until = [], time.perf_counter() + seconds
    async with open_tab(url) as tab:
        chain = await tab.component("chain")
        while time.perf_counter() < until:
            await chain.ask("start", nickname="Ada")
            await asyncio.sleep(3)
            game = chain.view["game"]
            words = word_list(Language.TURKISH).starting_with(normalise(game["board"]["letter"]))
            answer = {"type": "answer", "text": words[-1]}
            await chain.ask("play", game=game["id"], turn=game["turn"], action=answer)
            left_at = time.perf_counter()
            await chain.ask("leave", game=game["id"])
            await chain.until(lambda view: view["game"]["outcome"]["stored"]["standing"])
            waits.append(time.perf_counter() - left_at)
    return waits


async def _newcomer(url: str, *, after: float, has_model: bool) -> Json:
    """For each thing that a newcomer tries: True, or what went wrong."""

    async def speak() -> object:
        if not has_model:
            return None
        report = await play_chain(url, _NEWCOMER_SECONDS, by_voice=True, seed=1)
        return report.errors or bool(report.verdicts)

    async def open_room() -> object:
        async with open_tab(url, "hunt") as tab:
            hunt = await tab.component("hunt")
            reply = await hunt.ask("create", token=secrets.token_hex(16), nickname="Yeni")
        return reply["refusal"] or True

    async def load_list() -> object:
        async with open_tab(url) as tab:
            reply = await send_file(await tab.component("chain"), made_up_list("o", 30_000))
        return reply["refusal"] or True

    await asyncio.sleep(after)
    done = await asyncio.gather(speak(), open_room(), load_list(), return_exceptions=True)
    outcomes = [repr(each) if isinstance(each, BaseException) else each for each in done]
    return dict(zip(("speaks", "opens_a_room", "loads_a_list"), outcomes, strict=True))


async def _measure(url: str, crowd: Crowd, seconds: float) -> Json:
    tally, ranks = await asyncio.gather(visit(url, crowd, seconds), _rank_seconds(url, seconds))
    return {
        "typed_moves": len(tally.typed),
        "typed_p95_ms": percentile_ms(tally.typed, 95),
        "spoken_p95_ms": percentile_ms(tally.spoken, 95),
        "slowest_rank_ms": percentile_ms(ranks, 100),
        "errors": sorted(set(tally.errors)),
    }


async def _run(url: str, args: argparse.Namespace, *, has_model: bool) -> Json:
    speaking, rooms = (args.players // 50 if has_model else 0), args.players // 25
    crowd = Crowd(speaking, rooms, typing=args.players - speaking - 5 * rooms)
    headers = {} if args.hidden_addresses else _BEHIND_A_PROXY
    await warm_up(url, speaking=int(has_model))
    alone = await _measure(url, crowd, args.seconds / 3)
    # In a process of its own, so that its work is not timed as the players' waiting.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        beside, newcomer, taken = await asyncio.gather(
            _measure(url, crowd, args.seconds),
            _newcomer(url, after=args.seconds - _NEWCOMER_SECONDS, has_model=has_model),
            asyncio.wrap_future(process.submit(take_everything, url, headers, args.seconds)),
        )
    return {"alone": alone, "beside_the_visitor": beside, "newcomer": newcomer, "visitor": taken}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60, help="that the visitor stays")
    parser.add_argument("--hidden-addresses", action="store_true", help="as on Community Cloud")
    args, settings = parser.parse_args(), load_settings()
    with local_app(model=settings.model, cache_dir=settings.cache_dir) as app:
        result = asyncio.run(_run(app.url, args, has_model=settings.model != NO_MODEL))
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
