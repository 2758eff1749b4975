"""What a room's page may send. Each message names its seat, so that any replica can take it."""

from typing import Annotated, Generic, Literal, TypeVar

from pydantic import Field

from sonharf.play.session import Message
from sonharf.rooms.host import Command

ActionT = TypeVar("ActionT")
# Long enough for a pasted invitation, with the sentence around its link.
TypedCode = Annotated[str, Field(max_length=500)]


class FromPlayer(Message):
    token: str = Field(min_length=32, max_length=128, repr=False)
    code: TypedCode = ""


class Create(FromPlayer):
    kind: Literal["create"]
    nickname: str


class Join(FromPlayer):
    """Take a seat, or change the nickname of one's own."""

    kind: Literal["join"]
    nickname: str


class Resume(FromPlayer):
    kind: Literal["resume"]


class Leave(FromPlayer):
    kind: Literal["leave"]


class Say(FromPlayer):
    kind: Literal["say"]
    text: str


class Control(FromPlayer):
    """One of the host's commands, which are the same in every game."""

    kind: Literal["control"]
    command: Annotated[Command, Field(discriminator="type")]


class Play(FromPlayer, Generic[ActionT]):
    """One of the game's own actions, and the turn that was on screen when it was done."""

    kind: Literal["play"]
    turn: int
    action: ActionT


class Show(Message):
    """Be the room's big screen. With the token of a host who only watches, it has the controls."""

    kind: Literal["show"]
    token: str = Field(default="", max_length=128, repr=False)
    code: TypedCode


RoomMessage = Create | Join | Resume | Leave | Say | Control | Show
