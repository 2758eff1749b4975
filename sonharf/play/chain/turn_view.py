"""How one turn is shown, alone or with friends: its clock, its last miss and its open question."""

from math import isinf

from sonharf.games.chain.game import Chain, Source
from sonharf.games.chain.rules import Miss
from sonharf.play.session import Model
from sonharf.words.questions import question_about


class ClockView(Model):
    """The bar stands at `held` seconds for as long as that is less than what is left."""

    expires_at: float
    held: float | None = None


class RemarkView(Model):
    miss: Miss
    word: str
    at: float
    source: Source
    is_certain: bool


class QuestionView(Model):
    word: str  # as a `Confirm` names it
    text: str


def clock_view(game: Chain, waiting_since: float | None) -> ClockView | None:
    if not (clock := game.clock) or isinf(clock.deadline):
        return None
    if clock.paused_at is not None:
        return ClockView(expires_at=clock.expires_at, held=clock.deadline - clock.paused_at)
    if waiting_since is not None:
        held = max(0.0, clock.deadline - waiting_since)
        return ClockView(expires_at=clock.deadline + clock.refund_left, held=held)
    return ClockView(expires_at=clock.deadline)


def remark_view(game: Chain) -> RemarkView | None:
    if not (remark := game.remark):
        return None
    return RemarkView.model_validate(vars(remark) | {"word": game.words.shown(remark.word)})


def question_view(game: Chain) -> QuestionView | None:
    if not (asked := game.asked):
        return None
    text = question_about(game.words.shown(asked.word), game.words.language)
    return QuestionView(word=asked.word, text=text)
