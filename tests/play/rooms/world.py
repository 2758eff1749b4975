"""Pages talking to their sessions as the connection makes them, with a clock to move."""

from itertools import count
from types import SimpleNamespace

from sonharf.errors import RefusedError
from sonharf.play import catalog
from sonharf.play.session import Visit
from sonharf.rooms.service import RoomService

numbers = map(str, count())

CODE_INITIALS = {game.name: game.rooms.code_initials for game in catalog.games() if game.rooms}


class World:
    def __init__(self, games, session_type, redis_url=None, **services):
        self.now, self.session_type, self.pages = 1000.0, session_type, []
        self.rooms = RoomService(
            games,
            code_initials=CODE_INITIALS,
            redis_url=redis_url,
            max_rooms=8,
            gone_seconds=30,
            clock=lambda: self.now,
        )
        self.services = SimpleNamespace(rooms=self.rooms, **services)

    def party(self, *names):
        host, *guests = pages = [Page(self, name) for name in names]
        host.send("create", nickname=host.name)
        for guest in guests:
            guest.join(host.code)
        return pages

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            for page in self.pages:
                page.report()

    def close(self):
        for page in self.pages:
            page.session.close(self.now)
        self.rooms.close()


class Page:
    def __init__(self, world, name, code="", **visit):
        self.name, self.code, self.token = name, code, f"token-{name}".ljust(32, "0")
        self.world, self.notified = world, []
        visit = Visit(notify=lambda: self.notified.append(world.now), **visit)
        self.session = world.session_type(world.services, visit)
        world.pages.append(self)

    def report(self):
        self.session.note_contact(self.world.now, self.world.now)
        return self.view

    def send(self, kind, **data):
        """The refusal, if any. The reply is kept."""
        now, refusal = self.world.now, None
        sender = {"id": next(numbers), "at": now, "token": self.token, "code": self.code}
        message = self.session.messages.validate_python(sender | data | {"kind": kind})
        self.session.note_contact(now, now)
        try:
            self.reply = self.session.handle(message, now)
        except RefusedError as error:
            refusal, self.reply = error.reason, error.details
        room = self.view.room
        self.code = room.code if room else self.code
        return refusal

    def join(self, code):
        return self.send("join", code=code, nickname=self.name)

    def control(self, command, **fields):
        return self.send("control", command={"type": command, **fields})

    def play(self, action, **fields):
        return self.send("play", turn=self.game.turn, action={"type": action, **fields})

    @property
    def view(self):
        self.session.advance(self.world.now)
        return self.session.view(self.world.now)

    @property
    def game(self):
        return self.view.room.game
