"""The session of a room that can be played with its host's own list."""

from dataclasses import dataclass
from typing import Literal

from sonharf.errors import RefusedError
from sonharf.games.chain.use_list import UseList
from sonharf.play.own_list import OwnListEditor, OwnPiece, OwnRead
from sonharf.play.rooms.session import RoomSession
from sonharf.play.services import Services
from sonharf.play.session import Message, Model, Visit
from sonharf.words.list_name import ListName


@dataclass(frozen=True)
class StartRequest:
    """What the page sends to start a game. The server adds the words that the operator accepted."""

    type: Literal["start"] = "start"


class OwnListRoomSession(RoomSession):
    """The page uploads a list only after a tap, and each upload replaces the room's list."""

    def __init__(self, services: Services, visit: Visit) -> None:
        super().__init__(services, visit)
        self._editor = OwnListEditor(services.lists, visit.visitor)

    def handle(self, message: Message, now: float) -> Model | None:
        if not isinstance(message, OwnPiece | OwnRead):
            return super().handle(message, now)
        try:
            return self._editor.handle(message, now)
        finally:
            if isinstance(message, OwnRead):
                self._give_list_to_room()

    def advance(self, now: float) -> None:
        super().advance(now)
        if self._room_view and self._room_view.is_running:
            self._editor.held.mark_used(now)

    def note_hangup(self) -> None:
        self._editor.held.mark_idle()

    def close(self, now: float) -> None:
        super().close(now)
        self._editor.close()

    def _give_list_to_room(self) -> None:
        """A stand-in cannot replace the list of the host for whom they stand in."""
        if self._room is None or self._room.has_stand_in:
            return
        try:
            name = ListName.of(self._editor.words())
        except RefusedError:
            name = None
        self._play_without_message(UseList(name))
