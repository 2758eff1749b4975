"""The host's role and controls.

The owner is whoever created the room, or was handed it. They are the host whenever they are
connected. While they are away for long, the next player stands in.
"""

from dataclasses import dataclass, replace
from typing import Literal

from sonharf.errors import RefusedError
from sonharf.rooms import presence, seats
from sonharf.rooms.game import AnyGame
from sonharf.rooms.refusals import RoomRefusal
from sonharf.rooms.room import AnyRoom, Member
from sonharf.seating import MoveRefusal, Presence


@dataclass(frozen=True)
class Pause:
    is_paused: bool
    type: Literal["pause"] = "pause"


@dataclass(frozen=True)
class EndGame:
    type: Literal["end_game"] = "end_game"


@dataclass(frozen=True)
class Watch:
    """Stop or start playing, between games. A former host can always start again."""

    is_watching: bool
    type: Literal["watch"] = "watch"


@dataclass(frozen=True)
class SwitchChat:
    is_on: bool
    type: Literal["switch_chat"] = "switch_chat"


@dataclass(frozen=True)
class DeleteLine:
    number: int
    type: Literal["delete_line"] = "delete_line"


@dataclass(frozen=True)
class Remove:
    seat: int
    type: Literal["remove"] = "remove"


@dataclass(frozen=True)
class HandOver:
    seat: int
    type: Literal["hand_over"] = "hand_over"


Command = Pause | EndGame | Watch | SwitchChat | DeleteLine | Remove | HandOver


def apply(room: AnyRoom, game: AnyGame, by: Member, command: Command, now: float) -> AnyRoom:
    """Raises `RefusedError` if the member may not give this command now."""
    if by.seat != room.host and command != Watch(is_watching=False):
        raise RefusedError(MoveRefusal.OUT_OF_ROLE)
    match command:
        case Pause(is_paused):
            _require_running(room, game, is_running=True)
            return replace(room, is_paused=True) if is_paused else presence.unpause(room, now)
        case EndGame():
            _require_running(room, game, is_running=True)
            return replace(room, state=game.end(room.state))
        case Watch(is_watching):
            _require_running(room, game, is_running=False)
            return seats.set_watching(room, game, by, is_watching=is_watching)
        case SwitchChat(is_on):
            return replace(room, is_chat_on=is_on)
        case DeleteLine(number):
            return replace(room, chat=tuple(line for line in room.chat if line.number != number))
        case Remove(seat):
            return seats.remove(room, seat)
        case HandOver(seat):
            return _hand_over(room, game, seat)


def _require_running(room: AnyRoom, game: AnyGame, *, is_running: bool) -> None:
    if game.status(room.state).is_running != is_running:
        raise RefusedError(MoveRefusal.OUT_OF_TURN)


def _hand_over(room: AnyRoom, game: AnyGame, seat: int) -> AnyRoom:
    """The owner gives the room away for good. A stand-in passes on only their own role."""
    successor = room.member_at(seat)
    if successor is None or successor.presence is not Presence.HERE:
        raise RefusedError(RoomRefusal.NOT_CONNECTED)
    if game.is_supervised:
        room = room.with_member(replace(successor, is_watching=True))
    owner_key = room.owner_key if room.has_stand_in else successor.key
    return replace(room, host=seat, owner_key=owner_key)
