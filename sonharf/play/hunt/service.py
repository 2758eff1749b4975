"""The one authority on rooms: it reads a room, applies the rules and writes it back atomically."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Self

from sonharf.games.hunt import actions, codes, flow, seats
from sonharf.games.hunt.lexicon import Lexicon
from sonharf.games.hunt.refusals import Reason, RefusedError
from sonharf.games.hunt.room import Room
from sonharf.games.hunt.view import View, view_for
from sonharf.play.hunt.quotas import NEW_ROOMS, WRONG_CODES, Caller
from sonharf.settings import Settings
from sonharf.store.rooms import RoomStore, StoreFullError, StoreUnavailableError, open_room_store
from sonharf.words.dictionary import accepted_words, blocked_words, familiar_words
from sonharf.words.lists import common_words
from sonharf.words.nicknames import NicknameError, clean_nickname
from sonharf.words.non_headwords import proper_nouns

IDLE_SECONDS = 30 * 60
_MOST_ATTEMPTS = 50  # each lost race means that another player's write went through


@dataclass(frozen=True)
class Ticket:
    """Proof of a seat. The token itself is never kept, in a room or anywhere else."""

    code: str
    key: str = field(repr=False)

    @classmethod
    def from_token(cls, code: str, token: str) -> Self:
        return cls(code, sha256(f"{code}:{token}".encode()).hexdigest()[:32])


class RoomService:
    """Every method raises `RefusedError`, and nothing else, when it cannot do as asked."""

    def __init__(
        self,
        store: RoomStore,
        lexicon: Lexicon,
        *,
        gone_seconds: float,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._store = store
        self._lexicon = lexicon
        self._gone_seconds = gone_seconds
        self._clock = clock

    @classmethod
    def from_settings(cls, settings: Settings, ring: Callable[[str], None]) -> Self:
        """`ring` is called with a room's topic when that room changes, on any replica."""
        store = open_room_store(settings.redis_url, capacity=settings.hunt.max_rooms, announce=ring)
        lexicon = turkish_lexicon(settings.hunt.match_distance)
        return cls(store, lexicon, gone_seconds=settings.hunt.gone_seconds)

    def close(self) -> None:
        self._store.close()

    def is_available(self) -> bool:
        try:
            self._store.load("")
        except StoreUnavailableError:
            return False
        return True

    def create(self, token: str, nickname: str, caller: Caller) -> Ticket:
        name = _name(nickname)
        with _store_faults_refused():
            NEW_ROOMS.check(self._store, caller)
            while True:
                now = self._clock()
                ticket = Ticket.from_token(codes.new_code(secrets.SystemRandom()), token)
                seed, topic = secrets.token_hex(16), secrets.token_hex(12)
                room = Room(ticket.code, seed, topic, self._gone_seconds, active_at=now)
                if self._store.add(seats.join(room, ticket.key, name, now), lifetime=IDLE_SECONDS):
                    NEW_ROOMS.spend(self._store, caller)
                    return ticket

    def join(self, typed_code: str, token: str, nickname: str, caller: Caller) -> Ticket:
        ticket, name = Ticket.from_token(codes.read_code(typed_code), token), _name(nickname)
        with self._trying_a_code(caller):
            self._change(ticket.code, lambda room, now: seats.join(room, ticket.key, name, now))
        return ticket

    def resume(self, typed_code: str, token: str, caller: Caller) -> Ticket:
        """Take up a seat again after a reload, or on another replica."""
        ticket = Ticket.from_token(codes.read_code(typed_code), token)
        try:
            self.look(ticket)  # a true token needs no quota: others' guessing must not lock it out
        except RefusedError as refusal:
            if refusal.reason is not Reason.UNAVAILABLE:  # an outage says nothing about the seat
                with self._trying_a_code(caller):
                    raise
        return ticket

    def look(self, ticket: Ticket) -> View:
        """The player's view. Looking is also their heartbeat."""
        room = self._change(ticket.code, lambda room, now: seats.heartbeat(room, ticket.key, now))
        return view_for(room, seats.seated(room, ticket.key).seat)

    def play(self, ticket: Ticket, move: actions.Move) -> None:
        def step(room: Room, now: float) -> Room:
            room = seats.heartbeat(room, ticket.key, now)
            return actions.apply(room, ticket.key, move, now, self._lexicon)

        self._change(ticket.code, step)

    def leave(self, ticket: Ticket) -> None:
        self._change(ticket.code, lambda room, now: seats.leave(room, ticket.key, now))

    def _change(self, code: str, step: Callable[[Room, float], Room]) -> Room:
        with _store_faults_refused():
            for _ in range(_MOST_ATTEMPTS):
                before, now = self._store.load(code), self._clock()
                if before is None:
                    raise RefusedError(Reason.NO_SUCH_ROOM)
                after = step(flow.advance(before, now, self._lexicon), now)
                if after == before or self._store.swap(
                    after, lifetime=_lifetime(after, now), is_news=_is_news(before, after)
                ):
                    return after
        raise RefusedError(Reason.UNAVAILABLE)

    @contextmanager
    def _trying_a_code(self, caller: Caller) -> Iterator[None]:
        with _store_faults_refused():
            WRONG_CODES.check(self._store, caller)
            try:
                yield
            except RefusedError as refusal:
                if refusal.reason in (Reason.NO_SUCH_ROOM, Reason.NO_SEAT):
                    WRONG_CODES.spend(self._store, caller)
                raise


def turkish_lexicon(match_distance: float) -> Lexicon:
    return Lexicon(
        dictionary=accepted_words(),
        proper_nouns=proper_nouns(),
        common=common_words(),
        familiar=familiar_words(),
        blocked=blocked_words(),
        match_distance=match_distance,
    )


@contextmanager
def _store_faults_refused() -> Iterator[None]:
    try:
        yield
    except StoreFullError:
        raise RefusedError(Reason.TOO_MANY_ROOMS) from None
    except StoreUnavailableError:
        raise RefusedError(Reason.UNAVAILABLE) from None


def _name(nickname: str) -> str:
    try:
        name = clean_nickname(nickname)
    except NicknameError as error:
        raise RefusedError(Reason(f"nickname_{error.fault}")) from None
    if not name:
        raise RefusedError(Reason.NICKNAME_MISSING)
    return name


def _lifetime(room: Room, now: float) -> float:
    """Heartbeats do not prolong a room, or one forgotten tab would keep it for ever."""
    return 0 if seats.is_deserted(room) else room.active_at + IDLE_SECONDS - now


def _is_news(before: Room, after: Room) -> bool:
    def without_heartbeats(room: Room) -> Room:
        return replace(room, players=tuple(replace(each, last_seen=0) for each in room.players))

    return without_heartbeats(before) != without_heartbeats(after)
