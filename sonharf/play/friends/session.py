"""The session of a page in a Son Harf room."""

from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from sonharf.games.chain.events import Event
from sonharf.games.chain.friends import state
from sonharf.games.chain.friends.actions import Attempt, Configure, Reset, Start
from sonharf.play.capacity import Holder
from sonharf.play.chain.known_words import KnownWords
from sonharf.play.chain.listener import ListenerView, TurnListener
from sonharf.play.chain.turn_actions import TurnAction, event_of
from sonharf.play.chain.verdicts import Command
from sonharf.play.microphone import MicrophoneChanged, SoundPiece
from sonharf.play.own_list import OwnPiece, OwnRead
from sonharf.play.refused_words import RefusedWord, RefusedWords, ReportWord
from sonharf.play.rooms.messages import Play, RoomMessage
from sonharf.play.rooms.own_list import OwnListRoomSession, StartRequest
from sonharf.play.rooms.view import RoomLimits
from sonharf.play.services import Services
from sonharf.play.session import Message, Model, Visit
from sonharf.rooms.room import AnyRoom
from sonharf.shares import Visitor
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.service import Readiness

_PageAction = Configure | StartRequest | Reset | TurnAction
FriendsPlay = Play[Annotated[_PageAction, Field(discriminator="type")]]
_Message = (
    RoomMessage | FriendsPlay | MicrophoneChanged | SoundPiece | OwnPiece | OwnRead | ReportWord
)


class PageView(Model):
    readiness: Readiness
    is_full: bool  # no place is left for another speaker
    listener: ListenerView
    refused_words: list[RefusedWord]


class FriendsLimits(RoomLimits):
    lives: int = state.MAX_LIVES


class FriendsSession(OwnListRoomSession):
    game_name = "friends"
    messages = TypeAdapter(Annotated[_Message, Field(discriminator="kind")])
    limits = FriendsLimits(min_players=state.MIN_PLAYERS, max_players=state.MAX_PLAYERS)

    def __init__(self, services: Services, visit: Visit) -> None:
        super().__init__(services, visit)
        # Sound comes in the page's mail. With WebRTC, thirty phones would stream all the time.
        self._audio = AudioInput(services.hearing, visit.notify)
        self._audio.give_up_webrtc()
        self._listener = TurnListener(self._audio)
        self._known_words = services.known_words
        self._known_words_room: str | None = None  # the code of the room that they were read for
        self._listened_turn: tuple[str, int] | None = None  # a room's code and its turn
        self._speakers, self._is_full = services.speakers, False
        self._word_reports = services.word_reports
        self._refused = RefusedWords(services.word_reports, visit)

    def handle(self, message: Message, now: float) -> Model | None:
        match message:
            case MicrophoneChanged() | SoundPiece():
                message.apply(self._audio, now)
                return None
            case ReportWord(word=word):
                self._refused.report(word)
                return None
        return super().handle(message, now)

    def advance(self, now: float) -> None:
        self._play_what_was_heard(now)
        super().advance(now)
        self._update_known_words()
        self._listen_in_own_turn(now)
        self._note_refusals(self._room.state if self._room else None)

    def close(self, now: float) -> None:
        super().close(now)
        self._listener.close()

    def _action_in(self, message: Play[Any], now: float) -> object:
        if isinstance(message.action, TurnAction):
            self._listener.forget_tries()
            event = event_of(message.action, message.at)
            return self._attempt([*self._listener.refund(), event], now)
        if isinstance(message.action, StartRequest):
            return Start(self._word_reports.additions())
        return message.action

    def _judged_until(self, room: AnyRoom, received_until: float, now: float) -> float:
        due = (room.state.deadline or 0) + room.clock.lag
        return self._listener.judged_until(received_until, due, now)

    def _page_view(self) -> PageView:
        return PageView(
            readiness=self._audio.hearing.readiness,
            is_full=self._is_full,
            listener=self._listener.view,
            refused_words=self._refused.view,
        )

    def _play_what_was_heard(self, now: float) -> None:
        """Commands such as "tekrar" are dropped, since no computer speaks in a room."""
        if not (self._room and self._listener.is_open):
            return
        events = [each for each in self._listener.collect(now) if not isinstance(each, Command)]
        is_recognising = self._listener.recognising_since is not None
        if events or is_recognising != (self._room.state.recognising_since is not None):
            self._play_without_message(self._attempt(events, now))

    def _update_known_words(self) -> None:
        """Those of the player's stored games, and what they have played in this room."""
        room, listener = self._room, self._listener
        code = room.code if room and self._seat is not None else None
        if code != self._known_words_room:
            self._known_words_room = code
            listener.known = self._known_words.of(self._visit.player) if code else KnownWords()
        if room and (chain := room.state.chain):
            listener.known.add(move.word for move in chain.answers if move.seat == self._seat)

    def _listen_in_own_turn(self, now: float) -> None:
        """All of a room's players share one speaker's place, which idles while nobody speaks."""
        room, listener = self._room, self._listener
        is_own_turn = room and self._seat is not None and room.state.on_turn == self._seat
        turn = (room.code, room.state.turn) if room and is_own_turn and not room.is_paused else None
        if turn != self._listened_turn:
            listener.close()
            listener.forget_tries()
            self._listened_turn, listener.fault, self._is_full = turn, None, False
        if not (room and turn):
            return
        listener.follow(room.state.chain, now)
        if self._audio.is_live and self._audio.hearing.readiness is Readiness.READY:
            speaker = Holder(Visitor(f"room {room.code}"))
            if listener.is_busy:
                self._speakers.force(speaker, now)
            elif not listener.is_open:
                self._is_full = not self._speakers.take(speaker, now)
                if not self._is_full:
                    listener.open(room.state.chain, since=now, now=now)

    def _note_refusals(self, game: state.Contest | None) -> None:
        """Only the player whose word it was may report it."""
        if not game or not game.chain or self._seat is None:
            self._refused.clear()
        elif self._seat == (game.chain.new_loss.seat if game.chain.new_loss else game.on_turn):
            self._refused.note(game.chain)

    def _attempt(self, events: list[Event], now: float) -> Attempt:
        return Attempt(tuple(events), now, self._listener.recognising_since)
