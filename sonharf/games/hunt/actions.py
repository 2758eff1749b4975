"""What a player can do. `apply` checks an action's role and phase, and plays it."""

from dataclasses import dataclass, replace
from typing import Literal

from sonharf.errors import RefusedError
from sonharf.games.hunt import flow
from sonharf.games.hunt.lexicon import HuntLexicon
from sonharf.games.hunt.refusals import HuntRefusal
from sonharf.games.hunt.state import (
    MAX_GUESSES,
    MIN_PLAYERS,
    Hunt,
    Phase,
    Round,
    Rules,
    Submission,
)
from sonharf.seating import MoveRefusal, Player


@dataclass(frozen=True)
class Configure:
    rules: Rules
    type: Literal["configure"] = "configure"


@dataclass(frozen=True)
class Start:
    """Begin a game, go on with an interrupted one, or play a rematch."""

    type: Literal["start"] = "start"


@dataclass(frozen=True)
class Reset:
    """Back to a lobby without scores."""

    type: Literal["reset"] = "reset"


@dataclass(frozen=True)
class Proceed:
    """Cut the reveal short."""

    type: Literal["proceed"] = "proceed"


@dataclass(frozen=True)
class Choose:
    text: str
    type: Literal["choose"] = "choose"


@dataclass(frozen=True)
class Submit:
    text: str
    type: Literal["submit"] = "submit"


@dataclass(frozen=True)
class Guess:
    text: str
    type: Literal["guess"] = "guess"


@dataclass(frozen=True)
class Unguess:
    word: str
    type: Literal["unguess"] = "unguess"


HostAction = Configure | Start | Reset | Proceed
EbeAction = Choose | Guess | Unguess
Action = HostAction | EbeAction | Submit

_PHASES: dict[type[Action], set[Phase]] = {
    Configure: {Phase.LOBBY},
    Start: {Phase.LOBBY, Phase.FINISHED},
    Reset: {Phase.LOBBY, Phase.FINISHED},
    Proceed: {Phase.REVEAL},
    Choose: {Phase.CHOOSING},
    Submit: {Phase.HUNTING},
    Guess: {Phase.HUNTING, Phase.LAST_CALL},
    Unguess: {Phase.HUNTING, Phase.LAST_CALL},
}


def apply(
    game: Hunt, seat: int, turn: int, action: Action, now: float, lexicon: HuntLexicon
) -> Hunt:
    """Raises `RefusedError` for an action out of role, out of phase, late or against the rules."""
    if game.phase not in _PHASES[type(action)] or turn != game.turn:
        raise RefusedError(MoveRefusal.OUT_OF_TURN)
    if isinstance(action, HostAction):
        _require_role(seat == game.seating.host)
        return flow.settle(_as_host(game, action, now, lexicon), now)
    assert game.round is not None  # the remaining actions are allowed only during a round
    if isinstance(action, Submit):
        player = game.seating.at(seat)
        if player is None or seat not in game.round.masums:
            raise RefusedError(MoveRefusal.OUT_OF_ROLE)
        return flow.settle(_submit(game, game.round, player, action.text, lexicon), now)
    _require_role(seat == game.round.ebe.seat)
    return _as_ebe(game, game.round, action, now, lexicon)


def _require_role(has_it: bool) -> None:
    if not has_it:
        raise RefusedError(MoveRefusal.OUT_OF_ROLE)


def _as_host(game: Hunt, action: HostAction, now: float, lexicon: HuntLexicon) -> Hunt:
    match action:
        case Configure(rules):
            if not rules.is_valid:
                raise RefusedError(MoveRefusal.BAD_RULES)
            return replace(game, rules=rules)
        case Start():
            if len(game.seating.present) < MIN_PLAYERS:
                raise RefusedError(MoveRefusal.TOO_FEW_PLAYERS)
            is_rematch = game.phase is Phase.FINISHED
            return flow.next_round(flow.fresh_lobby(game) if is_rematch else game, now, lexicon)
        case Reset():
            return flow.fresh_lobby(game)
        case Proceed():
            return flow.next_phase(game, now, lexicon)


def _as_ebe(game: Hunt, round_: Round, action: EbeAction, now: float, lexicon: HuntLexicon) -> Hunt:
    match action:
        case Choose(text):
            return flow.begin_hunt(game, round_, lexicon.read_secret(text), now)
        case Unguess(word):
            guesses = tuple(guess for guess in round_.guesses if guess.word != word)
        case Guess(text):
            if len(round_.guesses) == MAX_GUESSES:
                raise RefusedError(HuntRefusal.TOO_MANY_GUESSES)
            reading = lexicon.read(text, prefix=round_.prefix, revealed=round_.revealed)
            if reading.word == round_.secret:  # the ebe may not guess their own secret
                raise RefusedError(HuntRefusal.OWN_SECRET)
            if any(guess.word == reading.word for guess in round_.guesses):
                raise RefusedError(HuntRefusal.ALREADY_GUESSED)
            guesses = (*round_.guesses, reading)
    return replace(game, round=replace(round_, guesses=guesses))


def _submit(game: Hunt, round_: Round, player: Player, text: str, lexicon: HuntLexicon) -> Hunt:
    reading = lexicon.read(text, prefix=round_.prefix, revealed=round_.revealed)
    others = (each for each in round_.submissions if each.by.seat != player.seat)
    submissions = (*others, Submission(player.person, reading))
    return replace(game, round=replace(round_, submissions=submissions))
