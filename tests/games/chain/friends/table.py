"""Son Harf with friends, at a table."""

from sonharf.games.chain.events import Typed
from sonharf.games.chain.friends.actions import Attempt, Configure, Start, UseList
from sonharf.games.chain.friends.state import Options
from sonharf.play.friends.plugin import FriendsGame
from sonharf.words.alphabet import Language
from sonharf.words.list_name import ListName
from sonharf.words.lists import Category, own_list
from tests.rooms.table import Table


class SeededFriends(FriendsGame):
    def new(self, seed):
        return super().new("seed")


class FriendsTable(Table):
    def __init__(self, *names):
        super().__init__(SeededFriends(turn_seconds=8), *names)

    def use_list(self, entries):
        self.do(self.host, UseList(ListName.of(own_list(entries, Language.TURKISH))))

    def attempt(self, *events):
        return Attempt(events, self.now)

    def type(self, text=None, *, by=None):
        """By default, the player on turn gives a word that counts."""
        text = text or self.game.chain.legal_words[0]
        self.do(by or self.on_turn, self.attempt(Typed(text, self.now)))

    def lose_a_life(self):
        self.run_out()
        if self.game.deadline:
            self.run_out()

    @property
    def on_turn(self):
        return self.game.names.get(self.game.on_turn)

    @property
    def lives(self):
        return {self.game.names[seat]: lives for seat, lives in self.game.chain.lives.items()}

    @property
    def ranks(self):
        return [(each.rank, each.name) for each in self.game.standings]


def playing(names=("ada", "can", "efe"), *, opening="kerem", entries=(), **options):
    """A game in which it is ada's first turn."""
    table = FriendsTable(*names)
    if entries:
        table.use_list(entries)
        options["category"] = Category.OWN
    table.do("ada", Configure(Options(**options), opening))
    table.do("ada", Start())
    table.run_out()
    return table
