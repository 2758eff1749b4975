"""A game being played: the rules, joined to a microphone, a voice and the store."""

import secrets
from collections.abc import Callable
from functools import partial
from math import inf

from sonharf.games.chain import events, turns
from sonharf.games.chain.clock import MAX_PAUSE
from sonharf.games.chain.game import Phase
from sonharf.games.chain.rules import TurnLength
from sonharf.games.chain.step import step
from sonharf.play.chain import lines
from sonharf.play.chain.listener import TurnListener
from sonharf.play.chain.narration import Narration
from sonharf.play.chain.played_words import played_words
from sonharf.play.chain.results import Receipt
from sonharf.play.chain.setup import Setup, record_of, variant_of
from sonharf.play.chain.verdicts import Command
from sonharf.play.services import Services
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.service import Readiness
from sonharf.store.games import GameRecord

HEARTBEAT_SECONDS = 1.0
OFFLINE_SECONDS = 1.5  # once a heartbeat is this late, the page has stopped its countdown
MAX_LATENESS = 6.0  # a page is not believed that its mail took longer than this
MAX_SPEAKING_SECONDS = 10.0
MAX_UNTIMED_SECONDS = 900.0  # a game with no clock ends after so long without a move or a page
OFFER_SECONDS = 20.0  # for an answer to "Shall we play again?"

_VOICE_GRACE = 0.5  # sound reaches the segmenter a little after it was made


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
        self.receipt: Receipt | None = None
        self.offer_ends_at: float | None = None
        self.wants_another = False
        self._services, self._audio, self._notify = services, audio, notify
        self._variant = variant_of(services.settings.chain)
        self._contact_at = self._complete_until = now
        self._quiet_since: float | None = None  # set from a line's end until listening begins
        self.game = self._narrated = turns.begin(
            setup.words,
            setup.rules(services.settings.chain),
            setup.opening(opening),
            people=len(setup.party) or 1,
        )
        self.played = played_words(self.game)
        self._say(lines.turn_line(self.game, setup), now)

    @property
    def is_active(self) -> bool:
        """Whether it is running, or still talking with its player about the next."""
        return not self.game.ending or self.offer_ends_at is not None

    @property
    def waits_for_model(self) -> bool:
        """A player who has begun to type does not wait."""
        is_loading = self._audio.hearing.readiness is Readiness.LOADING
        return is_loading and self.setup.by_voice and self._audio.is_live and self.game.turn == 1

    @property
    def waiting_since(self) -> float | None:
        return self.listener.waiting_since

    @property
    def heartbeat_seconds(self) -> float:
        """Between turns no countdown runs, so a lost line need not be noticed as soon."""
        return HEARTBEAT_SECONDS if self.game.clock else 2 * HEARTBEAT_SECONDS

    def note_contact(self, sent_at: float, now: float) -> None:
        """The time without a connection was not the player's."""
        silence = now - self._contact_at
        if silence > self._longest_silence:
            self.leave(self._contact_at)
        elif silence > self.heartbeat_seconds + OFFLINE_SECONDS:
            self._apply(events.WasOffline(self._contact_at), now)
            self.narration.began_at = now
        self._contact_at, self._complete_until = now, max(sent_at, now - MAX_LATENESS)

    def note_said(self, line: int, *, at: float, now: float) -> None:
        if self.narration.line and line == self.narration.number:
            self._quiet_since = max(at, self.narration.began_at)
            self.narration.end()
            self._begin_listening(now)

    def type_word(self, turn: int, text: str, *, at: float, now: float) -> None:
        if turn != self.game.turn or self.game.is_just_out or self.game.ending:
            return
        at = max(at, now - MAX_LATENESS)
        self.note_said(self.narration.number, at=at, now=now)
        if self.waiting_since is not None:  # the bar has stood still since then
            self._apply(events.Delayed(self.waiting_since), now)
        self._apply(events.Typed(text, at, starts_clock=not self.waits_for_model), now)

    def confirm(self, word: str, *, is_right: bool, now: float) -> None:
        if self.game.asked and word == self.game.asked.word:
            self.note_said(self.narration.number, at=now, now=now)
            self._obey(Command.YES if is_right else Command.NO, now)

    def leave(self, now: float) -> None:
        self._apply(events.Left(), now)
        self._narrated = self.game
        self.withdraw_offer()

    def withdraw_offer(self) -> None:
        self.offer_ends_at = None
        self.narration.end()
        self.listener.close()

    def catch_up(self, now: float) -> None:
        """Apply what was heard and what is overdue, and say what there is to say."""
        if not self.is_active:
            return
        if self._complete_until > self.narration.began_at + MAX_SPEAKING_SECONDS:
            self.note_said(self.narration.number, at=now, now=now)
        self._begin_listening(now)
        for news in self.listener.collect(self.game, now):
            if not self.listener.is_open:  # an earlier word has ended the turn
                break
            if isinstance(news, Command):
                self._obey(news, now)
            else:
                self._apply(news, now)
        clock = self.game.clock
        if not clock or not self.listener.is_answer_under_way(clock.expires_at, now):
            self._apply(events.TimePassed(self._complete_until - self._grace), now)
        if self._is_untimed and clock and now - clock.started_at > MAX_UNTIMED_SECONDS:
            self.leave(now)
        self._narrate(now)
        if self.offer_ends_at is not None and now > self.offer_ends_at:
            self.withdraw_offer()
        if self.setup.is_stored and not self.game.ending:
            until = self._contact_at + self._longest_silence
            self._services.results.watch(self.id, self._recorder(self._contact_at), until=until)

    def next_change_at(self, now: float) -> float | None:
        game = self.game
        if game.reply:
            return game.reply.at
        if self.narration.line:
            return self.narration.ready_by if self.narration.ready_by > now else None
        due = game.clock.expires_at + self._grace if game.clock else inf
        return due if self._complete_until <= due < inf else None

    @property
    def _is_untimed(self) -> bool:
        return self.setup.turn is TurnLength.NO_CLOCK

    @property
    def _longest_silence(self) -> float:
        """A learner with no clock may go and look a word up."""
        return MAX_UNTIMED_SECONDS if self._is_untimed else MAX_PAUSE

    @property
    def _grace(self) -> float:
        return _VOICE_GRACE if self.setup.by_voice else 0.0

    def _apply(self, event: events.Event, now: float) -> None:
        before, self.game = self.game, step(self.game, event, now)
        game = self.game
        if (game.turn, game.ending) == (before.turn, before.ending):
            if game is not before and self.listener.is_open:
                self.listener.follow(game)
            return
        self.listener.close()
        self.listener.forget_tries()
        self._quiet_since = None
        self.played = played_words(game)
        if game.reply and game.reply.word:
            self.narration.prepare(lines.word_line(game.reply.word, self.setup))
        if game.ending and self.setup.by_voice and self._audio.is_live:
            self.offer_ends_at = now + OFFER_SECONDS
        if game.ending and self.setup.is_stored:
            self.receipt = self._services.results.submit(self._recorder(now)(), self._notify)

    def _obey(self, command: Command, now: float) -> None:
        game = self.game
        if game.ending:  # "tekrar" also means "again"
            self.wants_another = command is not Command.NO
            self.withdraw_offer()
        elif command is Command.GIVE_UP:
            self._apply(events.GaveUp(), now)
        elif command is not Command.REPEAT:
            self.listener.forget_tries()
            self._apply(events.Confirmed(is_right=command is Command.YES), now)
        elif game.asked and lines.has_time_to_talk(game):
            self._say(lines.question_line(game, game.asked.word, self.setup), now)
        elif lines.has_time_to_talk(game):
            self._say(lines.turn_line(game, self.setup), now)

    def _narrate(self, now: float) -> None:
        """The computer does not talk over a player who is already trying again."""
        before, self._narrated = self._narrated, self.game
        line = lines.line_after(before, self.game, self.setup)
        if line and self.is_active and not self.listener.is_busy:
            self._say(line, now)

    def _say(self, line: lines.Line, now: float) -> None:
        self.listener.close()
        self._apply(events.Paused(now), now)
        self.narration.begin(line, now)

    def _begin_listening(self, now: float) -> None:
        if self._quiet_since is None:
            return
        if self.waits_for_model:
            self._quiet_since = now
            return
        since, self._quiet_since = max(self._quiet_since, self.narration.began_at), None
        is_new_turn = self.game.phase is Phase.SPEAKING
        self._apply(events.TurnBegan() if is_new_turn else events.Resumed(), now)
        if self.setup.by_voice:
            for event in self.listener.open(self.game, since=since, now=now):
                self._apply(event, now)

    def _recorder(self, at: float) -> Callable[[], GameRecord]:
        """Makes the record of the game as it stands now. Most of these are never needed."""
        return partial(record_of, self.id, self.game, self.setup, self._variant, at)
