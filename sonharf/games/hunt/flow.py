"""From phase to phase. Nothing ticks: whoever reads a room calls `advance` first."""

from dataclasses import replace
from math import inf
from random import Random

from sonharf.games.hunt import judging, presence, rotation
from sonharf.games.hunt.lexicon import Lexicon
from sonharf.games.hunt.room import (
    MAX_ROUNDS,
    MIN_PLAYERS,
    Ending,
    Phase,
    Presence,
    Recap,
    Room,
    Round,
)

LAST_CALL_SECONDS = 5
REVEAL_SECONDS = 6
ROUND_END_SECONDS = 9
CANCELLED_SECONDS = 4
_RECAPS_KEPT = 2 * MAX_ROUNDS  # cancelled rounds have no bound of their own


def advance(room: Room, now: float, lexicon: Lexicon) -> Room:
    """Apply every deadline and lapse up to `now`, each at its own time and in order."""
    while (due := _next_due(room)) <= now:
        room = settle(presence.with_lapses(room, due), due)
        if room.deadline is not None and room.deadline <= due:
            room = settle(next_phase(room, due, lexicon), due)
    return settle(room, now)


def settle(room: Room, now: float) -> Room:
    """Draw the consequences of who is present and who has submitted."""
    room = presence.with_live_host(room, now)
    if (round_ := room.round) is None:
        return room
    present = {player.seat for player in room.present}
    if len(present) < MIN_PLAYERS:
        return _interrupt(room, round_)
    if round_.ending:
        return room
    if round_.ebe.seat not in present:
        return _cancel(room, round_, Ending.EBE_GONE, now)
    masums = present.intersection(round_.masums)
    if len(masums) < MIN_PLAYERS - 1:  # nobody to meet, so start again with the watchers
        return _cancel(room, round_, Ending.TOO_FEW, now)
    if room.phase is Phase.HUNTING and masums <= {each.by.seat for each in round_.submissions}:
        return _lock(room, now)
    return room


def next_phase(room: Room, now: float, lexicon: Lexicon) -> Room:
    """What follows when the present phase runs out."""
    round_ = room.round
    if round_ is None or round_.ending:
        return next_round(room, now, lexicon)
    match room.phase:
        case Phase.CHOOSING:
            return begin_hunt(room, round_, round_.suggestions[0], now)
        case Phase.HUNTING:
            return _lock(room, now)
        case Phase.LAST_CALL:
            return _reveal(room, round_, now)
        case _:
            return _enter(room, Phase.HUNTING, replace(round_, verdict=None), now)


def next_round(room: Room, now: float, lexicon: Lexicon) -> Room:
    if rotation.is_complete(room):
        return _rest(room, Phase.FINISHED)
    if not rotation.waiting(room):
        room = replace(room, been_ebe=())
    ebe = rotation.waiting(room)[0]
    masums = tuple(player.seat for player in room.present if player.seat != ebe.seat)
    suggestions = lexicon.suggest(
        Random(f"{room.seed}:{room.turn}"), avoiding={recap.secret for recap in room.recaps}
    )
    return _enter(room, Phase.CHOOSING, Round(ebe.person, masums, suggestions), now)


def begin_hunt(room: Room, round_: Round, secret: str, now: float) -> Room:
    return _enter(room, Phase.HUNTING, replace(round_, secret=secret, opened=1), now)


def fresh_lobby(room: Room) -> Room:
    """The same people and rules, with no game behind them."""
    staying = (player for player in room.players if player.presence is not Presence.LEFT)
    players = tuple(replace(player, points=0) for player in staying)
    room = replace(room, players=players, been_ebe=(), rounds_played=0, recaps=())
    return _rest(room, Phase.LOBBY)


def _next_due(room: Room) -> float:
    lapses = (presence.next_lapse(room, player) for player in room.present)
    return min([inf if room.deadline is None else room.deadline, *lapses])


def _enter(room: Room, phase: Phase, round_: Round, now: float, seconds: int = 0) -> Room:
    room = replace(room, round=round_, turn=room.turn + 1)
    return _timed(room, phase, now, seconds or room.rules.seconds)


def _timed(room: Room, phase: Phase, now: float, seconds: int) -> Room:
    return replace(room, phase=phase, deadline=now + seconds, phase_seconds=seconds)


def _rest(room: Room, phase: Phase) -> Room:
    return replace(room, phase=phase, round=None, deadline=None, turn=room.turn + 1)


def _lock(room: Room, now: float) -> Room:
    # The turn stays, so that a guess on its way still counts.
    return _timed(room, Phase.LAST_CALL, now, LAST_CALL_SECONDS)


def _reveal(room: Room, round_: Round, now: float) -> Room:
    verdict = judging.judge(round_, room.rules)
    for seat, points in verdict.awards.items():
        if player := room.player_at(seat):
            room = room.with_player(replace(player, points=player.points + points))
    round_ = judging.after(round_, verdict)
    if round_.ending is None:
        return _enter(room, Phase.REVEAL, round_, now, REVEAL_SECONDS)
    return _enter(_record(room, round_), Phase.REVEAL, round_, now, ROUND_END_SECONDS)


def _cancel(room: Room, round_: Round, ending: Ending, now: float) -> Room:
    round_ = replace(round_, ending=ending, verdict=None, submissions=(), guesses=())
    return _enter(_record(room, round_), Phase.REVEAL, round_, now, CANCELLED_SECONDS)


def _interrupt(room: Room, round_: Round) -> Room:
    if round_.ending is None:
        room = _record(room, replace(round_, ending=Ending.TOO_FEW, verdict=None))
    return _rest(room, Phase.FINISHED if rotation.is_complete_for_all(room) else Phase.LOBBY)


def _record(room: Room, round_: Round) -> Room:
    """Book a round that is over. An ebe who was left without masums keeps their turn."""
    assert round_.ending is not None
    awards = round_.verdict.awards if round_.verdict else {}
    scorers = tuple(player.person.name for player in room.players if player.seat in awards)
    recap = Recap(
        round_.ebe, round_.ending, round_.prefix, round_.disclosed_secret, round_.bridges, scorers
    )
    had_turn = () if round_.ending is Ending.TOO_FEW else (round_.ebe.seat,)
    return replace(
        room,
        recaps=(*room.recaps, recap)[-_RECAPS_KEPT:],
        been_ebe=room.been_ebe + had_turn,
        rounds_played=room.rounds_played + (not round_.ending.is_cancellation),
    )
