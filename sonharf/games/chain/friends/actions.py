"""What a seated player can do, and `apply`, which checks an action and plays it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Literal

from sonharf.errors import RefusedError
from sonharf.games.chain.events import Delayed, Event, Paused, Sound, Typed
from sonharf.games.chain.friends import flow
from sonharf.games.chain.friends.state import MIN_PLAYERS, Contest, Options, Phase
from sonharf.games.chain.use_list import UseList
from sonharf.seating import MoveRefusal
from sonharf.words.lists import Additions, Category, WordList, word_list


class FriendsRefusal(StrEnum):
    OWN_MISSING = auto()


@dataclass(frozen=True)
class Configure:
    options: Options
    opening: str | None = None  # None leaves it as it is
    type: Literal["configure"] = "configure"


@dataclass(frozen=True)
class Start:
    """Begin a game, or a rematch."""

    additions: Additions = field(default_factory=dict)  # the words that the operator has accepted


@dataclass(frozen=True)
class Reset:
    """Back to the lobby, with the tally kept."""

    type: Literal["reset"] = "reset"


@dataclass(frozen=True)
class Attempt:
    """What the player on turn did. Only the server makes one, from what it read or heard."""

    events: tuple[Event, ...]
    made_at: float  # on the server's clock, like the events' times; the room's clock may lag it
    recognising_since: float | None = None


HostAction = Configure | Start | Reset | UseList
Action = HostAction | Attempt

_PHASES: dict[type[Action], set[Phase]] = {
    Configure: {Phase.LOBBY},
    UseList: {Phase.LOBBY},
    Start: {Phase.LOBBY, Phase.FINISHED},
    Reset: {Phase.FINISHED},
    Attempt: {Phase.TURN},
}


def apply(game: Contest, seat: int, turn: int, action: Action, now: float) -> Contest:
    """Raises `RefusedError` for an action out of role, out of phase, late or against the rules."""
    if game.phase not in _PHASES[type(action)] or turn != game.turn:
        raise RefusedError(MoveRefusal.OUT_OF_TURN)
    if seat != (game.on_turn if isinstance(action, Attempt) else game.seating.host):
        raise RefusedError(MoveRefusal.OUT_OF_ROLE)
    match action:
        case Attempt():
            return _attempt(game, action, now)
        case Configure(options, opening):
            if not options.is_valid:
                raise RefusedError(MoveRefusal.BAD_RULES)
            opening = game.opening if opening is None else opening
            return replace(game, options=options, opening=opening)
        case UseList(own_list):
            return replace(game, own_list=own_list)
        case Reset():
            return flow.to_lobby(game)
        case Start(additions):
            if len(game.seating.present) < MIN_PLAYERS:
                raise RefusedError(MoveRefusal.TOO_FEW_PLAYERS)
            if (words := chosen_words(game, additions)) is None:
                raise RefusedError(FriendsRefusal.OWN_MISSING)
            return flow.begin(game, words, now)


def chosen_words(game: Contest, additions: Additions | None = None) -> WordList | None:
    if game.options.category is Category.OWN:
        return game.own_list.words if game.own_list else None
    return word_list(game.options.language, game.options.category, additions)


def _attempt(game: Contest, attempt: Attempt, now: float) -> Contest:
    offset, turn, since = now - attempt.made_at, game.turn, attempt.recognising_since
    game = replace(game, recognising_since=None if since is None else since + offset)
    for event in attempt.events:
        if game.chain and game.turn == turn:  # skip the rest once an event has ended the turn
            game = flow.play(game, game.chain, _shifted(event, offset), now)
    return game


def _shifted(event: Event, seconds: float) -> Event:
    match event:
        case Typed(at=at):
            return replace(event, at=at + seconds)
        case Sound(began_at, ended_at):
            return replace(event, began_at=began_at + seconds, ended_at=ended_at + seconds)
        case Paused(since) | Delayed(since):
            return replace(event, since=since + seconds)
    return event
