"""What the 21 Kelime page may ask. Each message carries all that is needed to answer it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from sonharf.games.daily.rules import ROUND_LENGTHS, ROUNDS, Mode
from sonharf.play.daily import views
from sonharf.play.session import Message

RandomId = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
Tiles = Annotated[str, Field(max_length=max(ROUND_LENGTHS))]


class _AboutGame(Message):
    model_config = ConfigDict(strict=True)

    day: Annotated[int, Field(ge=1)]
    seed: RandomId | None = None  # set for a practice game, whose `day` is when it began


class _AboutRound(_AboutGame):
    round: Annotated[int, Field(ge=0, lt=ROUNDS)]


class Open(_AboutGame):
    reply_type = views.Letters

    kind: Literal["open"]


class PuzzleGuess(_AboutRound):
    reply_type = views.Judged

    kind: Literal["guess"]
    word: Tiles
    plain_keys: bool = False  # typed on a keyboard without Turkish letters


class Hint(_AboutRound):
    reply_type = views.Hinted

    kind: Literal["hint"]
    placed: Tiles


class Reveal(_AboutRound):
    """Asks for a round's answers, after it was lost or passed."""

    reply_type = views.RoundAnswers

    kind: Literal["reveal"]


class Review(_AboutGame):
    """Asks for every round's answers, after the game."""

    reply_type = views.GameAnswers

    kind: Literal["review"]


class Report(BaseModel):
    attempt: RandomId
    mode: Mode
    solved: Annotated[list[bool], Field(min_length=ROUNDS, max_length=ROUNDS)]


class Crowd(_AboutGame):
    """Asks for everyone's counts of a day. With a `report`, the sender's game is counted first."""

    reply_type = views.CrowdCounts

    kind: Literal["crowd"]
    report: Report | None = None


DailyMessage = Open | PuzzleGuess | Hint | Reveal | Review | Crowd
MESSAGES: TypeAdapter[DailyMessage] = TypeAdapter(
    Annotated[DailyMessage, Field(discriminator="kind")]
)
