"""Bots that play Son Harf over a real connection, by typing or by voice."""

import asyncio
import io
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from random import Random

import numpy as np

from benchmarks.client import Channel, Json, open_tab
from sonharf.speech.audio import RATE, decode_audio
from sonharf.speech.voice import espeak
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import word_list

_THINKING_SECONDS = (1.0, 4.0)
_COMPUTER_SPEAKS_SECONDS = 0.8
_PIECE, _HANGOVER = 4096, 6656  # in samples, as sender.js has them


@dataclass
class Report:
    verdicts: list[float] = field(default_factory=list)  # seconds from an answer's end
    errors: list[str] = field(default_factory=list)
    turned_away: int = 0  # by a full queue
    games: int = 0


async def play_chain(
    root: str, seconds: float, *, by_voice: bool, seed: int = 0, socket: bool = True
) -> Report:
    """Play game after game for `seconds`. A voice goes over the socket. Never raises."""
    report = Report()
    try:
        async with open_tab(root, socket=socket) as tab:
            bot = _Bot(await tab.component("chain"), report, Random(seed), by_voice)
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds) as allowed:
                    await bot.play()
            report.errors += tab.errors + ([] if allowed.expired() else ["no answer"])
    except Exception as failure:
        report.errors.append(repr(failure))
    return report


class _Bot:
    def __init__(self, channel: Channel, report: Report, random: Random, by_voice: bool) -> None:
        self._channel, self._report, self._random, self._by_voice = (
            channel,
            report,
            random,
            by_voice,
        )

    @property
    def _game(self) -> Json:
        game: Json = self._channel.view["game"]
        return game

    async def play(self) -> None:
        await self._channel.send("microphone", live=self._by_voice, no_webrtc=True)
        while True:
            await asyncio.sleep(self._random.uniform(*_THINKING_SECONDS))
            reply = await self._channel.ask("start", voice=self._by_voice, speaks=True)
            if reply["refusal"]:
                raise RuntimeError(f"no game: {reply['refusal']}")
            while self._game["phase"] != "over":
                await self._step()
            self._report.games += 1

    async def _step(self) -> None:
        game = self._game
        turn = {"game": game["id"], "turn": game["turn"]}
        if game["phase"] == "thinking":
            await self._channel.until(lambda view: view["game"]["phase"] != "thinking")
        elif game["phase"] == "speaking":
            await asyncio.sleep(_COMPUTER_SPEAKS_SECONDS)
            if speech := self._game["speech"]:
                await self._channel.send("said", game=game["id"], line=speech["line"])
        elif question := game["board"]["question"]:
            yes = {"type": "confirm", "word": question["word"], "is_right": True}
            await self._channel.send("play", **turn, action=yes)
        else:
            await asyncio.sleep(self._random.uniform(*_THINKING_SECONDS))
            word = self._random.choice(self._choices(game["board"]))
            if not self._by_voice:
                answer = {"type": "answer", "text": word}
                self._report.verdicts.append(
                    await self._channel.send("play", **turn, action=answer)
                )
            elif self._game["phase"] == "listening":
                await self._speak(word)

    def _choices(self, board: Json) -> list[str]:
        played = {normalise(link["word"]) for link in board["chain"]}
        words = word_list(Language.TURKISH).starting_with(normalise(board["letter"]))
        return [word for word in words if word not in played][:3] or ["pas"]

    async def _speak(self, word: str) -> None:
        samples = await asyncio.to_thread(_pcm, word)
        started = time.perf_counter()
        for start in range(0, len(samples), _PIECE):
            piece = samples[start : start + _PIECE]
            await asyncio.sleep(started + (start + len(piece)) / RATE - time.perf_counter())
            self._channel.post("sound", {"last": start + _PIECE >= len(samples)}, piece.tobytes())
        before = self._game

        def outcome(game: Json) -> list[object]:
            board = game["board"]
            return [game["phase"], board["remark"], board["question"], game["listener"]["failures"]]

        if before["phase"] == "listening":
            await self._channel.until(lambda view: outcome(view["game"]) != outcome(before))
        if self._game["listener"]["fault"] == "busy":
            self._report.turned_away += 1
        elif self._game["phase"] != "over":
            self._report.verdicts.append(
                time.perf_counter() - started - (len(samples) - _HANGOVER) / RATE
            )


@cache
def _pcm(word: str) -> np.ndarray:
    if not (wav := espeak(word, Language.TURKISH)):
        raise RuntimeError("speaking bots need espeak-ng")
    samples = np.trim_zeros((decode_audio(io.BytesIO(wav)) * 32767).round().astype("<i2"))
    return np.pad(samples, (_PIECE, _HANGOVER))
