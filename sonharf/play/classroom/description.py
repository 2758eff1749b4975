"""Son Harf for a class."""

from sonharf.play.catalog import Game, Rooms
from sonharf.play.classroom.plugin import ClassGame
from sonharf.play.classroom.session import ClassSession

GAME = Game(
    name="classroom",
    path="classroom",
    title="classroom.title",
    parent="chain",
    session=ClassSession,
    rooms=Rooms(code_initials="9", rules=lambda settings: ClassGame()),
)
