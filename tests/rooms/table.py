"""A room on the real service, with a clock to move and players to speak for."""

import weakref
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import ceil

from sonharf.errors import RefusedError
from sonharf.rooms.host import Remove
from sonharf.rooms.service import RoomService, Ticket
from sonharf.shares import Visitor

GONE_SECONDS = 30


@dataclass(frozen=True)
class Move:
    id: str
    turn: int
    action: object


class Table:
    """A player's token is their name. Those who are `online` report in every second."""

    def __init__(self, plugin, host, *guests):
        self.plugin, self.online, self._ids = plugin, [host], map(str, count())
        time = self._time = [1000.0]
        self.service = RoomService(
            [plugin],
            code_initials={plugin.name: "C"},
            redis_url=None,
            max_rooms=1,
            gone_seconds=GONE_SECONDS,
            clock=lambda: time[0],
        )
        weakref.finalize(self, self.service.close)
        self.code = self.service.create(plugin.name, host, host, Visitor("page")).code
        for name in guests:
            self.join(name)

    def ticket(self, name):
        return Ticket.from_token(self.code, name)

    def join(self, name, nickname=None):
        self.service.join(self.plugin.name, self.ticket(name), nickname or name, Visitor("page"))
        self.reconnect(name)

    def leave(self, name):
        self.service.leave(self.ticket(name), next(self._ids))
        self.drop(name)

    def remove(self, name, *, by):
        self.control(by, Remove(self.member(name).seat))

    def control(self, name, command):
        self.service.control(self.ticket(name), next(self._ids), command)

    def say(self, name, text):
        self.service.say(self.ticket(name), next(self._ids), text)

    def drop(self, *names):
        self.online = [other for other in self.online if other not in names]

    def reconnect(self, *names):
        for name in names:
            self.drop(name)
            self.online.append(name)
            self.service.heartbeat(self.ticket(name), complete_until=self.now)

    def wait(self, seconds):
        for _ in range(ceil(seconds)):
            self._time[0] += 1
            for name in self.online:
                with suppress(RefusedError):  # they have lost their seat, or the store is down
                    self.service.heartbeat(self.ticket(name), complete_until=self.now)

    def run_out(self):
        self.wait(self.seconds_left)

    def move(self, action):
        return Move(next(self._ids), self.game.turn, action)

    def send(self, name, move):
        self.service.play(self.ticket(name), move.id, move.turn, move.action)

    def do(self, name, action):
        self.send(name, self.move(action))

    def member(self, name):
        return self.room.member_with(self.ticket(name).key)

    def view(self, name):
        return self.plugin.view_for(self.game, self.member(name).seat)

    @property
    def now(self):
        return self._time[0]

    @property
    def room(self):
        return self.service.store.load(self.code)[0]

    @property
    def game(self):
        return self.room.state

    @property
    def seconds_left(self):
        return self.game.deadline - self.room.clock.read(self.now)

    @property
    def host(self):
        host = self.room.member_at(self.room.host)
        return host and host.name
