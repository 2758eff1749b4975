"""One open page. It holds nothing that the browser cannot tell another replica again."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from sonharf.games.hunt.actions import Move
from sonharf.games.hunt.refusals import Reason, RefusedError
from sonharf.games.hunt.view import View
from sonharf.play.hunt.messages import Create, Join, Leave, Message, Play, read_message
from sonharf.play.hunt.quotas import Caller
from sonharf.play.hunt.service import RoomService, Ticket

MESSAGES_A_SECOND = 10
_REPLIES_KEPT = 40  # as many as the channel delivers at once


@dataclass(frozen=True)
class Reply:
    ref: str  # the browser's own name for its message
    refusal: Reason | None = None
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Snapshot:
    room: View | None
    replies: tuple[Reply, ...]
    lost_seat: Reason | None  # why the page is no longer in the room that it was in
    is_available: bool


class Visitor:
    def __init__(
        self, rooms: RoomService, caller: Caller, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rooms = rooms
        self._caller = caller
        self._clock = clock
        self._ticket: Ticket | None = None
        self._lost_seat: Reason | None = None
        self._replies: deque[Reply] = deque(maxlen=_REPLIES_KEPT)
        self._heard_at: deque[float] = deque(maxlen=MESSAGES_A_SECOND)

    def hear(self, message_id: str, ref: str, kind: str, data: Mapping[str, Any]) -> None:
        """Act on a message. Whatever comes of it is a reply in the snapshots that follow."""
        if self._heard_at and self._clock() - self._heard_at[-1] > 10:
            self._replies.clear()  # long delivered, and every poll would carry them
        try:
            self._keep_pace()
            self._act(message_id, read_message(kind, data))
        except RefusedError as refusal:
            self._replies.append(Reply(ref, refusal.reason, refusal.choices))
        else:
            self._replies.append(Reply(ref))

    def snapshot(self) -> Snapshot:
        room, is_available = None, True
        try:
            if self._ticket:
                room = self._rooms.look(self._ticket)
            else:
                is_available = self._rooms.is_available()
        except RefusedError as refusal:
            if refusal.reason is Reason.UNAVAILABLE:
                is_available = False
            else:
                self._ticket, self._lost_seat = None, refusal.reason
        return Snapshot(room, tuple(self._replies), self._lost_seat, is_available)

    def _keep_pace(self) -> None:
        now = self._clock()
        if len(self._heard_at) == MESSAGES_A_SECOND and now - self._heard_at[0] < 1:
            raise RefusedError(Reason.TOO_FAST)
        self._heard_at.append(now)

    def _act(self, message_id: str, message: Message) -> None:
        if isinstance(message, Create):
            self._sit(self._rooms.create(message.token, message.nickname, self._caller))
        elif isinstance(message, Join):
            self._sit(self._rooms.join(message.code, message.token, message.nickname, self._caller))
        else:
            ticket = self._resume(message.code, message.token)
            if isinstance(message, Play):
                self._rooms.play(ticket, Move(message_id, message.turn, message.action))
            elif isinstance(message, Leave):
                self._ticket = None  # even if the store is down: silence will tell the room
                self._rooms.leave(ticket)

    def _resume(self, code: str, token: str) -> Ticket:
        if self._ticket is not None and self._ticket == Ticket.from_token(code, token):
            return self._ticket
        try:
            return self._sit(self._rooms.resume(code, token, self._caller))
        except RefusedError as refusal:
            self._ticket, self._lost_seat = None, refusal.reason
            raise

    def _sit(self, ticket: Ticket) -> Ticket:
        self._ticket, self._lost_seat = ticket, None
        return ticket
