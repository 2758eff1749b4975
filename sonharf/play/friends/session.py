"""The session of a page in a Son Harf room."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, TypeAdapter

from sonharf.errors import RefusedError
from sonharf.games.chain.events import Confirmed, Delayed, Event, GaveUp, Typed
from sonharf.games.chain.friends import state
from sonharf.games.chain.friends.actions import Attempt, Configure, Reset, Start, UseList
from sonharf.games.chain.rules import Ending
from sonharf.play.friends.microphone import MicrophoneView, TurnMicrophone
from sonharf.play.microphone import MicrophoneChanged, SoundPiece
from sonharf.play.own_list import OwnListEditor, OwnPiece, OwnRead
from sonharf.play.refused_words import RefusedWord, RefusedWords, ReportWord
from sonharf.play.rooms.messages import Play, RoomMessage
from sonharf.play.rooms.session import RoomSession
from sonharf.play.services import Services
from sonharf.play.session import Message, Model, Visit
from sonharf.rooms.room import AnyRoom
from sonharf.words.list_name import ListName

_VOICE_GRACE = 0.5  # sound reaches the segmenter a little after it was made


@dataclass(frozen=True)
class Answer:
    text: str
    type: Literal["answer"]


@dataclass(frozen=True)
class Confirm:
    is_right: bool
    type: Literal["confirm"]


@dataclass(frozen=True)
class GiveUp:
    type: Literal["give_up"]


_PageAction = Configure | Start | Reset | Answer | Confirm | GiveUp
FriendsPlay = Play[Annotated[_PageAction, Field(discriminator="type")]]
_Message = (
    RoomMessage | FriendsPlay | MicrophoneChanged | SoundPiece | OwnPiece | OwnRead | ReportWord
)


class PageView(MicrophoneView):
    refused_words: list[RefusedWord]


class FriendsSession(RoomSession):
    game_name = "friends"
    messages = TypeAdapter(Annotated[_Message, Field(discriminator="kind")])
    limits: ClassVar[dict[str, Any]] = {
        "min_players": state.MIN_PLAYERS,
        "max_players": state.MAX_PLAYERS,
        "lives": state.MAX_LIVES,
    }

    def __init__(self, services: Services, visit: Visit) -> None:
        super().__init__(services, visit)
        self._microphone = TurnMicrophone(services, visit.notify)
        self._own_list = OwnListEditor()
        self._word_reports = services.word_reports
        self._refused = RefusedWords(services.word_reports, visit)
        self._shared_list: ListName | None = None

    def handle(self, message: Message, now: float) -> Model | None:
        match message:
            case MicrophoneChanged() | SoundPiece():
                self._microphone.handle(message, now)
                return None
            case OwnPiece() | OwnRead():
                try:
                    return self._own_list.handle(message)
                finally:
                    self._share_own_list()
            case ReportWord(word=word):
                self._refused.report(word)
                return None
        return super().handle(message, now)

    def close(self, now: float) -> None:
        super().close(now)
        self._microphone.rest()
        self._own_list.close()

    def _action_in(self, message: Play[Any], now: float) -> object:
        match message.action:
            case Answer(text):
                since = self._microphone.listener.waiting_since  # the bar has stood since then
                delay = () if since is None else (Delayed(since),)
                return self._attempt((*delay, Typed(text, message.at)), now)
            case Confirm(is_right):
                return self._attempt((Confirmed(is_right),), now)
            case GiveUp():
                return self._attempt((GaveUp(),), now)
            case Start():
                self._word_reports.refresh(now)
        return message.action

    def _catch_up(self, room: AnyRoom, complete_until: float | None, now: float) -> float | None:
        """Play what was heard. The deadline waits for a word that was begun in time."""
        listener, events = self._microphone.listener, self._microphone.collect(now)
        if not listener.is_open:
            return complete_until
        if events or (listener.waiting_since is None) != (room.state.recognising_since is None):
            self._play_unasked(self._attempt(events, now))
        if complete_until is None:
            return None
        due = room.state.deadline + room.clock.lag
        is_under_way = listener.is_answer_under_way(due, now)
        return 0.0 if is_under_way else complete_until - _VOICE_GRACE

    def _page_view(self, room: AnyRoom | None, now: float) -> Model:
        if room and self._seat is not None and room.state.on_turn == self._seat:
            self._microphone.listen(room.code, room.state.turn, room.state.chain, now)
        else:
            self._microphone.rest()
        self._note_refusals(room.state if room else None)
        return PageView(**dict(self._microphone.view), refused_words=self._refused.view)

    def _note_refusals(self, game: state.Contest | None) -> None:
        """Only the player whose word it was may report it."""
        if not game or not game.chain or self._seat is None:
            self._refused.clear()
        elif game.on_turn == self._seat:
            self._refused.note(game.chain)
        elif game.is_just_lost:
            loss = game.losses[-1]
            if (loss.seat, loss.ending) == (self._seat, Ending.NOT_LISTED):
                self._refused.add(loss.word, game.chain.words)

    def _attempt(self, events: tuple[Event, ...], now: float) -> Attempt:
        return Attempt(events, now, self._microphone.listener.waiting_since)

    def _share_own_list(self) -> None:
        """A new host who has no list leaves the room the one that it has."""
        try:
            name = ListName.of(self._own_list.words())
        except RefusedError:
            name = None
        if name != self._shared_list:
            self._shared_list = name
            self._play_unasked(UseList(name))

    def _play_unasked(self, action: object) -> None:
        """Play in the turn that was last seen. If that is refused, the next view shows why."""
        if self._ticket and self._room:
            with suppress(RefusedError):
                self._rooms.play(self._ticket, secrets.token_hex(8), self._room.state.turn, action)
