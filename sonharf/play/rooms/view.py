"""What a room's page is shown. Its shape is written down in browser/rooms/types.js."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import segno

from sonharf.play.session import Model
from sonharf.rooms.game import AnyGame
from sonharf.rooms.room import AnyRoom, ChatLine, RoomClock
from sonharf.seating import Presence, Status


class RoomView(Model):
    code: str
    seat: int | None  # None on a big screen
    host: int
    clock: RoomClock
    waiting_for: tuple[str, ...]  # the names of those for whose connection the clock stands
    link: str
    qr: str | None
    chat: tuple[ChatLine, ...]
    game: Any


class PageView(Model):
    room: RoomView | None
    lost_seat: str | None  # why the page is not in the room that it was in, or asked for
    is_available: bool
    invited_to: str
    wants_screen: bool
    limits: dict[str, Any]
    page: Any


@dataclass(frozen=True)
class SeenGame:
    """What follows from a game's state for one seat. A line of chat leaves it as it is."""

    state: object
    seat: int | None
    status: Status
    view: object


def seen_game(game: AnyGame, state: object, seat: int | None, last: SeenGame | None) -> SeenGame:
    if last and (last.state, last.seat) == (state, seat):
        return last
    return SeenGame(state, seat, game.status(state), game.view_for(state, seat))


def room_view(room: AnyRoom, seen: SeenGame, root_url: str) -> RoomView:
    seat, status, link = seen.seat, seen.status, f"{root_url}?room={room.code}"
    away = (member for member in room.members if member.presence is Presence.AWAY)
    return RoomView(
        code=room.code,
        seat=seat,
        host=room.host,
        clock=room.clock,
        waiting_for=tuple(member.name for member in away if member.seat in status.awaited),
        link=link,
        qr=_qr(link) if status.deadline is None or seat is None else None,
        chat=room.chat,
        game=seen.view,
    )


@lru_cache(maxsize=256)
def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(border=2, light="white", omitsize=True)
