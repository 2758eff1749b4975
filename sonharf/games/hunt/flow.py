"""From phase to phase, as deadlines pass and players come and go."""

from dataclasses import replace
from random import Random

from sonharf.games.hunt import judging, rotation
from sonharf.games.hunt.lexicon import HuntLexicon
from sonharf.games.hunt.state import (
    MAX_ROUNDS,
    MIN_PLAYERS,
    Ending,
    Hunt,
    Phase,
    Recap,
    Round,
    Standing,
)
from sonharf.seating import Seating, Status

LAST_CALL_SECONDS = 5
REVEAL_SECONDS = 6
ROUND_END_SECONDS = 9
CANCELLED_SECONDS = 4
_RECAPS_KEPT = 2 * MAX_ROUNDS  # any number of rounds can be cancelled, so the list is capped


def advance(game: Hunt, now: float, lexicon: HuntLexicon) -> Hunt:
    """The phase has run out."""
    return settle(next_phase(game, now, lexicon), now)


def end(game: Hunt) -> Hunt:
    """Finish with the points as they stand. A round that is under way does not count."""
    return _rest(game, Phase.FINISHED)


def on_presence(game: Hunt, seating: Seating, now: float) -> Hunt:
    """Drop the submissions of players who have lost their seat, and apply who is present."""
    if round_ := game.round:
        kept = tuple(each for each in round_.submissions if seating.at(each.by.seat))
        game = replace(game, round=replace(round_, submissions=kept))
    return settle(replace(game, seating=seating), now)


def status(game: Hunt) -> Status:
    awaited: set[int] = set()
    if (round_ := game.round) and game.phase is not Phase.REVEAL:
        awaited = {round_.ebe.seat}
        if game.phase is Phase.HUNTING:
            awaited |= set(round_.masums) - {each.by.seat for each in round_.submissions}
        awaited &= {player.seat for player in game.seating.present}
    return Status(game.deadline, frozenset(awaited), frozenset(game.points))


def settle(game: Hunt, now: float) -> Hunt:
    """Interrupt the game, cancel the round or lock the words, if the players present require it."""
    if (round_ := game.round) is None:
        return game
    present = {player.seat for player in game.seating.present}
    if len(present) < MIN_PLAYERS:
        return _interrupt(game, round_)
    if round_.ending:
        return game
    if round_.ebe.seat not in present:
        return _cancel(game, round_, Ending.EBE_GONE, now)
    masums = present.intersection(round_.masums)
    if len(masums) < MIN_PLAYERS - 1:  # a match needs two; the next round deals in the latecomers
        return _cancel(game, round_, Ending.TOO_FEW, now)
    if game.phase is Phase.HUNTING and masums <= {each.by.seat for each in round_.submissions}:
        return _lock(game, now)
    return game


def next_phase(game: Hunt, now: float, lexicon: HuntLexicon) -> Hunt:
    """What follows when the present phase runs out."""
    round_ = game.round
    if round_ is None or round_.ending:
        return next_round(game, now, lexicon)
    match game.phase:
        case Phase.CHOOSING:
            return begin_hunt(game, round_, round_.suggestions[0], now)
        case Phase.HUNTING:
            return _lock(game, now)
        case Phase.LAST_CALL:
            return _reveal(game, round_, now)
        case _:
            return _enter(game, Phase.HUNTING, replace(round_, verdict=None), now)


def next_round(game: Hunt, now: float, lexicon: HuntLexicon) -> Hunt:
    if rotation.is_complete(game):
        return _rest(game, Phase.FINISHED)
    if not rotation.waiting(game):
        game = replace(game, been_ebe=())
    ebe = rotation.waiting(game)[0]
    masums = tuple(player.seat for player in game.seating.present if player.seat != ebe.seat)
    suggestions = lexicon.suggest(
        Random(f"{game.seed}:{game.turn}"), avoiding={recap.secret for recap in game.recaps}
    )
    game = replace(game, points=dict.fromkeys((ebe.seat, *masums), 0) | game.points)
    return _enter(game, Phase.CHOOSING, Round(ebe.person, masums, suggestions), now)


def begin_hunt(game: Hunt, round_: Round, secret: str, now: float) -> Hunt:
    return _enter(game, Phase.HUNTING, replace(round_, secret=secret, opened=1), now)


def fresh_lobby(game: Hunt) -> Hunt:
    """The same people and rules, with no game behind them."""
    game = replace(game, points={}, been_ebe=(), rounds_played=0, recaps=(), standings=())
    return _rest(game, Phase.LOBBY)


def _enter(game: Hunt, phase: Phase, round_: Round, now: float, seconds: int = 0) -> Hunt:
    game = replace(game, round=round_, turn=game.turn + 1)
    return _timed(game, phase, now, seconds or game.rules.seconds)


def _timed(game: Hunt, phase: Phase, now: float, seconds: int) -> Hunt:
    return replace(game, phase=phase, deadline=now + seconds, phase_seconds=seconds)


def _rest(game: Hunt, phase: Phase) -> Hunt:
    if phase is Phase.FINISHED:
        played = (player for player in game.seating.players if player.seat in game.points)
        standings = (Standing(each.seat, each.name, game.points[each.seat]) for each in played)
        game = replace(game, standings=tuple(sorted(standings, key=lambda each: -each.points)))
    return replace(game, phase=phase, round=None, deadline=None, turn=game.turn + 1)


def _lock(game: Hunt, now: float) -> Hunt:
    # The turn stays, so that a guess on its way still counts.
    return _timed(game, Phase.LAST_CALL, now, LAST_CALL_SECONDS)


def _reveal(game: Hunt, round_: Round, now: float) -> Hunt:
    verdict = judging.judge(round_, game.rules)
    raised = {seat: game.points[seat] + points for seat, points in verdict.awards.items()}
    game = replace(game, points=game.points | raised)
    round_ = judging.after(round_, verdict)
    if round_.ending is None:
        return _enter(game, Phase.REVEAL, round_, now, REVEAL_SECONDS)
    return _enter(_record(game, round_), Phase.REVEAL, round_, now, ROUND_END_SECONDS)


def _cancel(game: Hunt, round_: Round, ending: Ending, now: float) -> Hunt:
    round_ = replace(round_, ending=ending, verdict=None, submissions=(), guesses=())
    return _enter(_record(game, round_), Phase.REVEAL, round_, now, CANCELLED_SECONDS)


def _interrupt(game: Hunt, round_: Round) -> Hunt:
    if round_.ending is None:
        game = _record(game, replace(round_, ending=Ending.TOO_FEW, verdict=None))
    return _rest(game, Phase.FINISHED if rotation.is_complete_for_all(game) else Phase.LOBBY)


def _record(game: Hunt, round_: Round) -> Hunt:
    """Add a finished round to the recaps. An ebe who was left without masums keeps their turn."""
    assert round_.ending is not None
    awards = round_.verdict.awards if round_.verdict else {}
    scorers = tuple(player.name for player in game.seating.players if player.seat in awards)
    recap = Recap(
        round_.ebe, round_.ending, round_.prefix, round_.disclosed_secret, round_.bridges, scorers
    )
    had_turn = () if round_.ending is Ending.TOO_FEW else (round_.ebe.seat,)
    return replace(
        game,
        recaps=(*game.recaps, recap)[-_RECAPS_KEPT:],
        been_ebe=game.been_ebe + had_turn,
        rounds_played=game.rounds_played + (not round_.ending.is_cancellation),
    )
