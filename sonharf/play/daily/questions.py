"""What the browser may ask. Each question carries all that is needed to answer it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from sonharf.games.daily.rules import ROUND_LENGTHS, ROUNDS, Mode

RandomId = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
Letters = Annotated[str, Field(max_length=max(ROUND_LENGTHS))]


class _AboutGame(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    day: Annotated[int, Field(ge=1)]
    seed: RandomId | None = None  # makes it a practice game, begun on that day


class _AboutRound(_AboutGame):
    round: Annotated[int, Field(ge=0, lt=ROUNDS)]


class Open(_AboutGame):
    kind: Literal["open"]


class Guess(_AboutRound):
    kind: Literal["guess"]
    word: Letters
    plain_keys: bool = False  # typed on a keyboard without Turkish letters


class Hint(_AboutRound):
    kind: Literal["hint"]
    placed: Letters


class Reveal(_AboutRound):
    """The round was lost or passed."""

    kind: Literal["reveal"]


class Review(_AboutGame):
    """The game is over."""

    kind: Literal["review"]


class Report(BaseModel):
    attempt: RandomId
    mode: Mode
    solved: Annotated[list[bool], Field(min_length=ROUNDS, max_length=ROUNDS)]


class Crowd(_AboutGame):
    """How did the day go for everyone? The asker's own game may come along, to be counted."""

    kind: Literal["crowd"]
    report: Report | None = None


Question = Open | Guess | Hint | Reveal | Review | Crowd
QUESTION: TypeAdapter[Question] = TypeAdapter(Annotated[Question, Field(discriminator="kind")])
