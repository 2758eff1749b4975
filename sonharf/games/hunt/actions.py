"""What a seated player can do, and the one guarded entry that plays it."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal

from sonharf.games.hunt import flow, seats
from sonharf.games.hunt.lexicon import Lexicon
from sonharf.games.hunt.refusals import Reason, RefusedError
from sonharf.games.hunt.room import (
    MAX_GUESSES,
    MIN_PLAYERS,
    ChatLine,
    Phase,
    Player,
    Room,
    Round,
    Rules,
    Submission,
)

MAX_CHAT_LENGTH = 200
CHAT_LINES_A_SECOND = 2
CHAT_LINES_KEPT = 40
_ACTION_IDS_KEPT = 16
_EMOJI_JOINER = "\u200d"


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
class Remove:
    seat: int
    type: Literal["remove"] = "remove"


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


@dataclass(frozen=True)
class Say:
    text: str
    type: Literal["say"] = "say"


HostAction = Configure | Start | Reset | Proceed | Remove
EbeAction = Choose | Guess | Unguess
Action = HostAction | EbeAction | Submit | Say

# Actions that are not listed suit any phase and any turn.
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


@dataclass(frozen=True)
class Move:
    """An action as it travels: with an id against repeats, and the turn it was meant for."""

    id: str
    turn: int
    action: Action


def apply(room: Room, key: str, move: Move, now: float, lexicon: Lexicon) -> Room:
    """Play a move in a room that is advanced to `now`. A repeat is ignored.

    Raises `RefusedError` for a move out of role, out of phase, late or against the rules.
    """
    player, action = seats.seated(room, key), move.action
    if move.id in player.action_ids:
        return room
    phases = _PHASES.get(type(action))
    if phases and (room.phase not in phases or move.turn != room.turn):
        raise RefusedError(Reason.OUT_OF_TURN)
    action_ids = (*player.action_ids, move.id)[-_ACTION_IDS_KEPT:]
    room = replace(room.with_player(replace(player, action_ids=action_ids)), active_at=now)
    if isinstance(action, Say):
        return _say(room, player, action.text, now)
    if isinstance(action, HostAction):
        _require_role(player.seat == room.host)
        return flow.settle(_as_host(room, action, now, lexicon), now)
    assert room.round is not None  # every phase that is left has one
    if isinstance(action, Submit):
        _require_role(player.seat in room.round.masums)
        return flow.settle(_submit(room, room.round, player, action.text, lexicon), now)
    _require_role(player.person == room.round.ebe)
    return _as_ebe(room, room.round, action, now, lexicon)


def _require_role(has_it: bool) -> None:
    if not has_it:
        raise RefusedError(Reason.OUT_OF_ROLE)


def _as_host(room: Room, action: HostAction, now: float, lexicon: Lexicon) -> Room:
    match action:
        case Configure(rules):
            if not rules.is_valid:
                raise RefusedError(Reason.BAD_RULES)
            return replace(room, rules=rules)
        case Start():
            if len(room.present) < MIN_PLAYERS:
                raise RefusedError(Reason.TOO_FEW_PLAYERS)
            is_rematch = room.phase is Phase.FINISHED
            return flow.next_round(flow.fresh_lobby(room) if is_rematch else room, now, lexicon)
        case Reset():
            return flow.fresh_lobby(room)
        case Proceed():
            return flow.next_phase(room, now, lexicon)
        case Remove(seat):
            _require_role(seat != room.host)
            player = room.player_at(seat)
            return seats.remove(room, player) if player else room


def _as_ebe(room: Room, round_: Round, action: EbeAction, now: float, lexicon: Lexicon) -> Room:
    match action:
        case Choose(text):
            return flow.begin_hunt(room, round_, lexicon.read_secret(text), now)
        case Unguess(word):
            guesses = tuple(guess for guess in round_.guesses if guess.word != word)
        case Guess(text):
            if len(round_.guesses) == MAX_GUESSES:
                raise RefusedError(Reason.TOO_MANY_GUESSES)
            reading = lexicon.read(text, prefix=round_.prefix, revealed=round_.revealed)
            if reading.word == round_.secret:  # a jackpot cannot be caught
                raise RefusedError(Reason.OWN_SECRET)
            if any(guess.word == reading.word for guess in round_.guesses):
                raise RefusedError(Reason.ALREADY_GUESSED)
            guesses = (*round_.guesses, reading)
    return replace(room, round=replace(round_, guesses=guesses))


def _submit(room: Room, round_: Round, player: Player, text: str, lexicon: Lexicon) -> Room:
    reading = lexicon.read(text, prefix=round_.prefix, revealed=round_.revealed)
    others = (each for each in round_.submissions if each.by != player.person)
    submissions = (*others, Submission(player.person, reading))
    return replace(room, round=replace(round_, submissions=submissions))


def _say(room: Room, player: Player, text: str, now: float) -> Room:
    if len(text) > MAX_CHAT_LENGTH:
        raise RefusedError(Reason.TOO_LONG)
    text = " ".join("".join(filter(_is_harmless, text)).split())
    if not text.strip(_EMOJI_JOINER + " "):
        raise RefusedError(Reason.EMPTY)
    lately = [line for line in room.chat if line.by == player.person and now - line.at < 1]
    if len(lately) >= CHAT_LINES_A_SECOND:
        raise RefusedError(Reason.TOO_FAST)
    number = room.chat[-1].number + 1 if room.chat else 1
    chat = (*room.chat, ChatLine(number, player.person, text, now))
    return replace(room, chat=chat[-CHAT_LINES_KEPT:])


def _is_harmless(char: str) -> bool:
    """Not a control that turns the text around, nor half of a character."""
    is_control = unicodedata.category(char) in {"Cc", "Cf", "Cs"}
    return not is_control or char.isspace() or char == _EMOJI_JOINER
