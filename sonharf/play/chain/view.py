"""What browser/chain/ is shown."""

from sonharf.analytics.ranking import RankedGame
from sonharf.games.chain.game import Phase
from sonharf.games.chain.review import review, speeds
from sonharf.games.chain.rules import Difficulty, Ending, RuleSet, TurnLength
from sonharf.play.chain.board_view import BoardView, board_view
from sonharf.play.chain.check import CheckView
from sonharf.play.chain.invitation import Dare, InvitationView, invitation_link
from sonharf.play.chain.listener import ListenerView
from sonharf.play.chain.live import LiveGame, LivePhase
from sonharf.play.chain.narration import SpeechView
from sonharf.play.chain.results import Receipt
from sonharf.play.refused_words import RefusedWord
from sonharf.play.session import Model
from sonharf.speech.audio_input import Route
from sonharf.speech.service import Readiness
from sonharf.store.database import Trouble

_LINKS_IN_PLAY = 30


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
    is_too_fast: bool  # for a person, so it is not ranked
    offers_another: bool  # a spoken "yes" would start another game
    wants_another: bool  # the player has said it, and the page is to start that game


class DailyView(Model):
    day: int
    marks: str  # a `Speed` for each answer


class GameView(Model):
    id: str
    turn: int
    phase: Phase
    difficulty: Difficulty | None  # None in pass and play
    rules: RuleSet
    turn_length: TurnLength
    daily: DailyView | None
    dare: Dare | None
    by_voice: bool
    score: int
    party: tuple[str, ...]  # the nicknames of pass and play
    out: tuple[int, ...]
    board: BoardView
    listener: ListenerView
    waits_for_model: bool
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
    game, rules = live.game, live.game.rules
    links = len(game.moves) if game.ending else _LINKS_IN_PLAY
    is_remarking = game.clock and live.phase is LivePhase.SPEAKING
    return GameView(
        id=live.id,
        turn=game.turn,
        phase=Phase.SPEAKING if is_remarking else game.phase,
        difficulty=rules.opponent.difficulty if rules.opponent else None,
        rules=rules.rule_set,
        turn_length=live.setup.turn,
        daily=DailyView(day=rules.day, marks="".join(speeds(game))) if rules.day else None,
        dare=dare,
        by_voice=live.setup.by_voice,
        score=game.score,
        party=live.setup.party,
        out=game.out,
        board=board_view(game, live.listener.recognising_since, links=links),
        listener=live.listener.view,
        waits_for_model=live.waits_for_model,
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
        is_too_fast=live.is_too_fast,
        offers_another=live.phase is not LivePhase.OVER,
        wants_another=live.wants_another,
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
