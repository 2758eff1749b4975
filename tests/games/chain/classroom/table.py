"""A class at a table, with a teacher's list of twenty animals."""

from sonharf.games.chain.classroom.actions import Answer, Configure, Pass, Proceed, Start
from sonharf.games.chain.classroom.state import Options
from sonharf.games.chain.use_list import UseList
from sonharf.play.classroom.plugin import ClassGame
from sonharf.words.alphabet import Language
from sonharf.words.list_name import ListName
from sonharf.words.lists import Category
from tests.rooms.table import Table

_ANIMALS = """ant bear cat cow dog duck eagle elephant fox goat horse lion monkey rabbit rat sheep
snake tiger turkey turtle"""
ANIMALS = tuple(_ANIMALS.split())
HOST = "hoca"


class SeededClass(ClassGame):
    def new(self, seed):
        return super().new("seed")


class ClassTable(Table):
    def __init__(self, *pupils, words=ANIMALS, opening="cat", **options):
        super().__init__(SeededClass(), HOST, *pupils)
        options = {"language": Language.ENGLISH, "category": Category.OWN} | options
        self.do(HOST, UseList(ListName(Language.ENGLISH, Category.OWN, words)))
        self.do(HOST, Configure(Options(**options), opening))

    def answer(self, **words):
        """None passes."""
        for name, word in words.items():
            self.do(name, Pass() if word is None else Answer(word))

    def proceed(self):
        self.do(HOST, Proceed())

    @property
    def points(self):
        return {each.name: each.points for each in self.view(HOST).players}


def playing(*pupils, **settings):
    """The first round is open. After "cat", it asks for T."""
    table = ClassTable(*(pupils or ("ada", "can", "efe")), **settings)
    table.do(HOST, Start())
    return table
