"""What one player may know. Views are built up from allowed fields, never cut down from a room."""

from dataclasses import dataclass
from enum import StrEnum, auto

from sonharf.games.hunt import presence, rotation
from sonharf.games.hunt.room import (
    ChatLine,
    Ending,
    Person,
    Phase,
    Player,
    Presence,
    Reading,
    Recap,
    Room,
    Round,
    Rules,
    Verdict,
)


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
    verdict: Verdict | None
    ending: Ending | None
    secret: str | None  # the ebe's alone until the round is played out
    suggestions: tuple[str, ...]  # the ebe's alone
    own_words: tuple[Reading, ...]  # a masum's submission, or the ebe's guesses


@dataclass(frozen=True)
class View:
    code: str
    topic: str
    heartbeat_seconds: float
    seat: int
    host: int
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
    chat: tuple[ChatLine, ...]


def view_for(room: Room, seat: int) -> View:
    return View(
        code=room.code,
        topic=room.topic,
        heartbeat_seconds=presence.heartbeat_seconds(room),
        seat=seat,
        host=room.host,
        players=tuple(_player_view(player, room.round) for player in room.players),
        rules=room.rules,
        phase=room.phase,
        turn=room.turn,
        deadline=room.deadline,
        phase_seconds=room.phase_seconds,
        has_begun=room.has_begun,
        rounds=rotation.expected_rounds(room),
        round=_round_view(room, room.round, seat) if room.round else None,
        recaps=room.recaps if room.phase is Phase.FINISHED else (),
        chat=room.chat,
    )


def _player_view(player: Player, round_: Round | None) -> PlayerView:
    return PlayerView(
        seat=player.seat,
        name=player.person.name,
        points=player.points,
        presence=player.presence,
        role=_role(round_, player.seat) if round_ else None,
        is_ready=round_ is not None and bool(_own_words(round_, player.seat)),
    )


def _round_view(room: Room, round_: Round, seat: int) -> RoundView:
    is_ebe = seat == round_.ebe.seat
    is_counted = round_.disclosed_secret is not None
    return RoundView(
        number=room.rounds_played + (not is_counted),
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


def _verdict_view(verdict: Verdict, round_: Round) -> Verdict:
    """While the round goes on, only the guesses that hit are shown: the rest may hint."""
    shown = (each for each in verdict.guesses if round_.ending or each.word in round_.revealed)
    return Verdict(
        verdict.outcome, verdict.submissions, tuple(shown), verdict.deciding_words, verdict.awards
    )


def _role(round_: Round, seat: int) -> Role:
    if seat == round_.ebe.seat:
        return Role.EBE
    return Role.MASUM if seat in round_.masums else Role.WATCHER


def _own_words(round_: Round, seat: int) -> tuple[Reading, ...]:
    if seat == round_.ebe.seat:
        return round_.guesses
    return tuple(each.reading for each in round_.submissions if each.by.seat == seat)
