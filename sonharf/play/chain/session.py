"""The Son Harf page: a microphone, a game against the computer, and perhaps an own list."""

from collections.abc import Set

from pydantic import TypeAdapter

from sonharf.errors import RefusedError
from sonharf.games.daily.days import day_at, start_of
from sonharf.play.capacity import Holder
from sonharf.play.chain.check import MicrophoneCheck
from sonharf.play.chain.invitation import Dare, Invitation
from sonharf.play.chain.live import HEARTBEAT_SECONDS, LiveGame, LivePhase
from sonharf.play.chain.messages import (
    ChainMessage,
    Check,
    CutShort,
    GameMessage,
    InterruptedGame,
    Leave,
    LineProgress,
    Play,
    Start,
    StartRefusal,
)
from sonharf.play.chain.narration import Narration
from sonharf.play.chain.setup import setup_of
from sonharf.play.chain.view import HearingView, PageView, game_view
from sonharf.play.microphone import MicrophoneChanged, SoundPiece
from sonharf.play.own_list import OwnListEditor, OwnPiece, OwnRead
from sonharf.play.refused_words import RefusedWords, ReportWord
from sonharf.play.services import Services
from sonharf.play.session import Model, Pace, Session, Visit
from sonharf.shares import DAILY_CHAIN_PLAYERS, GAMES
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.service import Readiness
from sonharf.store.database import StoreError
from sonharf.words.lists import Category, WordList, word_list

_POLL_SECONDS = 0.25
_POLL_SECONDS_AT_THE_RECOGNISER = 0.1
_WAITING_SECONDS = 3.0
_QUICK_KINDS = {"play", "saying", "said", "sound"}


class ChainSession(Session[ChainMessage]):
    messages = TypeAdapter(ChainMessage)
    audio: AudioInput

    def __init__(self, services: Services, visit: Visit) -> None:
        self.audio = AudioInput(services.hearing, visit.notify)
        self.live: LiveGame | None = None
        self._services, self._visit = services, visit
        self._invitation = Invitation.from_query(visit.query)
        self._dare: Dare | None = None  # what the latest game is measured against
        self._check: MicrophoneCheck | None = None
        self._own_list = OwnListEditor(services.lists, visit.visitor)
        self._refused = RefusedWords(services.word_reports, visit)
        self._speaker = Holder(visit.visitor, key=object())
        self._noted_turn = 0

    @property
    def is_playing(self) -> bool:
        return self.live is not None and not self.live.game.ending

    def is_quick(self, kinds: Set[str]) -> bool:
        return kinds <= _QUICK_KINDS

    def note_contact(self, sent_at: float, now: float) -> None:
        if self.live:
            self.live.note_contact(sent_at, now)

    def note_hangup(self) -> None:
        self._services.speakers.mark_idle(self._speaker)
        self._own_list.held.mark_idle()

    def handle(self, message: ChainMessage, now: float) -> Model | None:
        match message:
            case GameMessage() if self.live and message.game == self.live.id:
                self._play(self.live, message, now)
            case MicrophoneChanged() | SoundPiece():
                message.apply(self.audio, now)
            case Start() if not self.is_playing:  # during a game it is a double tap, and ignored
                self._start(message, now)
            case CutShort(game=game):
                return self._interrupted_game(game)
            case Check(on=is_on, language=language) if not self.is_playing:
                self._stop_listening(now)
                self._check = (
                    MicrophoneCheck(self.audio, word_list(language), now) if is_on else None
                )
            case OwnPiece() | OwnRead():
                return self._own_list.handle(message, now)
            case ReportWord(word=word):
                self._refused.report(word)
        return None

    def advance(self, now: float) -> None:
        if self.live:
            self.live.advance(now)
            self._refused.note(self.live.game)
            self._keep_shares(self.live, now)
        if self._check and self._check.is_over(now):
            self._stop_listening(now)
        if self._check:
            self._check.advance(now)

    def view(self, now: float) -> PageView:
        hearing, settings = self._services.hearing, self._services.settings
        return PageView(
            hearing=HearingView(
                readiness=hearing.readiness,
                progress=round(hearing.progress, 2),
                is_full=not self._services.speakers.has_room_for(self._speaker, now),
            ),
            route=self.audio.route(now),
            turn_seconds=settings.chain.turn_seconds,
            today=day_at(now),
            root=self._visit.root_url,
            temporary=settings.forgets_scores,
            invitation=self._invitation.view if self._invitation else None,
            refused_words=self._refused.view,
            check=self._check.view if self._check else None,
            game=game_view(self.live, self._dare, self._visit.root_url, now) if self.live else None,
        )

    def pace(self, now: float) -> Pace:
        live = self.live
        if live and live.phase is not LivePhase.OVER:
            return Pace(live.heartbeat_seconds, _poll_seconds(live), live.next_change_at(now))
        if self._check:
            return Pace(HEARTBEAT_SECONDS, _POLL_SECONDS)
        if live and live.receipt and not live.receipt.standing:
            return Pace(poll=_WAITING_SECONDS if live.receipt.trouble else _POLL_SECONDS)
        if self._services.hearing.readiness is Readiness.LOADING:
            return Pace(wake_at=now + HEARTBEAT_SECONDS)
        if not self._services.speakers.has_room_for(self._speaker, now):
            return Pace(wake_at=now + _WAITING_SECONDS)
        return Pace(wake_at=start_of(day_at(now) + 1))

    def close(self, now: float) -> None:
        """A running game is stored with the points made so far."""
        if self.live:
            self.live.leave(now)
        self._stop_listening(now)
        self._own_list.close()
        self.audio.set_live(False, now)
        self._services.speakers.release(self._speaker)

    def _play(self, live: LiveGame, message: GameMessage, now: float) -> None:
        match message:
            case Play(turn=turn, action=action):
                live.play(turn, action, at=message.at, now=now)
            case LineProgress(kind="said", line=line):
                live.note_said(line, at=message.at, now=now)
            case LineProgress(kind="saying", line=line):
                live.narration.note_saying(line)
            case LineProgress(kind="no_voice"):
                live.narration.do_without_browser_voice()
            case Leave():
                live.leave(now)

    def _interrupted_game(self, game_id: str) -> InterruptedGame:
        try:
            return InterruptedGame(stored_score=self._services.results.cut_short(game_id))
        except StoreError:
            raise RefusedError(StartRefusal.UNAVAILABLE) from None

    def _start(self, message: Start, now: float) -> None:
        if not message.is_free:
            message = message.model_copy(update={"category": Category.NAMES})
        self._require_share_of_games(is_daily=message.daily)
        words = self._words_for(message)
        setup = setup_of(message, words, self._visit.player, now)
        if not (setup.by_voice and self.audio.is_live):
            self._services.speakers.release(self._speaker)
        elif not self._services.speakers.take(self._speaker, now):
            raise RefusedError(StartRefusal.SPEAKERS_FULL)
        self._count_game(is_daily=message.daily)
        narration = Narration(
            self._services.voice,
            words.language,
            self._visit.notify,
            browser_speaks=message.speaks,
            browser_speaks_locally=message.speaks_locally,
        )
        opening = self._dare = None
        self._refused.clear()
        if self._invitation and setup.is_free:
            opening, self._dare = (
                self._invitation.word_in(setup.words),
                self._invitation.dare_for(setup),
            )
            self._invitation = None
        self._stop_listening(now)
        self.live = LiveGame(
            self._services, setup, self.audio, narration, self._visit.notify, opening, now
        )

    def _words_for(self, start: Start) -> WordList:
        if start.category is Category.OWN:
            return self._own_list.words()
        return word_list(start.language, start.category, self._services.word_reports.additions())

    def _require_share_of_games(self, *, is_daily: bool) -> None:
        """Each new browser id gets a ranked try at the daily chain, so the ids are limited."""
        rates, visitor = self._services.rates, self._visit.visitor
        if not rates.allows(GAMES, visitor):
            raise RefusedError(StartRefusal.TOO_MANY_GAMES)
        is_new = is_daily and not rates.has_counted(
            DAILY_CHAIN_PLAYERS, visitor, self._visit.player
        )
        if is_new and not rates.allows(DAILY_CHAIN_PLAYERS, visitor):
            raise RefusedError(StartRefusal.TOO_MANY_DAILY_PLAYERS)

    def _count_game(self, *, is_daily: bool) -> None:
        rates, visitor = self._services.rates, self._visit.visitor
        rates.count(GAMES, visitor)
        if is_daily:
            rates.count(DAILY_CHAIN_PLAYERS, visitor, once_for=self._visit.player)

    def _keep_shares(self, live: LiveGame, now: float) -> None:
        """A silent player's place goes idle. They are still listened to, and speech renews it."""
        if live.phase is LivePhase.OVER:
            return
        if live.setup.is_private:
            self._own_list.held.mark_used(now)
        has_moved, self._noted_turn = live.game.turn != self._noted_turn, live.game.turn
        if live.setup.by_voice and self.audio.is_live and (has_moved or live.listener.is_busy):
            self._services.speakers.force(self._speaker, now)

    def _stop_listening(self, now: float) -> None:
        self._check = None
        if self.live:
            self.live.finish(now)
        self.audio.close()


def _poll_seconds(live: LiveGame) -> float:
    """A page with no socket polls quickly only while another thread may change its view."""
    if live.listener.recognising_since is not None:
        return _POLL_SECONDS_AT_THE_RECOGNISER
    is_quiet = live.game.reply or (live.game.clock and not live.setup.by_voice)
    return HEARTBEAT_SECONDS if is_quiet else _POLL_SECONDS
