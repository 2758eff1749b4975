"""What browser/chain/ is shown."""

from sonharf.analytics.ranking import RankedGame
from sonharf.games.chain.coach import speeds
from sonharf.games.chain.game import Phase
from sonharf.games.chain.hints import hint
from sonharf.games.chain.rules import Difficulty, Ending, RuleSet, TurnLength
from sonharf.play.chain.board_view import BoardView, board_view
from sonharf.play.chain.check import CheckView
from sonharf.play.chain.coach_view import CoachView, coach_view
from sonharf.play.chain.invitation import Dare, InvitationView, dare_link
from sonharf.play.chain.lines import Offer, offer_after
from sonharf.play.chain.listener import ListenerView
from sonharf.play.chain.live import LiveGame, LivePhase
from sonharf.play.chain.narration import SpeechView
from sonharf.play.chain.results import Receipt
from sonharf.play.chain.rival_view import RivalView, rival_view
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
    coach: CoachView
    dare_link: str | None
    stored: StoredView | None
    is_too_fast: bool  # answered faster than a person could, and so not ranked
    offer: Offer
    offers_another: bool  # a spoken "yes" would start another game
    wants_another: bool  # the player has said it, and the page is to start that game


class DailyView(Model):
    day: int
    marks: str  # a `Speed` for each answer
    is_second_try: bool


class GameView(Model):
    id: str
    turn: int
    phase: Phase
    difficulty: Difficulty | None  # None in pass and play, and against a rival
    rival: RivalView | None
    rules: RuleSet
    turn_length: TurnLength
    daily: DailyView | None
    dare: Dare | None
    by_voice: bool
    score: int
    party: tuple[str, ...]  # the nicknames of pass and play
    out: tuple[int, ...]
    board: BoardView
    hint: str | None  # all that a hint may reveal; "" if there is none now, None in a ranked game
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
    difficulty = rules.opponent and rules.opponent.difficulty
    return GameView(
        id=live.id,
        turn=game.turn,
        phase=Phase.SPEAKING if is_remarking else game.phase,
        difficulty=difficulty if isinstance(difficulty, Difficulty) else None,
        rival=rival_view(rules.rival, game) if rules.rival else None,
        rules=rules.rule_set,
        turn_length=live.setup.turn,
        daily=_daily(live),
        dare=dare,
        by_voice=live.setup.by_voice,
        score=game.score,
        party=live.setup.party,
        out=game.out,
        board=board_view(game, live.listener.recognising_since, links=links),
        hint=_hint(live),
        listener=live.listener.view,
        waits_for_model=live.waits_for_model,
        speech=live.narration.view(now),
        outcome=_outcome(live, game.ending, root_url) if game.ending else None,
    )


def _daily(live: LiveGame) -> DailyView | None:
    if live.setup.day is None:
        return None
    marks = "".join(speeds(live.game))
    return DailyView(day=live.setup.day, marks=marks, is_second_try=live.setup.is_second_try)


def _hint(live: LiveGame) -> str | None:
    if live.setup.is_ranked:
        return None
    return "" if live.game.reply or live.game.ending else hint(live.game)


def _outcome(live: LiveGame, ending: Ending, root_url: str) -> OutcomeView:
    game = live.game
    return OutcomeView(
        won=game.won,
        winner=game.winner,
        ending=ending,
        coach=coach_view(game),
        dare_link=dare_link(game, live.setup, root_url),
        stored=_stored(live.receipt) if live.receipt else None,
        is_too_fast=live.is_too_fast,
        offer=offer_after(game),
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
