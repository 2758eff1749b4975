"""What a room's page is shown."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import segno

from sonharf.play.session import Model
from sonharf.rooms.game import AnyGame
from sonharf.rooms.room import AnyRoom, ChatLine, RoomClock
from sonharf.seating import Player, Presence, Status


class RoomLimits(Model):
    """What a page's controls may offer. A game adds its own fields."""

    min_players: int
    max_players: int


class RoomView(Model):
    code: str
    seat: int | None  # None on a big screen, unless it is a watching host's own
    host: int
    owner: int | None  # differs from `host` while someone stands in; None once they have left
    watchers: tuple[Player, ...]  # hosts, present or former, who do not play
    is_supervised: bool
    is_running: bool
    is_paused: bool
    is_chat_on: bool
    clock: RoomClock
    waiting_for: tuple[str, ...]  # the names of those for whose connection the clock stands
    link: str
    qr: str | None
    chat: tuple[ChatLine, ...]
    game: Any  # the game's own view


class PageView(Model):
    room: RoomView | None
    lost_seat: str | None  # why the page is not in the room that it was in, or asked for
    is_available: bool
    invited_to: str
    wants_screen: bool
    limits: RoomLimits
    page: Any  # what the game tells this page alone


@dataclass(frozen=True)
class SeenGame:
    """A game's status and view for one seat, cached until the game's state changes."""

    state: object
    seat: int | None
    status: Status
    view: object


def seen_game(game: AnyGame, state: object, seat: int | None, last: SeenGame | None) -> SeenGame:
    if last and (last.state, last.seat) == (state, seat):
        return last
    return SeenGame(state, seat, game.status(state), game.view_for(state, seat))


def room_view(room: AnyRoom, game: AnyGame, seen: SeenGame, root_url: str) -> RoomView:
    seat, status, link = seen.seat, seen.status, f"{root_url}?room={room.code}"
    is_player = any(each.seat == seat and not each.is_watching for each in room.members)
    away = (member for member in room.members if member.presence is Presence.AWAY)
    return RoomView(
        code=room.code,
        seat=seat,
        host=room.host,
        owner=room.owner.seat if room.owner else None,
        watchers=tuple(member.player for member in room.members if member.is_watching),
        is_supervised=game.is_supervised,
        is_running=status.is_running,
        is_paused=room.is_paused,
        is_chat_on=room.is_chat_on,
        clock=room.clock,
        waiting_for=tuple(member.name for member in away if member.seat in status.awaited),
        link=link,
        qr=None if status.is_running and is_player else _qr(link),
        chat=room.chat if room.is_chat_on else (),
        game=seen.view,
    )


@lru_cache(maxsize=256)
def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(border=2, light="white", omitsize=True)
