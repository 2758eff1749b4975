"""A stored game as the browser shows it, word by word."""

from collections.abc import Sequence

from sonharf.play.session import Model
from sonharf.store.games import MoveRecord
from sonharf.store.totals import Row
from sonharf.ui.scores.spelling import shown_ending, shown_word
from sonharf.ui.texts import text


class TimedLink(Model):
    word: str
    source: str
    seconds: float


class Replay(Model):
    nickname: str
    finished_at: float
    language: str
    difficulty: str  # in words
    score: int
    won: bool
    is_ranked: bool
    ending: str  # in words
    links: list[TimedLink]


def replay_of(game: Row, moves: Sequence[MoveRecord]) -> Replay:
    kind = {"language": game.language, "category": game.category}
    return Replay(
        nickname=game.nickname,
        finished_at=game.finished_at,
        language=game.language,
        difficulty=text(f"shared.{game.difficulty}"),
        score=game.score,
        won=game.won,
        is_ranked=game.ranked,
        ending=shown_ending(game.ending, game.won),
        links=[
            TimedLink(word=shown_word(move.word, kind), source=move.source, seconds=move.seconds)
            for move in moves
        ],
    )
