"""A bot that plays 21 Kelime over a real connection, at about the pace of a quick person."""

import asyncio
import secrets
import time
from dataclasses import dataclass, field
from random import Random
from ssl import SSLContext

from benchmarks.client import Channel, Json, open_tab
from sonharf.games.daily.rules import Mode
from sonharf.play.daily.puzzles import calendar

THINKING_SECONDS = (2.0, 6.0)  # with the typing, which never reaches the server
_MOVES = {"right": 12, "wrong": 6, "hint": 1, "lose": 1}


@dataclass
class Report:
    """What a player experienced, in seconds."""

    verdicts: list[float] = field(default_factory=list)  # a guess to its verdict
    round_trips: list[float] = field(default_factory=list)  # any question to its reply
    errors: list[str] = field(default_factory=list)
    games: int = 0
    requests: int = 0


async def play_daily(
    root: str,
    seconds: float,
    *,
    seed: int = 0,
    thinking: tuple[float, float] = THINKING_SECONDS,
    tls: SSLContext | None = None,
    socket: bool = True,
) -> Report:
    """Play today's puzzle at `root`, over and over, for `seconds`. Never raises."""
    report = Report()
    try:
        async with open_tab(root, "daily", tls=tls, socket=socket) as tab:
            try:
                bot = _Bot(await tab.component("daily"), report, Random(seed), thinking)
                await bot.play(time.perf_counter() + seconds)
            finally:
                report.errors.extend(tab.errors)
                report.requests = tab.requests
    except Exception as failure:
        report.errors.append(repr(failure))
    return report


class _TimeIsUpError(Exception):
    """The benchmark's time, not a round's."""


class _Bot:
    def __init__(
        self, channel: Channel, report: Report, random: Random, thinking: tuple[float, float]
    ) -> None:
        self._channel = channel
        self._report = report
        self._random = random
        self._thinking = thinking
        self._day: int = channel.view["today"]

    async def play(self, until: float) -> None:
        try:
            while True:
                await self._game(until)
        except _TimeIsUpError:
            return

    async def _game(self, until: float) -> None:
        shuffles = (await self._ask("open"))["shuffles"]
        solved = [
            await self._round(number, word, shuffles[number][0], until)
            for number, word in enumerate(calendar().words(self._day))
        ]
        await self._ask("review")
        game = {"attempt": secrets.token_hex(16), "mode": Mode.TIMED, "solved": solved}
        await self._ask("crowd", report=game)
        self._report.games += 1

    async def _round(self, number: int, word: str, shuffled: str, until: float) -> bool:
        while True:
            left = until - time.perf_counter()
            pause = self._random.uniform(*self._thinking)
            await asyncio.sleep(min(left, pause))
            if pause >= left:
                raise _TimeIsUpError
            (move,) = self._random.choices(list(_MOVES), list(_MOVES.values()))
            if move == "hint":
                await self._ask("hint", round=number, placed="")
            elif move == "wrong":
                await self._guess(number, shuffled, expected=None)
            elif move == "right":
                await self._guess(number, word, expected=word)
                return True
            else:
                await self._ask("reveal", round=number)
                return False

    async def _guess(self, number: int, word: str, expected: str | None) -> None:
        reply = await self._ask("guess", round=number, word=word)
        self._report.verdicts.append(self._report.round_trips[-1])
        if reply["word"] != expected:
            self._report.errors.append(f"{word} was judged {reply}")

    async def _ask(self, kind: str, **question: object) -> Json:
        started = time.perf_counter()
        reply = await self._channel.ask(kind, day=self._day, **question)
        self._report.round_trips.append(time.perf_counter() - started)
        if reply["refusal"]:
            raise RuntimeError(f"{kind} refused: {reply['refusal']}")
        value: Json = reply["value"]
        return value
