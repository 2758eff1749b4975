"""A room with a clock to move and players to speak for. A player's key is "key-" + name."""

from itertools import count

from sonharf.games.hunt import flow, seats
from sonharf.games.hunt.actions import Choose, Guess, Move, Start, Submit, apply
from sonharf.games.hunt.lexicon import Lexicon
from sonharf.games.hunt.room import Room
from sonharf.games.hunt.view import view_for

_WORDS = """kalem kale kalp kalın kalıp kare kasa kaza kapı kedi kitap kuş köpek kum kalemlik
acı açı cam çam çiçek deniz dere"""
WORDS = _WORDS.split()
LEXICON = Lexicon(
    dictionary=WORDS,
    proper_nouns=["kemal", "konya", "kuzey kore"],
    common=WORDS,
    blocked=[],
    familiar=["kalem", "kitap", "köpek", "deniz"],
    match_distance=0.5,
)


class Table:
    def __init__(self, *names):
        self.now = 1000.0
        self.room = Room("CDFHJK", "seed", "topic", gone_seconds=15, active_at=self.now)
        self.online = []
        self._ids = count()
        for name in names:
            self.join(name)

    def join(self, name):
        self.room = seats.join(self.room, f"key-{name}", name, self.now)
        self.reconnect(name)

    def leave(self, name):
        self.room = seats.leave(self.room, f"key-{name}", self.now)
        self.drop(name)

    def drop(self, name):
        self.online = [other for other in self.online if other != name]

    def reconnect(self, name):
        self.room = seats.heartbeat(self.room, f"key-{name}", self.now)
        self.online = [*(other for other in self.online if other != name), name]

    def wait(self, seconds):
        for _ in range(round(seconds)):
            self.now += 1
            self.room = flow.advance(self.room, self.now, LEXICON)
            for name in self.online:
                self.room = seats.heartbeat(self.room, f"key-{name}", self.now)

    def run_out(self):
        self.wait(self.room.deadline - self.now)

    def move(self, action):
        return Move(str(next(self._ids)), self.room.turn, action)

    def send(self, name, move):
        self.room = apply(self.room, f"key-{name}", move, self.now, LEXICON)

    def do(self, name, action):
        self.send(name, self.move(action))

    def attempt(self, guesses=(), **words):
        """Play one try, up to its reveal."""
        for guess in guesses:
            self.do(self.ebe, Guess(guess))
        for name, word in words.items():
            self.do(name, Submit(word))
        turn = self.room.turn
        while self.room.turn == turn:
            self.run_out()
        return self.room.round.verdict

    def player(self, name):
        return self.room.player_with(f"key-{name}")

    def view(self, name):
        return view_for(self.room, self.player(name).seat)

    @property
    def ebe(self):
        return self.room.round.ebe.name

    @property
    def host(self):
        return self.room.player_at(self.room.host).person.name

    @property
    def points(self):
        return {each.person.name: each.points for each in self.room.players if each.points}


def hunting(secret="kalem", names=("ada", "can", "efe", "nil")):
    """A first round under way, with ada as host and ebe."""
    table = Table(*names)
    table.do("ada", Start())
    table.do("ada", Choose(secret))
    return table
