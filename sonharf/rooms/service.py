"""Every change to a room goes through here: load it, apply the rules, and compare-and-swap."""

import secrets
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Self
from weakref import WeakSet, WeakValueDictionary

from limits.errors import StorageError

from sonharf.errors import RefusedError
from sonharf.rooms import chat, codes, host, presence, seats
from sonharf.rooms.eviction import room_to_close
from sonharf.rooms.game import AnyGame
from sonharf.rooms.refusals import RoomRefusal
from sonharf.rooms.room import SCREEN, AnyRoom, Contact, Contacts, Member, Room
from sonharf.rooms.stores import StoreFullError, StoreUnavailableError, open_room_store
from sonharf.shares import NEW_ROOMS, WRONG_CODES, RateLimiter, Visitor

IDLE_SECONDS = 30 * 60
_MOST_ATTEMPTS = 50  # each lost race means that another player's write went through
_MESSAGE_IDS_KEPT = 8
_MOVE_WAIT_SECONDS = 0.25

_Step = Callable[[AnyRoom, float], AnyRoom]


@dataclass(frozen=True)
class Ticket:
    """Proof of a seat, or with no key, a big screen's. The token itself is never kept."""

    code: str
    key: str | None = field(default=None, repr=False)

    @classmethod
    def from_token(cls, code: str, token: str) -> Self:
        return cls(code, sha256(f"{code}:{token}".encode()).hexdigest()[:32])


@dataclass(eq=False)
class _Audience:
    """A room's pages on this replica. They share one parsed copy of it."""

    subscriptions: "WeakSet[Subscription]" = field(default_factory=WeakSet)
    room: AnyRoom | None = None
    announced_revision: int = 0
    move_lock: threading.Lock = field(default_factory=threading.Lock)

    @contextmanager
    def one_move_at_a_time(self) -> Iterator[None]:
        """Keep a class's simultaneous answers from failing each other's compare-and-swap.

        This only saves retries, so a move goes ahead anyway if the store has stalled.
        """
        is_locked = self.move_lock.acquire(timeout=_MOVE_WAIT_SECONDS)
        try:
            yield
        finally:
            if is_locked:
                self.move_lock.release()


@dataclass(eq=False)
class Subscription:
    """`notify` is called on every change of the room for as long as this object is kept."""

    notify: Callable[[], None]
    audience: _Audience
    is_player: bool = False  # a player is not notified of the others' secret moves


class RoomService:
    """Every method raises `RefusedError`, and nothing else, when it cannot do as asked."""

    def __init__(
        self,
        games: Iterable[AnyGame],
        *,
        code_initials: Mapping[str, str],
        redis_url: str | None,
        max_rooms: int,
        gone_seconds: float,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.games = {game.name: game for game in games}
        self._code_initials = code_initials
        self._gone_seconds = gone_seconds
        self._clock = clock
        self._failed_at = 0.0
        self._audiences: WeakValueDictionary[str, _Audience] = WeakValueDictionary()
        self._lock = threading.Lock()
        states = {game.name: game.state_type for game in self.games.values()}
        self.store = open_room_store(redis_url, states, capacity=max_rooms, announce=self._announce)
        self._rates = RateLimiter(self.store.counters)

    def close(self) -> None:
        self.store.close()

    def is_available(self) -> bool:
        try:
            self.store.load("")
        except StoreUnavailableError:
            return False
        return True

    def subscribe(self, code: str, notify: Callable[[], None]) -> Subscription:
        with self._lock:
            audience = self._audiences.setdefault(code, _Audience())
            subscription = Subscription(notify, audience)
            audience.subscriptions.add(subscription)
        return subscription

    def create(self, game_name: str, token: str, nickname: str, visitor: Visitor) -> Ticket:
        game = self.games[game_name]
        with self._store_faults_refused():
            while True:
                code = codes.new_code(self._code_initials[game_name], secrets.SystemRandom())
                now = self._clock()
                ticket, state = Ticket.from_token(code, token), game.new(secrets.token_hex(16))
                key, has_chat = str(ticket.key), not game.is_supervised
                empty = Room(
                    code, game.name, state, self._gone_seconds, now, key, is_chat_on=has_chat
                )
                room = seats.join(empty, game, key, nickname, now)
                room = presence.settle(empty, room, game, {}, now)
                if not self._rates.take(NEW_ROOMS, visitor):
                    raise RefusedError(RoomRefusal.TOO_MANY_TRIES)
                if self._add(room, now):
                    return ticket

    def join(self, game_name: str, ticket: Ticket, nickname: str, visitor: Visitor) -> None:
        def step(room: AnyRoom, now: float) -> AnyRoom:
            _require_game(room, game_name)
            return seats.join(room, self.games[room.game], str(ticket.key), nickname, now)

        with self._trying_a_code(ticket.code, visitor):
            self._change(ticket, step, complete_until=0.0)

    def admit(self, game_name: str, ticket: Ticket, visitor: Visitor) -> None:
        """Check a ticket that a page brings after a reload, or from another replica."""

        def step(room: AnyRoom, _: float) -> AnyRoom:
            _require_game(room, game_name)
            return _as_seen_by(room, ticket)

        if ticket.key is None:
            with self._trying_a_code(ticket.code, visitor):
                self._change(ticket, step)
            return
        try:  # not rate-limited, so that others' wrong codes cannot lock a seated player out
            self._change(ticket, step, complete_until=0.0)
        except RefusedError as refusal:
            if refusal.reason is RoomRefusal.UNAVAILABLE:
                raise
            with self._trying_a_code(ticket.code, visitor):
                raise

    def read(self, ticket: Ticket) -> AnyRoom:
        """The room as last announced. Of the pages that were notified, only the first loads it."""
        audience = self._audience(ticket.code)
        if (cached := audience.room) and cached.revision >= audience.announced_revision:
            return _as_seen_by(cached, ticket)
        with self._store_faults_refused():
            return _as_seen_by(self._load(ticket.code)[0], ticket)

    def heartbeat(self, ticket: Ticket, *, complete_until: float) -> AnyRoom:
        """Note the page's heartbeat, and return the room as it is now."""
        return self._change(ticket, lambda room, _: _as_seen_by(room, ticket), complete_until)

    def play(self, ticket: Ticket, message_id: str, turn: int, action: object) -> None:
        def step(room: AnyRoom, member: Member, now: float) -> AnyRoom:
            if room.is_paused and not member.is_watching:
                raise RefusedError(RoomRefusal.PAUSED)
            game, game_time = self.games[room.game], room.clock.read(now)
            return replace(room, state=game.apply(room.state, member.seat, turn, action, game_time))

        with self._audience(ticket.code).one_move_at_a_time():
            self._act(ticket, message_id, step)

    def say(self, ticket: Ticket, message_id: str, text: str) -> None:
        self._act(ticket, message_id, lambda room, member, now: chat.say(room, member, text, now))

    def control(self, ticket: Ticket, message_id: str, command: host.Command) -> None:
        def step(room: AnyRoom, member: Member, now: float) -> AnyRoom:
            return host.apply(room, self.games[room.game], member, command, now)

        self._act(ticket, message_id, step)

    def leave(self, ticket: Ticket, message_id: str) -> None:
        self._act(ticket, message_id, lambda room, member, _: seats.leave(room, member))

    def _add(self, room: AnyRoom, now: float) -> bool:
        """Store a new room. If the store is full, close an unused room first."""
        try:
            return self.store.add(room, lifetime=IDLE_SECONDS)
        except StoreFullError:
            stored = filter(None, map(self.store.load, self.store.codes()))
            if unused := room_to_close(stored, now):
                self.store.swap(replace(unused, revision=unused.revision + 1), lifetime=0)
            return self.store.add(room, lifetime=IDLE_SECONDS)

    def _act(
        self, ticket: Ticket, message_id: str, act: Callable[[AnyRoom, Member, float], AnyRoom]
    ) -> None:
        """Do what a seated player asks for, once, however often the message arrives."""

        def step(room: AnyRoom, now: float) -> AnyRoom:
            member = seats.seated(room, str(ticket.key))
            if message_id in member.message_ids:
                return room
            ids = (*member.message_ids, message_id)[-_MESSAGE_IDS_KEPT:]
            member = replace(member, message_ids=ids)
            return act(replace(room.with_member(member), active_at=now), member, now)

        self._change(ticket, step, complete_until=0.0)

    def _change(self, ticket: Ticket, step: _Step, complete_until: float | None = None) -> AnyRoom:
        """Bring a room up to date, and take one step. With `complete_until`, note a heartbeat."""
        with self._store_faults_refused():
            for _ in range(_MOST_ATTEMPTS):
                before, contacts = self._load(ticket.code)
                game, now = self.games[before.game], self._clock()
                is_back = ticket.key is None or before.member_with(ticket.key) is not None
                room = presence.excuse_silence(
                    before, contacts, now, is_back=is_back, failed_at=self._failed_at
                )
                heartbeat = _heartbeat(before, contacts, ticket, complete_until, now)
                for seat in heartbeat:
                    room = presence.excuse_gap(room, game, contacts, seat, now)
                contacts = {**contacts, **heartbeat}
                room = presence.catch_up(room, game, contacts, now)
                if (stepped := step(room, now)) is not room:
                    room = presence.settle(room, stepped, game, contacts, now)
                if room is not before or _lifetime(room, now) <= 0:
                    room = replace(room, revision=before.revision + 1)
                    lifetime, is_secret = _lifetime(room, now), _is_secret_move(before, room, game)
                    if not self.store.swap(room, lifetime=lifetime, is_secret_move=is_secret):
                        continue
                    self._audience(room.code).room = room if lifetime > 0 else None
                # Save the heartbeat after the room, so that a silent period is credited first.
                for seat, contact in heartbeat.items():
                    self.store.note_contact(room.code, seat, contact)
                return room
        raise RefusedError(RoomRefusal.UNAVAILABLE)

    def _load(self, code: str) -> tuple[AnyRoom, Contacts]:
        audience = self._audience(code)
        try:
            loaded = self.store.load(code, known=audience.room)
        except StoreUnavailableError:
            audience.room = None  # so that `read` reports the outage too
            raise
        if loaded is None:
            audience.room = None
            raise RefusedError(RoomRefusal.NO_SUCH_ROOM)
        audience.room = loaded[0]
        return loaded

    def _audience(self, code: str) -> _Audience:
        return self._audiences.get(code) or _Audience()

    def _announce(self, code: str, *, revision: int, is_secret_move: bool) -> None:
        with self._lock:
            audience = self._audience(code)
            audience.announced_revision = max(audience.announced_revision, revision)
            subscriptions = list(audience.subscriptions)
        for subscription in subscriptions:
            if not (is_secret_move and subscription.is_player):
                subscription.notify()

    @contextmanager
    def _trying_a_code(self, code: str, visitor: Visitor) -> Iterator[None]:
        """Limit guessing. A class that retries the code of a closed room makes one guess."""
        with self._store_faults_refused():
            if not self._rates.allows(WRONG_CODES, visitor):
                raise RefusedError(RoomRefusal.TOO_MANY_TRIES)
            try:
                yield
            except RefusedError as refusal:
                if refusal.reason is RoomRefusal.NO_SUCH_ROOM:
                    self._rates.count(WRONG_CODES, visitor, once_for=code)
                raise

    @contextmanager
    def _store_faults_refused(self) -> Iterator[None]:
        try:
            yield
        except StoreFullError:
            raise RefusedError(RoomRefusal.TOO_MANY_ROOMS) from None
        except (StoreUnavailableError, StorageError):
            self._failed_at = self._clock()
            raise RefusedError(RoomRefusal.UNAVAILABLE) from None


def _require_game(room: AnyRoom, game_name: str) -> None:
    if room.game != game_name:
        raise RefusedError(RoomRefusal.OTHER_GAME, room.code)


def _as_seen_by(room: AnyRoom, ticket: Ticket) -> AnyRoom:
    """The room, if the ticket still opens it."""
    if ticket.key is not None:
        seats.seated(room, ticket.key)
    return room


def _heartbeat(
    room: AnyRoom, contacts: Contacts, ticket: Ticket, complete_until: float | None, now: float
) -> Contacts:
    """The contact to note for this page, if it was heard from."""
    member = room.member_with(ticket.key) if ticket.key else None
    if complete_until is None or (ticket.key and not member):
        return {}
    seat = member.seat if member else SCREEN
    earlier = contacts[seat].complete_until if seat in contacts else 0.0
    return {seat: Contact(now, max(earlier, min(complete_until, now)))}


def _is_secret_move(before: AnyRoom, room: AnyRoom, game: AnyGame) -> bool:
    """Whether the other players can wait for their next heartbeat to learn of this change.

    Pushing each of a class's forty answers to forty pages would delay the reveal.
    """
    status = game.status(room.state)
    return (
        status.is_simultaneous
        and status == game.status(before.state)
        and room.state is not before.state
        and (room.clock, room.seating) == (before.clock, before.seating)
    )


def _lifetime(room: AnyRoom, now: float) -> float:
    """Heartbeats do not prolong a room, or one forgotten tab would keep it for ever."""
    return 0 if seats.is_deserted(room) else room.active_at + IDLE_SECONDS - now
