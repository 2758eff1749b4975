"""Son Harf in a room."""

from sonharf.play.catalog import Game, Rooms
from sonharf.play.friends.plugin import FriendsGame
from sonharf.play.friends.session import FriendsSession

GAME = Game(
    name="friends",
    path="friends",
    title="shell.friends",
    parent="chain",
    listens=True,
    session=FriendsSession,
    rooms=Rooms(
        code_initials="347", rules=lambda settings: FriendsGame(settings.chain.turn_seconds)
    ),
)
