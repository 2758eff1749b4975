"""Joins, drops, chat, actions and time in any order, against what must hold in every room."""

from contextlib import suppress
from random import Random

from pydantic import TypeAdapter

from sonharf.errors import RefusedError
from sonharf.rooms import host
from sonharf.rooms.room import Room
from sonharf.seating import Presence

NAMES = ("ada", "can", "efe", "nil", "ece", "alp")


class RoomMachine:
    """Weighted towards legal play, since uniform choices hardly ever finish a game.

    A game's machine adds `play`, `any_action` and `check`.
    """

    def __init__(self, table, seed):
        self.table, self.random = table, Random(seed)
        self.sent, self.seen = [], set()

    def run(self, steps):
        weights = {self.play: 30, self.any_action: 6, self.replay: 2, self.wait: 8, self.come: 4}
        weights |= {self.drop: 1.5, self.leave: 0.5, self.remove: 0.1, self.chat: 1}
        weights |= {self.control: 1.5}
        for _ in range(steps):
            before, self.is_ending = self.table.game, False
            with suppress(RefusedError):
                self.random.choices(list(weights), list(weights.values()))[0]()
            self._check_room()
            self.check(before, self.table.game)
        stored = TypeAdapter(Room[self.table.plugin.state_type])
        assert stored.validate_json(stored.dump_json(self.table.room)) == self.table.room
        return self.seen

    def come(self):
        self.table.join(self.random.choice(NAMES))

    def drop(self):
        self.table.drop(self.random.choice(NAMES))

    def leave(self):
        if len(self.table.room.seating.present) > 1:  # the last one to leave closes the room
            self.table.leave(self.random.choice(NAMES))

    def remove(self):
        if self.table.member(name := self.random.choice(NAMES[2:])):
            self.table.remove(name, by=self.table.host)

    def chat(self):
        self.table.say(self.random.choice(NAMES), "ipucu")

    def control(self):
        """Any of the host's commands. A pause is short, so that games still reach their end."""
        table, pick = self.table, self.random.choice
        name = pick([*table.online, *[table.host] * 9])
        commands = [host.Watch(is_watching=False), host.SwitchChat(pick([True, False]))]
        commands += [host.HandOver(pick(table.room.members).seat), host.Pause(is_paused=True)] * 2
        command = pick([*commands * 3, host.Watch(is_watching=True), host.EndGame()])
        if name not in table.online:
            return
        self.is_ending = command == host.EndGame()
        table.control(name, command)
        if table.room.is_paused:
            left = table.seconds_left
            table.wait(40)
            assert table.game.deadline is None or table.seconds_left >= left
            if table.room.is_paused:
                table.control(table.host, host.Pause(is_paused=False))

    def wait(self):
        self.table.wait(self.random.choice([1, 5, 9, 20]))

    def replay(self):
        if self.sent and (name := self.sent[-1][0]) in self.table.online:
            self.table.reconnect(name)
            before = self.table.game
            self.table.send(*self.sent[-1])
            assert self.table.game == before

    def send(self, name, action):
        if name in self.table.online:
            move = self.table.move(action)
            self.table.send(name, move)
            self.sent.append((name, move))

    def _check_room(self):
        table, room = self.table, self.table.room
        assert room.state.seating == room.seating
        assert len({member.name for member in room.members}) == len(room.members)
        assert len({member.seat for member in room.members}) == len(room.members)
        status, owner = table.plugin.status(room.state), room.owner
        if owner and owner.presence is Presence.HERE:
            assert room.host == owner.seat
        elif not table.plugin.is_supervised and any(
            member.presence is Presence.HERE for member in room.members
        ):
            acting = room.member_at(room.host)
            may_be_inviting = not status.scored and acting.presence is Presence.GONE
            assert acting.player.is_present or may_be_inviting
        assert room.owner_key not in room.removed_keys
        away = {member.seat for member in room.members if member.presence is Presence.AWAY}
        assert (room.clock.stopped_at is not None) == bool(away & status.awaited or room.is_paused)
        shown = repr([table.plugin.view_for(room.state, each.seat) for each in room.members[:1]])
        assert not any(member.key in shown for member in room.members)
