"""What a page may send. Each message names its seat, so any replica can take it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from sonharf.games.hunt.actions import Action
from sonharf.games.hunt.refusals import Reason, RefusedError

ShortText = Annotated[str, Field(max_length=200)]


class _FromBrowser(BaseModel):
    token: str = Field(min_length=32, max_length=128, repr=False)


class Create(_FromBrowser):
    kind: Literal["create"]
    nickname: ShortText


class Join(_FromBrowser):
    kind: Literal["join"]
    code: ShortText
    nickname: ShortText


class Resume(_FromBrowser):
    kind: Literal["resume"]
    code: ShortText


class Leave(_FromBrowser):
    kind: Literal["leave"]
    code: ShortText


class Play(_FromBrowser):
    kind: Literal["play"]
    code: ShortText
    turn: int
    action: Annotated[Action, Field(discriminator="type")]


Message = Create | Join | Resume | Leave | Play
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="kind")])


def read_message(kind: str, data: Mapping[str, Any]) -> Message:
    try:
        return _MESSAGE.validate_python({**data, "kind": kind})
    except ValidationError:  # it quotes what was sent, which must not reach a log
        raise RefusedError(Reason.BAD_MESSAGE) from None
