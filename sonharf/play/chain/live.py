"""A game being played: the rules, joined to a microphone, a voice and the store.

Only the script thread calls it. Other threads post timed events, which `catch_up` applies.
"""

import secrets
from collections.abc import Callable
from dataclasses import replace
from random import Random

from sonharf.games.chain import turns
from sonharf.games.chain.clock import MAX_PAUSE, MAX_REFUND
from sonharf.games.chain.game import Chain, Phase, Source
from sonharf.games.chain.opponent import opening_word
from sonharf.play.chain.results import Receipt
from sonharf.play.chain.setup import Setup, record_of, rules_for, variant_of
from sonharf.play.chain.verdicts import after_event
from sonharf.play.services import Services
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.heard import Question
from sonharf.speech.hearing import Readiness
from sonharf.speech.listening import HearingFault, Report
from sonharf.speech.pending_speech import GOOGLE_PATIENCE_SECONDS, PendingSpeech, Speech
from sonharf.speech.utterances import MAX_SECONDS
from sonharf.store.games import GameRecord

HEARTBEAT_SECONDS = 1.0
DROPPED_SECONDS = 2.5  # this long without a heartbeat, the socket is taken to be down
MAX_SPEAKING_SECONDS = 8.0

# An answer that was given in time may still be on its way.
_GRACE_BY_VOICE, _GRACE_TYPED = 0.5, 0.3


class LiveGame:
    def __init__(
        self,
        services: Services,
        setup: Setup,
        ear: AudioInput,
        notify: Callable[[], None],
        *,
        opening: str | None,
        now: float,
    ) -> None:
        self.id, self.setup = secrets.token_hex(16), setup
        self.browser_speaks = False
        self.deafness: HearingFault | None = None
        self.waiting_since: float | None = None  # for the recogniser
        self.receipt: Receipt | None = None
        self._services, self._ear, self._notify, self._random = services, ear, notify, Random()
        self._variant = variant_of(services.settings.chain)
        self._contact_at = self._shown_at = now
        self._said_at: float | None = None
        self._cue: PendingSpeech | None = None
        self.game = turns.begin(
            setup.words,
            rules_for(setup.difficulty, setup.rule_set, services.settings.chain),
            opening or opening_word(setup.words, self._random),
            people=len(setup.party) or 1,
        )
        self._record = self._recorded(now)
        self._prepare_cue(self.game.word)

    @property
    def waits_for_model(self) -> bool:
        """A player who has begun to type does not wait."""
        is_loading = self._ear.hearing.readiness is Readiness.LOADING
        return is_loading and self.setup.by_voice and self._ear.is_live and not self.game.answers

    def note_contact(self, now: float) -> None:
        """Call it first in each run: the time without a connection was not the player's."""
        gap, game = now - self._contact_at, self.game
        if gap > MAX_PAUSE:
            self.leave(self._contact_at)
        elif gap > DROPPED_SECONDS and game.clock:
            if game.clock.paused_at is None:
                self.game = replace(game, clock=game.clock.paused(self._contact_at).resumed(now))
        elif gap > DROPPED_SECONDS:
            self._shown_at = now
            if self._said_at is not None:
                self._said_at = now
        self._contact_at = now

    def note_said(self, turn: int, *, at: float, now: float) -> None:
        """The browser has finished saying the word."""
        if turn == self.game.turn and self._said_at is None:
            self._said_at = max(at, self._shown_at)
            self._begin_turn(now)

    def type_word(self, turn: int, text: str, *, at: float, now: float) -> None:
        if turn != self.game.turn:
            return
        self.note_said(turn, at=at, now=now)
        game = self.game
        if game.clock and self.waiting_since is not None:  # the bar has stood still since then
            game = replace(game, clock=game.clock.refunded(self.waiting_since, now))
        game = turns.type_word(game, text, at=at, random=self._random)
        if game.turn == turn and self.waits_for_model:  # a typo starts no clock
            game = replace(game, clock=None)
        self._move(game, now)

    def leave(self, now: float) -> None:
        self._move(turns.leave(self.game), now)

    def catch_up(self, now: float) -> None:
        """Call it last in each run: apply what was heard, and what is overdue."""
        self._begin_turn(now)
        report = self._hear(now)
        clock = self.game.clock
        if not clock:
            self._move(turns.advance(self.game, now), now)
        elif not self._is_answer_under_way(report, clock.expires_at, now):
            self._move(turns.advance(self.game, now - self._grace), now)
        if self.setup.is_stored and not self.game.ending:
            self._services.results.watch(replace(self._record, finished_at=now))

    def speech(self, now: float) -> Speech | None:
        """What the browser is to play now, if anything."""
        if not self._cue or self._said_at is not None:
            return None
        is_due = self.game.phase is Phase.SPEAKING
        waited = now - self._shown_at if is_due else 0.0
        speech = self._cue.speech(waited=waited, browser_speaks=self.browser_speaks)
        return speech if is_due else None

    def next_change_at(self, now: float) -> float | None:
        game = self.game
        if game.reply:
            return game.reply.at
        if game.clock:
            due = game.clock.expires_at + self._grace
        else:
            due = self._shown_at + GOOGLE_PATIENCE_SECONDS
        return due if due > now and not game.ending else None

    @property
    def _grace(self) -> float:
        return _GRACE_BY_VOICE if self.setup.by_voice else _GRACE_TYPED

    def _begin_turn(self, now: float) -> None:
        if self.game.phase is not Phase.SPEAKING:
            return
        if self._said_at is None and now - self._shown_at > MAX_SPEAKING_SECONDS:
            self._said_at = now
        if self._said_at is None:
            return
        if self.waits_for_model:
            self._said_at = now
            return
        self.game = turns.start_clock(self.game, now)
        if self.setup.by_voice and not self._notice_deafness(now):
            question = Question(self.game.words, self.game.letter)
            self._ear.open(question, since=self._said_at, now=now)

    def _notice_deafness(self, now: float) -> bool:
        """Stop the clock when it is news that the player cannot be heard."""
        if not self._ear.is_live:
            deafness = HearingFault.NO_MICROPHONE
        elif self._ear.hearing.readiness is not Readiness.READY:
            deafness = HearingFault.NO_MODEL
        else:
            if self.deafness in {HearingFault.NO_MICROPHONE, HearingFault.NO_MODEL}:
                self.deafness = None
            return False
        if deafness is not self.deafness and self.game.clock:
            self.game = replace(self.game, clock=self.game.clock.paused(now))
        self.deafness = deafness
        return True

    def _hear(self, now: float) -> Report:
        if not self.game.clock or not self.setup.by_voice:
            return Report()
        if not self._ear.is_live:
            self._notice_deafness(now)
        if (stalled_at := self._ear.fall_back_if_stalled(now)) is not None:
            self.game = replace(self.game, clock=self.game.clock.refunded(stalled_at, now))
        report = self._ear.report()
        self.waiting_since = report.waiting_since
        for event in report.events:
            if self.game.clock:
                self.deafness = event.result if isinstance(event.result, HearingFault) else None
                self._move(after_event(self.game, event, now=now, random=self._random), now)
        return report

    @staticmethod
    def _is_answer_under_way(report: Report, expires_at: float, now: float) -> bool:
        began_in_time = report.unjudged_since is not None and report.unjudged_since <= expires_at
        return began_in_time and now < expires_at + MAX_SECONDS + MAX_REFUND

    def _move(self, game: Chain, now: float) -> None:
        before, self.game = self.game, game
        if game.turn == before.turn and game.ending == before.ending:
            return
        self._ear.close()
        self._shown_at, self._said_at, self.waiting_since = now, None, None
        self._record = self._recorded(now)
        if game.ending:
            self._cue = None
            if self.setup.is_stored:
                self.receipt = self._services.results.submit(self._record, self._notify)
        elif game.moves[-1].source is not Source.COMPUTER or game.is_party:
            self._prepare_cue(game.reply.word if game.reply else None)

    def _prepare_cue(self, word: str | None) -> None:
        words, voice = self.game.words, self._services.voice
        private, notify = self.setup.is_private, self._notify
        self._cue = None
        if word:
            shown = words.shown(word)
            self._cue = PendingSpeech(
                voice, shown, words.language, is_private=private, notify=notify
            )

    def _recorded(self, now: float) -> GameRecord:
        return record_of(self.id, self.game, self.setup, self._variant, now)
