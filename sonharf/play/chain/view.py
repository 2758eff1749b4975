"""What browser/chain/ is shown. The same shapes are written down in browser/chain/types.js."""

from math import isfinite

from sonharf.analytics.ranking import RankedGame
from sonharf.games.chain.game import Phase
from sonharf.games.chain.review import review, speeds
from sonharf.games.chain.rules import Difficulty, Ending, RuleSet, TurnLength
from sonharf.play.chain.check import CheckView
from sonharf.play.chain.invitation import Dare, InvitationView, invitation_link
from sonharf.play.chain.live import LiveGame
from sonharf.play.chain.narration import SpeechView
from sonharf.play.chain.played_words import Link
from sonharf.play.chain.results import Receipt
from sonharf.play.chain.turn_view import (
    ClockView,
    QuestionView,
    RemarkView,
    clock_view,
    question_view,
    remark_view,
)
from sonharf.play.refused_words import RefusedWord
from sonharf.play.session import Model
from sonharf.speech.audio_input import Route
from sonharf.speech.service import Readiness
from sonharf.speech.stream import HearingFault
from sonharf.store.database import Trouble
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category


class HearingView(Model):
    readiness: Readiness
    progress: float
    is_full: bool  # no place is left for another speaker


class TimedWord(Model):
    word: str
    seconds: float


class StandingView(Model):
    top: list[RankedGame]
    place: int | None
    games: int
    input: str
    best_before: int | None


class StoredView(Model):
    trouble: Trouble | None = None
    standing: StandingView | None = None


class OutcomeView(Model):
    won: bool
    winner: int | None
    ending: Ending
    could_have_said: list[str]
    slowest: list[TimedWord]
    rarest: str | None
    opening: str | None
    link: str
    stored: StoredView | None
    offers_another: bool  # "evet" would begin one


class DailyView(Model):
    day: int
    marks: str  # a `Speed` for each answer


class GameView(Model):
    id: str
    turn: int
    phase: Phase
    language: Language
    category: Category
    difficulty: Difficulty
    rules: RuleSet
    turn_length: TurnLength
    daily: DailyView | None
    dare: Dare | None
    by_voice: bool
    word: str
    mark: int
    letter: str
    length: int
    chain: tuple[Link, ...]
    score: int
    party: tuple[str, ...]
    seat: int
    out: tuple[tuple[int, Ending], ...]
    just_out: bool
    turn_seconds: float | None  # None with no clock
    clock: ClockView | None
    is_listening: bool
    recognising: bool
    waits_for_model: bool
    hearing_fault: HearingFault | None
    refusals: int
    is_too_loud: bool
    remark: RemarkView | None
    question: QuestionView | None
    speech: SpeechView | None
    outcome: OutcomeView | None


class PageView(Model):
    hearing: HearingView
    route: Route
    turn_seconds: float
    today: int
    root: str
    temporary: bool
    invitation: InvitationView | None
    refused_words: list[RefusedWord]
    check: CheckView | None
    game: GameView | None


def game_view(live: LiveGame, dare: Dare | None, root_url: str, now: float) -> GameView:
    game, words, played, listener = live.game, live.game.words, live.played, live.listener
    return GameView(
        id=live.id,
        turn=game.turn,
        phase=Phase.SPEAKING if game.clock and live.narration.line else game.phase,
        language=words.language,
        category=words.category,
        difficulty=game.rules.difficulty,
        rules=game.rules.rule_set,
        turn_length=live.setup.turn,
        daily=DailyView(day=day, marks="".join(speeds(game))) if (day := game.rules.day) else None,
        dare=dare,
        by_voice=live.setup.by_voice,
        word=played.tiles,
        mark=played.mark,
        letter=played.letter,
        length=len(game.moves),
        chain=played.chain,
        score=game.score,
        party=live.setup.party,
        seat=game.seats[0],
        out=game.out,
        just_out=game.is_just_out,
        turn_seconds=game.turn_seconds if isfinite(game.turn_seconds) else None,
        clock=clock_view(game, listener.waiting_since),
        is_listening=listener.is_open,
        recognising=listener.waiting_since is not None,
        waits_for_model=live.waits_for_model,
        hearing_fault=listener.fault,
        refusals=listener.refusals,
        is_too_loud=listener.is_too_loud,
        remark=remark_view(game),
        question=question_view(game),
        speech=live.narration.view(now),
        outcome=_outcome(live, game.ending, root_url) if game.ending else None,
    )


def _outcome(live: LiveGame, ending: Ending, root_url: str) -> OutcomeView:
    game, setup, shown = live.game, live.setup, live.game.words.shown
    notes = review(game)
    return OutcomeView(
        won=game.won,
        winner=game.winner,
        ending=ending,
        could_have_said=[shown(word) for word in notes.could_have_said],
        slowest=[TimedWord(word=shown(move.word), seconds=move.seconds) for move in notes.slowest],
        rarest=shown(notes.rarest) if notes.rarest and not setup.is_private else None,
        opening=None if setup.is_private else shown(game.moves[0].word),
        link=invitation_link(game, setup, root_url),
        stored=_stored(live.receipt) if live.receipt else None,
        offers_another=live.offer_ends_at is not None,
    )


def _stored(receipt: Receipt) -> StoredView:
    if not (standing := receipt.standing):
        return StoredView(trouble=receipt.trouble)
    table = StandingView(
        top=standing.top_five,
        place=standing.place,
        games=standing.games,
        input=receipt.record.kind.input,
        best_before=standing.best_before,
    )
    return StoredView(standing=table)
