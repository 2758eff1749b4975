"""A class's pages without a browser, for the benchmark and for the browser test."""

import secrets
import time
from contextlib import AsyncExitStack
from random import Random

from benchmarks.client import Channel, Json, open_tab
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import word_list

_CHOICES = 60  # of a letter's best-known names, so that some answers are shared


class ClassBot:
    def __init__(self, channel: Channel, code: str) -> None:
        self.channel, self.code, self.token = channel, code, secrets.token_hex(16)
        self.saw_reveal_at: dict[int, float] = {}  # by the round's number
        channel.listeners.append(self._notice)

    @property
    def game(self) -> Json:
        game: Json = self.channel.view["room"]["game"]
        return game

    async def send(self, kind: str, **data: object) -> None:
        reply = await self.channel.ask(kind, token=self.token, code=self.code, **data)
        if reply["refusal"]:
            raise RuntimeError(f"{kind} was refused: {reply['refusal']}")

    async def play(self, action: str, **fields: object) -> None:
        await self.send("play", turn=self.game["turn"], action={"type": action, **fields})

    async def wait_for(self, phase: str, number: int, seconds: float = 30) -> None:
        def is_there(view: Json) -> bool:
            game = view["room"]["game"]
            return bool(game["phase"] == phase and game["round"]["number"] == number)

        await self.channel.until(is_there, seconds)

    def legal_name(self, random: Random) -> str:
        """A Turkish name that counts in the open round."""
        names, round_ = word_list(Language.TURKISH), self.game["round"]
        used = set().union(*(names.used_up_by(normalise(word)) for word in round_["chain"]))
        best_known = names.starting_with(normalise(round_["prompt"]["letter"]))[:_CHOICES]
        return random.choice([word for word in best_known if word not in used])

    def _notice(self, view: Json) -> None:
        if view["room"] and (game := view["room"]["game"])["phase"] == "reveal":
            self.saw_reveal_at.setdefault(game["round"]["number"], time.perf_counter())


async def enter(
    stack: AsyncExitStack, url: str, name: str, code: str = "", *, socket: bool = True
) -> ClassBot:
    """Join the class with this code by its link. With no code, create one as its host."""
    query = f"room={code}" if code else ""
    tab = await stack.enter_async_context(open_tab(url, "classroom", query=query, socket=socket))
    bot = ClassBot(await tab.component("classroom"), code)
    await bot.send("join" if code else "create", nickname=name)
    bot.code = bot.channel.view["room"]["code"]
    return bot
