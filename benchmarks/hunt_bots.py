"""Bots that play Kelime Avı over real connections, at about the pace of quick people."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from functools import cache
from random import Random
from ssl import SSLContext

from benchmarks.client import Channel, Json, Tab, open_tab
from sonharf.words.everyday import everyday_words

THINKING_SECONDS = (1.0, 3.0)
_TOO_LATE = "out_of_turn"  # a move that crossed a deadline, as a person's may


@dataclass
class Report:
    """What a room's players experienced, in seconds."""

    round_trips: list[float] = field(default_factory=list)  # an action to its own answer
    deliveries: list[float] = field(default_factory=list)  # an action to each other player's view
    errors: list[str] = field(default_factory=list)
    reveals: int = 0
    requests: int = 0


@dataclass
class _Party:
    report: Report
    # When each thing that the others should come to see was sent: see `_visible`.
    sent_at: dict[tuple[object, ...], float] = field(default_factory=dict)


async def play_room(
    roots: Sequence[str],
    players: int,
    seconds: float,
    *,
    seed: int = 0,
    socket: bool = True,
    tls: SSLContext | None = None,
) -> Report:
    """Fill a room from the apps at `roots` in turn, play for `seconds`, and leave. Never raises."""
    party, bots = _Party(Report()), []
    try:
        async with AsyncExitStack() as stack:
            code = ""
            for index in range(players):
                opening = open_tab(roots[index % len(roots)], "hunt", socket=socket, tls=tls)
                tab = await stack.enter_async_context(opening)
                bots.append(
                    _Bot(tab, await tab.component("hunt"), party, Random(f"{seed}:{index}"))
                )
                code = await bots[-1].enter(f"Bot {index + 1}", code)
            async with asyncio.TaskGroup() as playing:
                for bot in bots:
                    playing.create_task(bot.play(time.perf_counter() + seconds))
            for bot in bots:
                await bot.tell("leave")
                bot.tab.replace_query("")
    except* Exception as failures:
        party.report.errors.extend(map(repr, failures.exceptions))
    party.report.errors.extend(error for bot in bots for error in bot.tab.errors)
    party.report.requests = sum(bot.tab.requests for bot in bots)
    return party.report


class _Bot:
    def __init__(self, tab: Tab, channel: Channel, party: _Party, random: Random) -> None:
        self.tab = tab
        self._channel = channel
        self._party = party
        self._random = random
        self._token = secrets.token_hex(16)
        self._code = ""
        self._seen: set[tuple[object, ...]] = set()
        channel.listeners.append(self._notice)

    async def enter(self, nickname: str, code: str) -> str:
        self._code = code
        await self.tell("join" if code else "create", nickname=nickname)
        self._code = str(self._room["code"])
        self.tab.replace_query(f"room={self._code}")
        return self._code

    async def play(self, until: float) -> None:
        while (left := until - time.perf_counter()) > 0:
            await asyncio.sleep(min(left, self._random.uniform(*THINKING_SECONDS)))
            if time.perf_counter() < until and (action := self._next_action(self._room)):
                if sign := _sign_of(action, self._room):
                    self._party.sent_at[sign] = time.perf_counter()
                    self._seen.add(sign)
                if action["type"] == "say":
                    await self.tell("say", text=action["text"])
                else:
                    await self.tell("play", turn=self._room["turn"], action=action)

    async def tell(self, kind: str, **data: object) -> None:
        report, started = self._party.report, time.perf_counter()
        reply = await self._channel.ask(kind, token=self._token, code=self._code, **data)
        report.round_trips.append(time.perf_counter() - started)
        if reply["refusal"] not in (None, _TOO_LATE):
            report.errors.append(f"{kind} refused: {reply['refusal']}")

    @property
    def _room(self) -> Json:
        if (room := _room_in(self._channel.view)) is None:
            raise ConnectionError("the player is in no room")
        return room

    def _next_action(self, room: Json) -> Json | None:
        round_, phase, is_host = room["round"], room["phase"], room["seat"] == room["host"]
        if round_ is None:
            return {"type": "start"} if is_host else None
        is_ebe = round_["ebe"]["seat"] == room["seat"]
        if phase == "choosing":
            return {"type": "choose", "text": round_["suggestions"][0]} if is_ebe else None
        if phase == "reveal":
            return {"type": "proceed"} if is_host else None
        if phase != "hunting" or round_["own_words"] or self._random.random() < 0.5:
            return {"type": "say", "text": f"ipucu {secrets.token_hex(4)}"}
        # Everyone picks among the same few words, so that they meet, miss and get caught.
        spent = {round_["prefix"], *round_["revealed"], round_["secret"]}
        words = [word for word in _starting_with(round_["prefix"]) if word not in spent][:5]
        kind = "guess" if is_ebe else "submit"
        return {"type": kind, "text": self._random.choice(words)} if words else None

    def _notice(self, view: Json) -> None:
        if not (room := _room_in(view)):
            return
        for sign in _visible(room) - self._seen:
            self._seen.add(sign)
            with suppress(KeyError):  # a turn that the clock began
                self._party.report.deliveries.append(
                    time.perf_counter() - self._party.sent_at[sign]
                )
            if sign[0] == "reveal" and room["seat"] == room["host"]:
                self._party.report.reveals += 1


def _room_in(view: Json) -> Json | None:
    """The room, with the fields of its game laid over it."""
    return room | room["game"] if (room := view["room"]) else None


def _sign_of(action: Json, room: Json) -> tuple[object, ...] | None:
    """What will show the others that this action was played."""
    match action["type"]:
        case "say":
            return ("chat", action["text"])
        case "submit" | "guess":
            return ("ready", room["turn"], room["seat"])
        case "choose":
            return ("hunting", room["turn"] + 1)
    return None


def _visible(room: Json) -> set[tuple[object, ...]]:
    return {
        (room["phase"], room["turn"]),
        *(("chat", line["text"]) for line in room["chat"]),
        *(("ready", room["turn"], each["seat"]) for each in room["players"] if each["is_ready"]),
    }


@cache
def _starting_with(prefix: str) -> list[str]:
    return sorted(word for word in everyday_words() if word.startswith(prefix))
