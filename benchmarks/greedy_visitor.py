"""One visitor who takes all that the server will give, through the app's ordinary messages.

Each attempt has a fixed count. `fairness.py` runs them against a server that it has started.
"""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import islice, product

from benchmarks.client import Channel, Json, open_tab
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import word_list

_PIECE_BYTES = 96_000  # as the browser sends a file
_PAUSE_SECONDS = 0.02  # between messages, which keeps within a socket's rate limit


def made_up_list(initial: str, count: int) -> bytes:
    """Distinct entries that can form a chain."""
    stems = islice(product("bcdfgklmnprstvyz", "aeiou", repeat=3), count)
    return "\n".join(f"{initial}{''.join(stem)}{initial}" for stem in stems).encode()


async def send_file(channel: Channel, data: bytes, *, is_finished: bool = True) -> Json:
    """Upload an own list, and return the last reply."""
    for start in range(0, len(data), _PIECE_BYTES):
        piece = data[start : start + _PIECE_BYTES]
        reply = await channel.ask("own_piece", piece, first=start == 0)
        if reply["refusal"]:
            return reply
    return await channel.ask("own_read") if is_finished else reply


def take_everything(
    url: str, headers: Mapping[str, str], seconds: float
) -> dict[str, Counter[str]]:
    """Returns, for each attempt, how often it was granted and how often refused for what."""
    return asyncio.run(_Greedy(url, headers).run(seconds))


class _Greedy:
    def __init__(self, url: str, headers: Mapping[str, str]) -> None:
        self._url, self._headers = url, headers

    async def run(self, seconds: float) -> dict[str, Counter[str]]:
        attempts = {
            "games in a loop": self._games,
            "daily chains under new ids": self._daily_chains,
            "slow files": self._slow_files,
            "greetings under new ids": self._greetings,
            "silent voice games": self._silent_games,
            "rooms": self._rooms,
            "large lists and unfinished uploads": self._large_lists,
        }
        results: dict[str, Counter[str]] = {name: Counter() for name in attempts}
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                work = (attempt(results[name]) for name, attempt in attempts.items())
                await asyncio.gather(*work)
        return results

    @asynccontextmanager
    async def _page(self, name: str) -> AsyncIterator[Channel]:
        """A new tab, with a new browser id."""
        path = "" if name == "chain" else name
        async with open_tab(self._url, path, headers=self._headers) as tab:
            yield await tab.component(name)

    async def _games(self, results: Counter[str]) -> None:
        async with self._page("chain") as channel:
            for number in range(1500):
                _note(results, await _play_one_answer(channel, nickname=f"Obur {number}"))
                await asyncio.sleep(3 * _PAUSE_SECONDS)

    async def _daily_chains(self, results: Counter[str]) -> None:
        for number in range(200):
            async with self._page("chain") as channel:
                _note(results, await _play_one_answer(channel, daily=True, nickname=f"G{number}"))

    async def _slow_files(self, results: Counter[str]) -> None:
        async with self._page("chain") as channel:
            for data in ((b"ab" + b"-" * 990 + b"cd\n") * 4900, b"a" * 4_800_000):
                _note(results, await send_file(channel, data))

    async def _greetings(self, results: Counter[str]) -> None:
        async with open_tab(self._url, headers=self._headers) as tab:
            await tab.component("chain")
            shell = await tab.component("shell")
            for _ in range(405):
                _note(results, await shell.ask("hello", player=secrets.token_hex(16)))
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _silent_games(self, results: Counter[str]) -> None:
        async with AsyncExitStack() as tabs:
            for _ in range(20):
                channel = await tabs.enter_async_context(self._page("chain"))
                await channel.ask("microphone", live=True, no_webrtc=True)
                _note(results, await channel.ask("start", voice=True, turn="none"))
            await asyncio.Event().wait()  # the tabs stay open until the time is up

    async def _rooms(self, results: Counter[str]) -> None:
        for _ in range(20):
            async with self._page("hunt") as channel:
                for _ in range(10):
                    token = secrets.token_hex(16)
                    _note(results, await channel.ask("create", token=token, nickname="Obur"))

    async def _large_lists(self, results: Counter[str]) -> None:
        async with AsyncExitStack() as tabs:
            files = [(made_up_list(initial, 50_000), True) for initial in "aei"]
            for data, is_finished in files + [(bytes(4_900_000), False)] * 4:
                channel = await tabs.enter_async_context(self._page("chain"))
                _note(results, await send_file(channel, data, is_finished=is_finished))


async def _play_one_answer(channel: Channel, **choices: object) -> Json:
    """Start, answer before the computer has spoken, and leave. Returns the reply to the start."""
    reply = await channel.ask("start", **choices)
    if not reply["refusal"]:
        game = channel.view["game"]
        words = word_list(Language.TURKISH).starting_with(normalise(game["board"]["letter"]))
        answer = {"type": "answer", "text": words[-1]}
        await channel.ask("play", game=game["id"], turn=game["turn"], action=answer)
        await channel.ask("leave", game=game["id"])
    return reply


def _note(results: Counter[str], reply: Json) -> None:
    results[reply["refusal"] or "granted"] += 1
