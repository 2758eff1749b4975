"""The session of a Kelime Avı page."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from sonharf.games.hunt import state
from sonharf.games.hunt.actions import Action
from sonharf.games.hunt.lexicon import MAX_WORD_LENGTH
from sonharf.play.rooms.messages import Play, RoomMessage
from sonharf.play.rooms.session import RoomSession
from sonharf.play.rooms.view import RoomLimits

HuntPlay = Play[Annotated[Action, Field(discriminator="type")]]


class HuntLimits(RoomLimits):
    guesses: int = state.MAX_GUESSES
    misses: int = state.MAX_MISSES
    rounds: int = state.MAX_ROUNDS
    seconds: tuple[int, int] = state.SECONDS_RANGE
    points: tuple[int, int] = state.POINTS_RANGE
    word: int = MAX_WORD_LENGTH


class HuntSession(RoomSession):
    game_name = "hunt"
    messages = TypeAdapter(Annotated[RoomMessage | HuntPlay, Field(discriminator="kind")])
    limits = HuntLimits(min_players=state.MIN_PLAYERS, max_players=state.MAX_PLAYERS)
