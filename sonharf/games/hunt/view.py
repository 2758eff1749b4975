"""What one player may know. Views are built up from allowed fields, never cut down from a game."""

from dataclasses import dataclass
from enum import StrEnum, auto

from sonharf.games.hunt import rotation
from sonharf.games.hunt.state import (
    Ending,
    Hunt,
    JudgedTry,
    Phase,
    Recap,
    Round,
    Rules,
    Standing,
    TypedWord,
)
from sonharf.seating import Person, Player, Presence


class Role(StrEnum):
    EBE = auto()
    MASUM = auto()
    WATCHER = auto()


@dataclass(frozen=True)
class PlayerView:
    seat: int
    name: str
    points: int
    presence: Presence
    role: Role | None
    is_ready: bool


@dataclass(frozen=True)
class RoundView:
    number: int
    ebe: Person
    prefix: str
    misses: int
    revealed: tuple[str, ...]
    verdict: JudgedTry | None
    ending: Ending | None
    secret: str | None  # the ebe's alone until the round is played out
    suggestions: tuple[str, ...]  # the ebe's alone
    own_words: tuple[TypedWord, ...]  # a masum's submission, or the ebe's guesses


@dataclass(frozen=True)
class View:
    players: tuple[PlayerView, ...]
    rules: Rules
    phase: Phase
    turn: int
    deadline: float | None
    phase_seconds: int
    has_begun: bool
    rounds: int
    round: RoundView | None
    recaps: tuple[Recap, ...]
    standings: tuple[Standing, ...]


def view_for(game: Hunt, seat: int | None) -> View:
    return View(
        players=tuple(_player_view(player, game) for player in game.seating.players),
        rules=game.rules,
        phase=game.phase,
        turn=game.turn,
        deadline=game.deadline,
        phase_seconds=game.phase_seconds,
        has_begun=game.has_begun,
        rounds=rotation.expected_rounds(game),
        round=_round_view(game, game.round, seat) if game.round else None,
        recaps=game.recaps if game.phase is Phase.FINISHED else (),
        standings=game.standings,
    )


def _player_view(player: Player, game: Hunt) -> PlayerView:
    round_ = game.round
    return PlayerView(
        seat=player.seat,
        name=player.name,
        points=game.points.get(player.seat, 0),
        presence=player.presence,
        role=_role(round_, player.seat) if round_ else None,
        is_ready=round_ is not None and bool(_own_words(round_, player.seat)),
    )


def _round_view(game: Hunt, round_: Round, seat: int | None) -> RoundView:
    is_ebe = seat == round_.ebe.seat
    is_counted = round_.disclosed_secret is not None
    return RoundView(
        number=game.rounds_played + (not is_counted),
        ebe=round_.ebe,
        prefix=round_.prefix,
        misses=round_.misses,
        revealed=round_.revealed,
        verdict=_verdict_view(round_.verdict, round_) if round_.verdict else None,
        ending=round_.ending,
        secret=(round_.secret or None) if is_ebe else round_.disclosed_secret,
        suggestions=round_.suggestions if is_ebe and not round_.secret else (),
        own_words=_own_words(round_, seat),
    )


def _verdict_view(verdict: JudgedTry, round_: Round) -> JudgedTry:
    """While the round goes on, only the guesses that hit are shown: the rest may hint."""
    shown = (each for each in verdict.guesses if round_.ending or each.word in round_.revealed)
    return JudgedTry(
        verdict.outcome, verdict.submissions, tuple(shown), verdict.deciding_words, verdict.awards
    )


def _role(round_: Round, seat: int) -> Role:
    if seat == round_.ebe.seat:
        return Role.EBE
    return Role.MASUM if seat in round_.masums else Role.WATCHER


def _own_words(round_: Round, seat: int | None) -> tuple[TypedWord, ...]:
    if seat == round_.ebe.seat:
        return round_.guesses
    return tuple(each.reading for each in round_.submissions if each.by.seat == seat)
