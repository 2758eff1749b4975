from typing import Annotated

from pydantic import Field, TypeAdapter
from sonharf.play.toy.rules import Ring, ToyGame

from sonharf.play.catalog import Game, LinkCard, Rooms, Tab
from sonharf.play.rooms.messages import Play, RoomMessage
from sonharf.play.rooms.session import RoomSession
from sonharf.play.rooms.view import RoomLimits


class ToySession(RoomSession):
    game_name = "toy"
    messages = TypeAdapter(Annotated[RoomMessage | Play[Ring], Field(discriminator="kind")])
    limits = RoomLimits(min_players=1, max_players=ToyGame.max_players)


GAME = Game(
    name="toy",
    path="bell",
    title="toy.title",
    tab=Tab(position=9, icon="M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4"),
    card=LinkCard("toy.title", "toy.about"),
    link_key="bell",
    session=ToySession,
    rooms=Rooms(code_initials="Y", rules=lambda settings: ToyGame()),
)
