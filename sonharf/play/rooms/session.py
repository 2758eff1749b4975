"""The session of one open room page. It holds only caches, so any replica can take over."""

import secrets
from collections.abc import Mapping, Set
from contextlib import suppress
from typing import Any, ClassVar

from sonharf.errors import RefusedError
from sonharf.play.rooms.messages import Control, Create, FromPlayer, Join, Leave, Play, Say, Show
from sonharf.play.rooms.view import PageView, RoomLimits, RoomView, SeenGame, room_view, seen_game
from sonharf.play.services import Services
from sonharf.play.session import Message, Model, Pace, Session, Visit
from sonharf.rooms import presence
from sonharf.rooms.codes import read_code
from sonharf.rooms.refusals import RoomRefusal
from sonharf.rooms.room import AnyRoom
from sonharf.rooms.service import Subscription, Ticket

_POLL_SECONDS_AT_REST = 1.0
_OUTAGE_SECONDS = 1.0


class RoomSession(Session[Message]):
    """A subclass names its game and its page's limits, and reads `Play` with the game's actions."""

    game_name: ClassVar[str]
    limits: ClassVar[RoomLimits]
    poll_seconds = 0.25  # during a game, for a page that cannot be pushed to

    def __init__(self, services: Services, visit: Visit) -> None:
        self._rooms, self._visit = services.rooms, visit
        self._game = services.rooms.games[self.game_name]
        self._visitor = visit.visitor
        self._invited_to = _code_in(visit.query)
        self._wants_screen = "screen" in visit.query
        self._ticket: Ticket | None = None
        self._screen_ticket: Ticket | None = None  # for the seat of a big screen's browser, if any
        self._subscription: Subscription | None = None
        self._lost_seat: str | None = None
        self._is_available = True
        self._new_mail: list[float] = []  # send times, which `advance` reports as a heartbeat
        self._room: AnyRoom | None = None
        self._seen: SeenGame | None = None
        self._room_view: RoomView | None = None

    def is_quick(self, kinds: Set[str]) -> bool:
        """A move is never quick, since a game may search a whole dictionary for it."""
        return not self._rooms.store.may_block and kinds <= {"say"}

    def note_contact(self, sent_at: float, now: float) -> None:
        # The heartbeat is stored in `advance`, so that this mail's moves precede any deadline.
        self._new_mail.append(sent_at)

    def handle(self, message: Message, now: float) -> Model | None:
        rooms = self._rooms
        match message:
            case Create(token=token, nickname=nickname):
                self._enter(rooms.create(self.game_name, token, nickname, self._visitor))
            case Join(code=code, token=token, nickname=nickname):
                ticket = Ticket.from_token(read_code(code), token)
                rooms.join(self.game_name, ticket, nickname, self._visitor)
                self._enter(ticket)
            case Show(code=code, token=token):
                self._admit(Ticket(read_code(code)))
                self._screen_ticket = Ticket.from_token(read_code(code), token)
            case Play(turn=turn):
                rooms.play(
                    self._ticket_of(message), message.id, turn, self._action_in(message, now)
                )
            case Say(text=text):
                rooms.say(self._ticket_of(message), message.id, text)
            case Control(command=command):
                rooms.control(self._ticket_of(message), message.id, command)
            case Leave():
                with suppress(RefusedError):  # with the store down, the seat times out instead
                    rooms.leave(self._ticket_of(message), message.id)
                self._exit(None)
                self._invited_to = ""
            case FromPlayer():
                self._ticket_of(message)
        return None

    def view(self, now: float) -> PageView:
        return PageView(
            room=self._room_view,
            lost_seat=self._lost_seat,
            is_available=self._is_available,
            invited_to=self._invited_to,
            wants_screen=self._wants_screen,
            limits=self.limits,
            page=self._page_view(),
        )

    def pace(self, now: float) -> Pace:
        if not self._is_available:
            return Pace(heartbeat=_OUTAGE_SECONDS, poll=_OUTAGE_SECONDS)
        if (room := self._room) is None or self._seen is None:
            return Pace()
        status = self._seen.status
        is_awaited = self._seat in status.awaited
        heartbeat = presence.heartbeat_seconds(room, is_awaited=is_awaited)
        if status.deadline is None or room.clock.stopped_at is not None:
            return Pace(heartbeat, poll=min(heartbeat, _POLL_SECONDS_AT_REST))
        due = status.deadline + room.clock.lag
        overdue = now + self.poll_seconds if is_awaited else None  # the others wait for it
        return Pace(heartbeat, min(heartbeat, self.poll_seconds), due if due > now else overdue)

    def close(self, now: float) -> None:
        self._exit(None)

    @property
    def is_invited(self) -> bool:
        return bool(self._invited_to)

    def _action_in(self, message: Play[Any], now: float) -> object:
        """What the game is to apply for this message."""
        return message.action

    def _judged_until(self, room: AnyRoom, received_until: float, now: float) -> float:
        """The time before which the room has every move of this page. Speech comes in later."""
        return received_until

    def _page_view(self) -> Model | None:
        """What this page alone must know, beside the room."""
        return None

    @property
    def _seat(self) -> int | None:
        return self._room_view.seat if self._room_view else None

    def advance(self, now: float) -> None:
        """Read the room. Through an outage of the store, it stays as it was last seen."""
        new_mail, self._new_mail = self._new_mail, []
        if (ticket := self._ticket) is None:
            self._is_available = self._rooms.is_available()
            return
        try:
            if new_mail:
                until = (
                    self._judged_until(self._room, new_mail[-1], now)
                    if self._room
                    else new_mail[-1]
                )
                room = self._rooms.heartbeat(ticket, complete_until=until)
            else:
                room = self._rooms.read(ticket)
        except RefusedError as refusal:
            self._is_available = refusal.reason is not RoomRefusal.UNAVAILABLE
            if self._is_available:
                self._exit(refusal.reason)
            return
        self._is_available = True
        if self._room is None or room.revision != self._room.revision:
            if self._screen_ticket:
                ticket = self._ticket = _ticket_for_screen(room, self._screen_ticket)
            member = room.member_with(ticket.key) if ticket.key else None
            seat = member.seat if member else None
            self._room, self._seen = room, seen_game(self._game, room.state, seat, self._seen)
            self._room_view = room_view(room, self._game, self._seen, self._visit.root_url)
            if self._subscription:
                self._subscription.is_player = member is not None and not member.is_watching

    def _play_without_message(self, action: object) -> None:
        """Play in the turn that was last seen. If that is refused, the next view shows why."""
        if self._ticket and self._room:
            with suppress(RefusedError):
                self._rooms.play(self._ticket, secrets.token_hex(8), self._room.state.turn, action)

    def _ticket_of(self, message: FromPlayer) -> Ticket:
        return self._admit(Ticket.from_token(read_code(message.code), message.token))

    def _admit(self, ticket: Ticket) -> Ticket:
        if ticket != self._ticket:
            try:
                self._rooms.admit(self.game_name, ticket, self._visitor)
            except RefusedError as refusal:
                if refusal.reason is not RoomRefusal.UNAVAILABLE:
                    self._exit(refusal.reason)
                raise
            self._enter(ticket)
        return ticket

    def _enter(self, ticket: Ticket) -> None:
        self._exit(None)
        self._ticket, self._invited_to, self._wants_screen = ticket, ticket.code, ticket.key is None
        self._subscription = self._rooms.subscribe(ticket.code, self._visit.notify)

    def _exit(self, reason: str | None) -> None:
        self._ticket = self._subscription = self._room = self._seen = self._room_view = None
        self._screen_ticket, self._lost_seat = None, reason


def _ticket_for_screen(room: AnyRoom, own: Ticket) -> Ticket:
    """A big screen uses its browser's seat only if that is a watcher's: a player has secrets."""
    member = room.member_with(str(own.key))
    return own if member and member.is_watching else Ticket(room.code)


def _code_in(query: Mapping[str, str]) -> str:
    """The code in the address. A broken one is passed on, for the player to see and mend."""
    typed = query.get("room", "")[:20]
    try:
        return read_code(typed)
    except RefusedError:
        return typed
