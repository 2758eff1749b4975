"""A running solo or pass-and-play game: the rules, joined to a microphone, a voice and the store.

SPEAKING ─▶ LISTENING ─▶ THINKING ─▶ SPEAKING ─▶ …
The first turn by voice may wait:   SPEAKING ─▶ LOADING_MODEL ─▶ LISTENING
After a game by voice has ended:    SPEAKING ─▶ OFFERING ─▶ OVER
"""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from math import inf
from statistics import median

from sonharf.games.chain import events, turns
from sonharf.games.chain.clock import MAX_PAUSE
from sonharf.games.chain.rules import Ending, TurnLength
from sonharf.games.chain.step import step
from sonharf.play.chain import lines
from sonharf.play.chain.contact import PageContact
from sonharf.play.chain.listener import TurnListener
from sonharf.play.chain.narration import Narration
from sonharf.play.chain.results import Receipt
from sonharf.play.chain.setup import Setup, record_of, variant_of
from sonharf.play.chain.turn_actions import TurnAction, event_of
from sonharf.play.chain.verdicts import Command
from sonharf.play.services import Services
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.service import Readiness
from sonharf.store.games import GameRecord

HEARTBEAT_SECONDS = 1.0
MAX_UNTIMED_SECONDS = 900.0  # a game with no clock ends after so long without a move or a page
OFFER_SECONDS = 20.0  # for an answer to "Shall we play again?"
# A person needs longer than this to see a word, think of an answer and give it.
QUICKEST_HUMAN_SECONDS = 0.6
# Of the time from a word to a typed answer, at most this much was the computer's voice and network.
_UNCOUNTED_SECONDS = 2.5


class LivePhase(Enum):
    SPEAKING = auto()  # the page is saying a line of the computer's
    LOADING_MODEL = auto()  # the first turn by voice waits for the recogniser
    LISTENING = auto()  # the player may answer
    THINKING = auto()  # the computer is choosing its word
    OFFERING = auto()  # the game has ended, and a spoken "yes" would start another
    OVER = auto()


class LiveGame:
    def __init__(
        self,
        services: Services,
        setup: Setup,
        audio: AudioInput,
        narration: Narration,
        notify: Callable[[], None],
        opening: str | None,
        now: float,
    ) -> None:
        self.id, self.setup = secrets.token_hex(16), setup
        self.narration, self.listener = narration, TurnListener(audio)
        if setup.by_voice:
            self.listener.known = services.known_words.of(setup.player)
        self.receipt: Receipt | None = None
        self.wants_another = False  # the player said "yes" to another game, which the page starts
        self._services, self._audio, self._notify = services, audio, notify
        self._variant = variant_of(services.settings.chain)
        self._contact = PageContact(now)
        self.game = turns.begin(
            setup.words,
            setup.rules(services.settings.chain),
            setup.opening(opening),
            seats=range(len(setup.party) or 1),
        )
        self.phase, self._phase_since = LivePhase.SPEAKING, now
        self._turn_shown_at = now
        self._reaction_seconds: list[float] = []  # from each word to its answer, by our own clock
        self._say(lines.turn_line(self.game, setup), now)

    @property
    def is_too_fast(self) -> bool:
        """Whether the answers came faster than a person could give them. It is then not ranked."""
        return median(self._reaction_seconds or [inf]) < QUICKEST_HUMAN_SECONDS

    @property
    def waits_for_model(self) -> bool:
        """Only the first turn waits: a player who has typed an answer plays on."""
        is_loading = self._audio.hearing.readiness is Readiness.LOADING
        return is_loading and self.setup.by_voice and self._audio.is_live and self.game.turn == 1

    @property
    def heartbeat_seconds(self) -> float:
        """Between turns no countdown runs, so a lost connection need not be noticed as soon."""
        return HEARTBEAT_SECONDS if self.game.clock else 2 * HEARTBEAT_SECONDS

    def note_contact(self, sent_at: float, now: float) -> None:
        """Give back the time without a connection. After too long a silence, the game has ended."""
        if now - self._contact.heard_at > self._longest_silence:
            self.leave(self._contact.heard_at)
        if offline := self._contact.note(sent_at, now, heartbeat=self.heartbeat_seconds):
            self._phase_since = min(now, self._phase_since + offline)
            self._apply([events.WasOffline(now - offline)], now)

    def note_said(self, line: int, *, at: float, now: float) -> None:
        if self.phase is LivePhase.SPEAKING and line == self.narration.number:
            self._listen(since=max(at, self._phase_since), now=now)

    def play(self, turn: int, action: TurnAction, *, at: float, now: float) -> None:
        """An action that was meant for another turn is dropped."""
        if turn != self.game.turn or self.game.ending:
            return
        event = event_of(action, self._contact.time_of_answer(at, now))
        if self.phase is LivePhase.SPEAKING and not self.game.new_loss:
            self._cut_line_short(now)
        if isinstance(event, events.Typed):
            min_seconds = now - self._turn_shown_at - _UNCOUNTED_SECONDS
            event = replace(event, starts_clock=not self.waits_for_model, min_seconds=min_seconds)
        else:
            self.listener.forget_tries()
        self._apply([*self.listener.refund(), event], now)

    def leave(self, now: float) -> None:
        self._apply([events.Left()], now)
        self.finish(now)

    def finish(self, now: float) -> None:
        """Stop talking and listening. The game must have ended."""
        self.listener.close()
        self._enter(LivePhase.OVER, now)

    def advance(self, now: float) -> None:
        """Apply what was heard and what is overdue."""
        match self.phase:
            case LivePhase.OVER:
                return
            case LivePhase.SPEAKING if self._is_line_overdue:
                self._cut_line_short(now, may_backdate=not self.setup.by_voice)
            case LivePhase.LOADING_MODEL:
                self._listen(since=now, now=now)
            case LivePhase.OFFERING if now > self._phase_since + OFFER_SECONDS:
                self.finish(now)
        self._take_what_was_heard(now)
        clock = self.game.clock
        expires_at = clock.expires_at if clock else inf
        judged_until = self.listener.judged_until(self._contact.received_until, expires_at, now)
        self._apply([events.TimePassed(judged_until)], now)
        if self._is_untimed and clock and now - clock.started_at > MAX_UNTIMED_SECONDS:
            self.leave(now)
        if self.setup.is_stored and not self.game.ending:
            heard_at = self._contact.heard_at
            until = heard_at + self._longest_silence
            self._services.results.watch(self.id, self._record_maker(heard_at), until=until)

    def next_change_at(self, now: float) -> float | None:
        """When the view will change with no message from the page."""
        game = self.game
        if game.reply:
            return game.reply.at
        if self.phase is LivePhase.SPEAKING:
            return self.narration.ready_by if self.narration.ready_by > now else None
        due = game.clock.expires_at + self.listener.delay if game.clock else inf
        return due if self._contact.received_until <= due < inf else None

    @property
    def _is_untimed(self) -> bool:
        return self.setup.turn is TurnLength.NO_CLOCK

    @property
    def _longest_silence(self) -> float:
        """A learner with no clock may go and look a word up."""
        return MAX_UNTIMED_SECONDS if self._is_untimed else MAX_PAUSE

    @property
    def _is_line_overdue(self) -> bool:
        return self._contact.received_until > self._phase_since + self.narration.longest_seconds

    def _enter(self, phase: LivePhase, now: float) -> None:
        self.phase, self._phase_since = phase, now
        self.narration.end()

    def _apply(self, happened: Iterable[events.Event], now: float) -> None:
        """Step the game through events of one turn. Any that come after its end are dropped."""
        before = self.game
        for event in happened:
            self.game = step(self.game, event, now)
            if (self.game.turn, self.game.ending) != (before.turn, before.ending):
                if len(self.game.answers) > len(before.answers):
                    self._reaction_seconds.append(now - self._turn_shown_at)
                self._after_turn(now)
                return
        self.listener.follow(self.game, now)

    def _after_turn(self, now: float) -> None:
        game, setup = self.game, self.setup
        self.listener.close()
        self.listener.forget_tries()
        if game.reply:
            self._enter(LivePhase.THINKING, now)
            if quip := lines.quip_line(game, setup):
                self.narration.begin(quip, now)
            if game.reply.word:
                self.narration.prepare(lines.word_line(game.reply.word, setup))
        elif not game.ending:
            self._turn_shown_at = now
            self._say(lines.turn_line(game, setup), now)
        elif setup.by_voice and self._audio.is_live and game.ending is not Ending.LEFT:
            self._say(lines.ending_line(game, setup), now)
        else:
            self.finish(now)
        if game.ending and setup.is_stored:
            self.receipt = self._services.results.submit(self._record_maker(now)(), self._notify)

    def _take_what_was_heard(self, now: float) -> None:
        before = self.game
        for news in self.listener.collect(now):
            if not self.listener.is_open:  # an earlier word has ended the turn
                return
            if isinstance(news, Command):
                self._obey(news, now)
            else:
                self._apply([news], now)
        # The computer does not talk over a player who is already trying again.
        may_talk = self.listener.is_open and not self.listener.is_busy
        if may_talk and (line := lines.remark_line(before, self.game, self.setup)):
            self._say(line, now)

    def _obey(self, command: Command, now: float) -> None:
        if self.phase is LivePhase.OFFERING:
            self.wants_another = command is not Command.NO  # "tekrar" also means "again"
            self.finish(now)
        elif command is Command.REPEAT and (line := lines.repeat_line(self.game, self.setup)):
            self._say(line, now)

    def _say(self, line: lines.Line, now: float) -> None:
        self.listener.close()
        self._apply([events.Paused(now)], now)
        self._enter(LivePhase.SPEAKING, now)
        self.narration.begin(line, now)

    def _cut_line_short(self, now: float, *, may_backdate: bool = True) -> None:
        """Go on although the page has not reported the end of the line.

        A new turn's clock is backdated to the earliest time at which the line could have ended, so
        that a page gains no time by withholding its report.
        """
        read_at = self._phase_since + self.narration.shortest_seconds
        is_backdated = may_backdate and not self.game.clock
        self._listen(since=now, now=min(now, read_at) if is_backdated else now)

    def _listen(self, *, since: float, now: float) -> None:
        """Begin or resume the turn at `now`, with the sound that was made from `since` on."""
        if self.waits_for_model:
            self._enter(LivePhase.LOADING_MODEL, now)
            return
        self._enter(LivePhase.OFFERING if self.game.ending else LivePhase.LISTENING, now)
        self._apply([events.Resumed() if self.game.clock else events.TurnBegan()], now)
        if self.setup.by_voice:
            self._apply(self.listener.open(self.game, since=since, now=now), now)

    def _record_maker(self, at: float) -> Callable[[], GameRecord]:
        """Return a function that builds the game's present record. It is lazy: few are needed."""
        facts = self.id, self.game, self.setup, self._variant, at
        return partial(record_of, *facts, is_too_fast=self.is_too_fast)
