"""What a player can tap or type in a turn, alone or in a room, and its events for the rules."""

from dataclasses import dataclass
from typing import Literal

from sonharf.games.chain.events import Confirmed, Event, GaveUp, Typed


@dataclass(frozen=True)
class Answer:
    type: Literal["answer"]
    text: str


@dataclass(frozen=True)
class Confirm:
    """The reply to "Defne mi?". It names the word, since the question may have changed."""

    type: Literal["confirm"]
    word: str
    is_right: bool


@dataclass(frozen=True)
class GiveUp:
    type: Literal["give_up"]


TurnAction = Answer | Confirm | GiveUp


def event_of(action: TurnAction, at: float) -> Event:
    match action:
        case Answer(text=text):
            return Typed(text, at)
        case Confirm(word=word, is_right=is_right):
            return Confirmed(word, is_right)
        case GiveUp():
            return GaveUp()
