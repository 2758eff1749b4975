"""Listens to one player's microphone during their turn, alone or in a room."""

from dataclasses import dataclass

from sonharf.games.chain.clock import MAX_REFUND
from sonharf.games.chain.events import Confirmed, Delayed, Event, GaveUp, Paused, Resumed
from sonharf.games.chain.game import Chain
from sonharf.play.chain.known_words import KnownWords
from sonharf.play.chain.verdicts import Command, command_words, meaning_of
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.service import Readiness
from sonharf.speech.stream import HearingFault, Report, Verdict
from sonharf.speech.utterances import MAX_SECONDS

AUDIO_DELAY_SECONDS = 0.5  # from the microphone to the segmenter


@dataclass(frozen=True)
class ListenerView:
    is_listening: bool
    fault: HearingFault | None
    failures: int  # how often the recogniser was full or failed, so that the page shows each time
    is_too_loud: bool


class TurnListener:
    """Call `open` when the player may speak, `collect` for what they said, `follow` whenever the
    game has changed, and `close` when they may not speak any more."""

    def __init__(self, audio: AudioInput) -> None:
        self.fault: HearingFault | None = None
        self.known = KnownWords()
        self._audio = audio
        self._game: Chain | None = None  # the game that is listened for, while open
        self._is_recording = False  # open, with a working microphone and a loaded model
        self._report = Report()
        self._opened_at = self._asked_at = 0.0
        self._unclear_tries: tuple[Heard, ...] = ()
        self._failures = 0
        self._is_too_loud = False

    @property
    def is_open(self) -> bool:
        return self._game is not None

    @property
    def view(self) -> ListenerView:
        return ListenerView(self._is_recording, self.fault, self._failures, self._is_too_loud)

    @property
    def delay(self) -> float:
        """How long after a deadline a word that was begun in time may still show up."""
        return AUDIO_DELAY_SECONDS if self._is_recording else 0.0

    @property
    def recognising_since(self) -> float | None:
        """When the oldest word that is still being recognised ended."""
        return self._report.waiting_since

    @property
    def is_busy(self) -> bool:
        """Whether the player is speaking, or has said something that has no verdict yet."""
        return self._report.unjudged_since is not None

    def open(self, game: Chain, *, since: float, now: float) -> list[Event]:
        """Listen to what was said from `since` on. If that is impossible, returns a pause."""
        self._game = game
        return self._check_input(game, since, now)

    def follow(self, game: Chain, now: float) -> None:
        """Judge the next words against this state of the same turn."""
        if self._game is None or game is self._game:
            return
        if game.asked != self._game.asked:
            self._asked_at = now
        self._game = game
        self._audio.revise(self._question(game))

    def close(self) -> None:
        self._game, self._is_recording, self._report = None, False, Report()
        self._audio.close()

    def forget_tries(self) -> None:
        """Unclear tries help to recognise the next one, until their turn or question is over."""
        self._unclear_tries = ()

    def collect(self, now: float) -> list[Event | Command]:
        """The events since the last call, and the commands that the caller must handle itself."""
        if (game := self._game) is None:
            return []
        news: list[Event | Command] = [*self._check_input(game, now, now)]
        if (stalled_at := self._audio.fall_back_if_stalled(now)) is not None:
            news.append(Delayed(stalled_at))
        self._report = self._audio.report()
        for verdict in self._report.verdicts:
            self._note(verdict.result)
            news.append(self._meaning_of(verdict, game))
        return news

    def judged_until(self, received_until: float, expires_at: float, now: float) -> float:
        """The time before which every answer has its verdict. A turn runs out only after it.

        `received_until` is how far the page has sent all that it has. A word that was begun in
        time is waited for, but not for ever.
        """
        heard_until, began_at = received_until - self.delay, self._report.unjudged_since
        if began_at is None or now >= expires_at + MAX_SECONDS + MAX_REFUND:
            return heard_until
        return min(heard_until, began_at)

    def refund(self) -> list[Event]:
        """The event that gives back the time spent recognising. Apply it before a typed answer."""
        return [] if self.recognising_since is None else [Delayed(self.recognising_since)]

    def _meaning_of(self, verdict: Verdict, game: Chain) -> Event | Command:
        meaning = meaning_of(verdict, game.words.language, self._opened_at)
        if meaning is Command.GIVE_UP:
            return GaveUp()
        # A "yes" that began before this question was asked belongs to the previous one.
        is_reply = meaning in (Command.YES, Command.NO) and verdict.began_at >= self._asked_at
        if game.asked and is_reply:
            self.forget_tries()
            return Confirmed(game.asked.word, is_right=meaning is Command.YES)
        return meaning

    def _note(self, result: Heard | HearingFault) -> None:
        if isinstance(result, HearingFault):
            self.fault, self._failures = result, self._failures + 1
            return
        self.fault = None
        self._is_too_loud |= result.is_too_loud
        if result.status is Status.UNSURE:
            self._unclear_tries += (result,)

    def _check_input(self, game: Chain, since: float, now: float) -> list[Event]:
        """Pause the clock when the microphone or the model goes, and resume when it is back."""
        if missing := self._missing_input():
            is_new, self.fault, self._is_recording = missing is not self.fault, missing, False
            return [Paused(now)] if is_new else []
        if self._is_recording:
            return []
        self._is_recording, self._opened_at, self._asked_at = True, now, since
        self._audio.open(self._question(game), since=since, now=now)
        if self.fault not in {HearingFault.NO_MICROPHONE, HearingFault.NO_MODEL}:
            return []
        self.fault = None
        return [Resumed()]

    def _missing_input(self) -> HearingFault | None:
        if not self._audio.is_live:
            return HearingFault.NO_MICROPHONE
        return None if self._audio.hearing.readiness is Readiness.READY else HearingFault.NO_MODEL

    def _question(self, game: Chain) -> Question:
        language = game.words.language
        commands = command_words(language, Command.REPEAT)
        if game.asked or game.ending:
            commands += command_words(language, Command.YES, Command.NO)
        if game.ending:
            return Question(game.words, commands=commands)
        commands += command_words(language, Command.GIVE_UP)
        return Question(
            game.words,
            letter=game.letter,
            commands=commands,
            earlier=self._unclear_tries,
            known=self.known.words,
            used=game.used,
        )
