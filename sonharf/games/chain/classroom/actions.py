"""What the host and the pupils can do. `apply` checks an action's role and phase, and plays it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from random import Random
from typing import Literal

from sonharf.errors import RefusedError
from sonharf.games.chain.classroom import report, rounds
from sonharf.games.chain.classroom.state import (
    MAX_TOPIC_LENGTH,
    MAX_WORD_LENGTH,
    UNIQUE_POINTS,
    Lesson,
    Options,
    Origin,
    Phase,
    RefusedTry,
    Round,
)
from sonharf.games.chain.judge import Position
from sonharf.games.chain.opponent import opening_word
from sonharf.games.chain.rules import Miss
from sonharf.games.chain.use_list import UseList
from sonharf.seating import MoveRefusal
from sonharf.words.distance import likely_meant
from sonharf.words.lists import Additions
from sonharf.words.nicknames import MAX_LENGTH as MAX_NAME_LENGTH
from sonharf.words.screening import screened, visible

TRIES_KEPT = 8  # of one pupil in one round, for the report


class ClassRefusal(StrEnum):
    OWN_MISSING = auto()
    OFFENSIVE = auto()
    BAD_TEAM_NAMES = auto()
    EMPTY = auto()
    NOT_ACCEPTABLE = auto()
    NOTHING_MISSED = auto()


@dataclass(frozen=True)
class Configure:
    options: Options
    opening: str | None = None  # None leaves it as it is
    type: Literal["configure"] = "configure"


@dataclass(frozen=True)
class Start:
    additions: Additions = field(default_factory=dict)  # the words that the operator has accepted


@dataclass(frozen=True)
class Practise:
    """Play again, with only the words that the finished game missed."""

    type: Literal["practise"] = "practise"


@dataclass(frozen=True)
class Reset:
    type: Literal["reset"] = "reset"


@dataclass(frozen=True)
class Proceed:
    """Cut the time for answers, or the reveal, short."""

    type: Literal["proceed"] = "proceed"


@dataclass(frozen=True)
class Accept:
    """Let a refused word count, in the rounds where it was tried and in all that follow."""

    word: str
    type: Literal["accept"] = "accept"


@dataclass(frozen=True)
class JoinTeam:
    team: int
    type: Literal["join_team"] = "join_team"


@dataclass(frozen=True)
class Answer:
    text: str
    type: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Pass:
    type: Literal["pass"] = "pass"


HostAction = Configure | UseList | Start | Practise | Reset | Proceed | Accept
PupilAction = JoinTeam | Answer | Pass
Action = HostAction | PupilAction

_PHASES: dict[type[Action], set[Phase]] = {
    Configure: {Phase.LOBBY},
    UseList: {Phase.LOBBY},
    Start: {Phase.LOBBY, Phase.FINISHED},
    Practise: {Phase.FINISHED},
    Reset: {Phase.FINISHED},
    Proceed: {Phase.ANSWERING, Phase.REVEAL},
    Accept: {Phase.ANSWERING, Phase.REVEAL, Phase.FINISHED},
    JoinTeam: {Phase.LOBBY},
    Answer: {Phase.ANSWERING},
    Pass: {Phase.ANSWERING},
}


def apply(game: Lesson, seat: int, turn: int, action: Action, now: float) -> Lesson:
    """Raises `RefusedError` for an action out of role, out of phase, late or against the rules.

    A wrong word is no error: it is recorded, and the pupil's view shows why it did not count.
    """
    is_late = turn != game.turn and not isinstance(action, Accept)
    if is_late or game.phase not in _PHASES[type(action)]:
        raise RefusedError(MoveRefusal.OUT_OF_TURN)
    if isinstance(action, PupilAction):
        return rounds.reveal_if_all_done(_as_pupil(game, seat, action), now)
    if seat != game.seating.host:
        raise RefusedError(MoveRefusal.OUT_OF_ROLE)
    return _as_host(game, action, now)


def _as_host(game: Lesson, action: HostAction, now: float) -> Lesson:
    match action:
        case Configure(options, opening):
            teams = game.teams if len(options.teams) == len(game.options.teams) else {}
            opening = game.opening if opening is None else opening
            game = replace(game, options=_checked(options), teams=teams, opening=opening)
            return rounds.with_teams_filled(game)
        case UseList(own_list):
            return replace(game, own_list=own_list)
        case Start() | Practise() if not game.seating.present:
            raise RefusedError(MoveRefusal.TOO_FEW_PLAYERS)
        case Start(additions):
            return _start(game, additions, now)
        case Practise():
            if (missed := report.missed_list(game)) is None:
                raise RefusedError(ClassRefusal.NOTHING_MISSED)
            return replace(rounds.begin(game, missed, "", now), original=game.original or game)
        case Reset():
            return rounds.to_lobby(game)
        case Proceed():
            return rounds.advance(game, now)
        case Accept(word):
            return rounds.reveal_if_all_done(_accept(game, word), now)


def _as_pupil(game: Lesson, seat: int, action: PupilAction) -> Lesson:
    if isinstance(action, JoinTeam):
        if seat not in game.teams or action.team not in range(len(game.options.teams)):
            raise RefusedError(MoveRefusal.OUT_OF_ROLE)
        return replace(game, teams=game.teams | {seat: action.team})
    round_ = game.rounds[-1]
    if not (round_.is_open_to(seat) and game.seating.at(seat)):
        raise RefusedError(MoveRefusal.OUT_OF_ROLE)
    if isinstance(action, Pass):
        return rounds.with_round(game, replace(round_, passed=(*round_.passed, seat)))
    return rounds.with_round(game, _with_answer(game, round_, seat, action.text))


def _checked(options: Options) -> Options:
    """The options with their texts tidied. The whole class sees the topic and the team names."""
    topic, teams = visible(options.topic), tuple(map(visible, options.teams))
    if not options.is_valid or len(topic) > MAX_TOPIC_LENGTH:
        raise RefusedError(MoveRefusal.BAD_RULES)
    if len(set(teams)) < len(teams) or not all(0 < len(name) <= MAX_NAME_LENGTH for name in teams):
        raise RefusedError(ClassRefusal.BAD_TEAM_NAMES)
    if any(screened(text) != text for text in (topic, *teams)):
        raise RefusedError(ClassRefusal.OFFENSIVE)
    return replace(options, topic=topic, teams=teams)


def _start(game: Lesson, additions: Additions, now: float) -> Lesson:
    if (words := game.chosen_words(additions)) is None:
        raise RefusedError(ClassRefusal.OWN_MISSING)
    asked = [word for word in words.typed_as(game.opening) if word not in words.unsaid]
    opening = asked[0] if asked else opening_word(words, Random(f"{game.seed}:{game.turn}"))
    return rounds.begin(game, words, opening, now)


def _with_answer(game: Lesson, round_: Round, seat: int, text: str) -> Round:
    position = game.position(len(game.rounds) - 1)
    word, miss = position.read_typed(text[:MAX_WORD_LENGTH])
    if not word:
        raise RefusedError(ClassRefusal.EMPTY)
    if miss is None:
        return replace(round_, answers=round_.answers | {seat: word})
    meant = _meant(word, position) if miss in {Miss.NOT_LISTED, Miss.AMBIGUOUS} else ""
    others = [each for each in round_.tries if each.seat != seat]
    own = [each for each in round_.tries if each.seat == seat and each.word != word]
    kept = own[: TRIES_KEPT - 1]  # the first ones say most about what the pupil knew
    return replace(round_, tries=(*others, *kept, RefusedTry(seat, word, miss, meant)))


def _meant(word: str, position: Position) -> str:
    """A pupil is unlikely to have meant a word that hardly anybody knows."""
    words = position.words
    known = [
        each for each in position.legal_words if each not in words.rare and each not in words.unsaid
    ]
    return likely_meant(word, known)


def _accept(game: Lesson, word: str) -> Lesson:
    if word in game.accepted:
        return game
    if not any(
        each.word == word and report.is_acceptable(each, round_)
        for round_ in game.revealed
        for each in round_.tries
    ):
        raise RefusedError(ClassRefusal.NOT_ACCEPTABLE)
    changed = tuple(_with_accepted(game, round_, word) for round_ in game.rounds)
    revealed = len(game.revealed)
    changed = (*map(game.scored, changed[:revealed]), *changed[revealed:])
    game = replace(game, accepted=game.accepted | {word}, rounds=changed)
    if game.next_prompt and game.next_prompt.origin is not Origin.ANSWER:
        return replace(game, next_prompt=rounds.choose_next_prompt(game))
    return game


def _with_accepted(game: Lesson, round_: Round, word: str) -> Round:
    """The word becomes the answer of each pupil who tried it, unless theirs already scores best."""
    hits = [
        each for each in round_.tries if each.word == word and report.is_acceptable(each, round_)
    ]
    points = game.points_in(round_)
    gainers = [each.seat for each in hits if points.get(each.seat, 0) < UNIQUE_POINTS]
    return replace(
        round_,
        seats=tuple(dict.fromkeys((*round_.seats, *gainers))),
        answers=round_.answers | dict.fromkeys(gainers, word),
        tries=tuple(each for each in round_.tries if each not in hits),
    )
