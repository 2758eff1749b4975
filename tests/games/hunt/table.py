"""Kelime Avı at a table, with a small dictionary."""

from sonharf.games.hunt.actions import Choose, Guess, Start, Submit
from sonharf.games.hunt.lexicon import HuntLexicon
from sonharf.play.hunt.plugin import HuntGame
from tests.rooms.table import Table

_WORDS = """kalem kale kalp kalın kalıp kare kasa kaza kapı kedi kitap kuş köpek kum kalemlik
acı açı cam çam çiçek deniz dere"""
WORDS = _WORDS.split()
LEXICON = HuntLexicon(
    dictionary=WORDS,
    proper_nouns=["kemal", "konya", "kuzey kore"],
    common=WORDS,
    blocked=[],
    familiar=["kalem", "kitap", "köpek", "deniz"],
    match_distance=0.5,
)


class SeededHunt(HuntGame):
    def new(self, seed):
        return super().new("seed")


class HuntTable(Table):
    def __init__(self, *names):
        super().__init__(SeededHunt(lambda: LEXICON), *names)

    def attempt(self, guesses=(), **words):
        """Play one try, up to its reveal."""
        for guess in guesses:
            self.do(self.ebe, Guess(guess))
        for name, word in words.items():
            self.do(name, Submit(word))
        turn = self.game.turn
        while self.game.turn == turn:
            self.run_out()
        return self.game.round.verdict

    @property
    def ebe(self):
        return self.game.round.ebe.name

    @property
    def points(self):
        scores = ((each.name, self.game.points.get(each.seat)) for each in self.room.members)
        return {name: points for name, points in scores if points}


def hunting(secret="kalem", names=("ada", "can", "efe", "nil")):
    """A first round under way, with ada as host and ebe."""
    table = HuntTable(*names)
    table.do("ada", Start())
    table.do("ada", Choose(secret))
    return table
