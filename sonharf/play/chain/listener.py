"""Listens for a chain's next word, and keeps what a page must show about that."""

from dataclasses import replace

from sonharf.games.chain.clock import MAX_REFUND
from sonharf.games.chain.events import Delayed, Event, Paused
from sonharf.games.chain.game import Chain
from sonharf.play.chain.verdicts import Command, command_words, meaning_of
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.service import Readiness
from sonharf.speech.stream import HearingFault, Report
from sonharf.speech.utterances import MAX_SECONDS


class TurnListener:
    def __init__(self, audio: AudioInput) -> None:
        self.is_open = False
        self.fault: HearingFault | None = None
        self.refusals = 0  # counted, so that the page can show each one
        self.is_too_loud = False
        self._audio = audio
        self._report = Report()
        self._opened_at = 0.0
        self._tries: tuple[Heard, ...] = ()

    @property
    def waiting_since(self) -> float | None:
        """The end of the oldest word that is at the recogniser."""
        return self._report.waiting_since

    @property
    def is_busy(self) -> bool:
        """Whether the player is speaking, or has said something that has no verdict yet."""
        return self._report.unjudged_since is not None

    def is_answer_under_way(self, expires_at: float, now: float) -> bool:
        since = self._report.unjudged_since
        began_in_time = since is not None and since <= expires_at
        return began_in_time and now < expires_at + MAX_SECONDS + MAX_REFUND

    def open(self, game: Chain, *, since: float, now: float) -> list[Event]:
        """Listen to what was said from `since` on. If that cannot be done, the clock is to wait."""
        if not self._audio.is_live:
            return self._fail(HearingFault.NO_MICROPHONE, now)
        if self._audio.hearing.readiness is not Readiness.READY:
            return self._fail(HearingFault.NO_MODEL, now)
        if self.fault in {HearingFault.NO_MICROPHONE, HearingFault.NO_MODEL}:
            self.fault = None
        self.is_open, self._opened_at = True, now
        self._audio.open(self._question(game), since=since, now=now)
        return []

    def close(self) -> None:
        self.is_open, self._report = False, Report()
        self._audio.close()

    def follow(self, game: Chain) -> None:
        """The game has changed, and with it what the next word may be."""
        self._audio.revise(self._question(game))

    def forget_tries(self) -> None:
        self._tries = ()

    def collect(self, game: Chain, now: float) -> list[Event | Command]:
        """What has happened since the last call."""
        if not self.is_open:
            return []
        news: list[Event | Command] = []
        if not self._audio.is_live:
            news += self._fail(HearingFault.NO_MICROPHONE, now)
        if (stalled_at := self._audio.fall_back_if_stalled(now)) is not None:
            news.append(Delayed(stalled_at))
        self._report = self._audio.report()
        for verdict in self._report.verdicts:
            self._note(verdict.result)
            news.append(meaning_of(verdict, game.words.language, self._opened_at))
        return news

    def _note(self, result: Heard | HearingFault) -> None:
        if isinstance(result, HearingFault):
            self.fault, self.refusals = result, self.refusals + 1
            return
        self.fault = None
        self.is_too_loud |= result.is_too_loud
        if result.status is Status.UNSURE:
            self._tries += (result,)

    def _fail(self, fault: HearingFault, now: float) -> list[Event]:
        """The clock waits only when it is news that the player has to type."""
        is_news, self.fault = fault is not self.fault, fault
        return [Paused(now)] if is_news else []

    def _question(self, game: Chain) -> Question:
        language = game.words.language
        commands = command_words(language, Command.REPEAT)
        if game.asked or game.ending:
            commands += command_words(language, Command.YES, Command.NO)
        question = Question(game.words, commands=commands)
        if game.ending:
            return question
        commands += command_words(language, Command.GIVE_UP)
        return replace(question, letter=game.letter, commands=commands, earlier=self._tries)
