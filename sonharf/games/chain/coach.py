"""What a finished game shows: one lesson, and how quick each answer was."""

from dataclasses import dataclass, replace
from enum import StrEnum

from sonharf.games.chain.game import Chain, Source, letter_after
from sonharf.games.chain.hints import easiest_answers
from sonharf.games.chain.rivals import letters_answered, stock_of

_EXAMPLES = 3
_QUICK_SHARE, _CLOSE_SHARE = 0.4, 0.75  # of a turn


class Speed(StrEnum):
    QUICK = "q"
    STEADY = "s"
    CLOSE = "c"


class LessonKind(StrEnum):
    SAVING_WORDS = "saving_words"  # would have answered the last turn
    WINNING_TRAP = "winning_trap"  # the answers that used up a rival's letter
    SLOWEST_TURN = "slowest_turn"  # other answers to the turn that took longest


@dataclass(frozen=True)
class Lesson:
    kind: LessonKind
    letter: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class MissedTrap:
    """A turn at which any of `names` would have won, since the rival had used up `letter`."""

    answer: int  # counted from 1
    after: str  # the rival's word
    letter: str
    names: tuple[str, ...]


def lesson_of(game: Chain) -> Lesson | None:
    if game.rules.rival and game.won:
        ending_alike = (
            move.word for move in game.answers if letter_after(move.word, game.words) == game.letter
        )
        return Lesson(LessonKind.WINNING_TRAP, game.letter, tuple(ending_alike))
    was_players_turn = not game.rules.opponent or game.moves[-1].source is Source.COMPUTER
    if was_players_turn and (saving := easiest_answers(game)[:_EXAMPLES]):
        return Lesson(LessonKind.SAVING_WORDS, game.letter, tuple(saving))
    return _slowest_turn(game) if game.rules.opponent else None


def missed_traps(game: Chain) -> list[MissedTrap]:
    """The latest first. Only the browser can tell which of the names its player knows."""
    if not (rival := game.rules.rival) or game.won:
        return []
    traps = []
    for played in range(1, len(game.moves) + 1, 2):
        turn = replace(game, moves=game.moves[:played])
        for letter in letters_answered(turn):
            if stock_of(rival, turn, letter).left:
                continue
            names = [name for name in turn.legal_words if letter_after(name, turn.words) == letter]
            if names:
                traps.append(MissedTrap(len(turn.answers) + 1, turn.word, letter, tuple(names)))
    return traps[::-1]


def speeds(game: Chain) -> list[Speed]:
    """How much of its turn each answer took."""
    marks = []
    for number, move in enumerate(game.answers):
        share = move.seconds / game.rules.seconds_after(number)
        slow = Speed.CLOSE if share > _CLOSE_SHARE else Speed.STEADY
        marks.append(slow if share > _QUICK_SHARE else Speed.QUICK)
    return marks


def _slowest_turn(game: Chain) -> Lesson | None:
    if not game.answers:
        return None
    slowest = max(game.answers, key=lambda move: move.seconds)
    turn = replace(game, moves=game.moves[: game.moves.index(slowest)])
    others = [word for word in easiest_answers(turn) if word not in game.used][:_EXAMPLES]
    return Lesson(LessonKind.SLOWEST_TURN, turn.letter, tuple(others)) if others else None
