"""The session of a Kelime Avı page."""

from typing import Annotated, Any, ClassVar

from pydantic import Field, TypeAdapter

from sonharf.games.hunt import state
from sonharf.games.hunt.actions import Action
from sonharf.games.hunt.lexicon import MAX_WORD_LENGTH
from sonharf.play.rooms.messages import Play, RoomMessage
from sonharf.play.rooms.session import RoomSession

HuntPlay = Play[Annotated[Action, Field(discriminator="type")]]


class HuntSession(RoomSession):
    game_name = "hunt"
    messages = TypeAdapter(Annotated[RoomMessage | HuntPlay, Field(discriminator="kind")])
    limits: ClassVar[dict[str, Any]] = {
        "min_players": state.MIN_PLAYERS,
        "max_players": state.MAX_PLAYERS,
        "guesses": state.MAX_GUESSES,
        "misses": state.MAX_MISSES,
        "rounds": state.MAX_ROUNDS,
        "seconds": state.SECONDS_RANGE,
        "points": state.POINTS_RANGE,
        "word": MAX_WORD_LENGTH,
    }
