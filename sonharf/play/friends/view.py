"""What one player may know. The same shapes are written down in browser/friends/types.js."""

from dataclasses import dataclass
from statistics import fmean

from sonharf.games.chain.friends.actions import chosen_words
from sonharf.games.chain.friends.state import Contest, Loss, Options, Phase
from sonharf.games.chain.game import Chain, Move, Source
from sonharf.games.chain.rules import Ending, Miss
from sonharf.play.chain.turn_view import (
    ClockView,
    QuestionView,
    RemarkView,
    clock_view,
    question_view,
    remark_view,
)
from sonharf.seating import Player, Presence
from sonharf.words.alphabet import Language, upper
from sonharf.words.lists import Category
from sonharf.words.nicknames import is_offensive
from sonharf.words.tiles import word_tiles

_SHOWN_IN_PLAY = 12
_SHOWN_AT_THE_END = 300
# What the microphone picked up that was no answer is for its owner alone.
_PRIVATE_MISSES = {Miss.UNSURE, Miss.THINKING_ALOUD}


@dataclass(frozen=True)
class PlayerView:
    seat: int
    name: str
    presence: Presence
    lives: int | None  # None for someone who is not in this game
    wins: int
    is_on_turn: bool


@dataclass(frozen=True)
class Link:
    word: str
    source: Source
    seat: int | None  # None for the computer's


@dataclass(frozen=True)
class LossView:
    seat: int
    name: str
    ending: Ending
    letter: str
    word: str
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Board:
    language: Language
    category: Category
    word: str
    mark: int
    letter: str
    length: int
    chain: tuple[Link, ...]
    next_up: tuple[int, ...]  # the seat on turn, and the one after it
    clock: ClockView | None
    recognising: bool
    remark: RemarkView | None
    question: QuestionView | None
    loss: LossView | None  # the one that brought the present pause, or the end


@dataclass(frozen=True)
class StandingView:
    seat: int
    name: str
    rank: int
    words: int
    wins: int


@dataclass(frozen=True)
class Recap:
    words: tuple[str, ...]
    mean_seconds: float | None
    rarest: str | None
    losses: tuple[LossView, ...]


@dataclass(frozen=True)
class View:
    players: tuple[PlayerView, ...]
    options: Options
    own_words: int
    opening: str
    phase: Phase
    turn: int
    has_begun: bool
    deadline: float | None
    board: Board | None
    standings: tuple[StandingView, ...]
    recap: Recap | None


def view_for(game: Contest, seat: int | None) -> View:
    chain = game.chain
    has_recap = game.phase is Phase.FINISHED and seat in game.names
    return View(
        players=tuple(_player_view(player, game) for player in game.seating.players),
        options=game.options,
        own_words=len(game.own_list.entries) if game.own_list else 0,
        opening=_opening(game),
        phase=game.phase,
        turn=game.turn,
        has_begun=chain is not None,
        deadline=game.deadline,
        board=_board(game, chain, seat) if chain else None,
        standings=_standings(game, chain) if chain else (),
        recap=_recap(game, chain, seat) if chain and has_recap else None,
    )


def _player_view(player: Player, game: Contest) -> PlayerView:
    seat = player.seat
    lives, wins = game.lives.get(seat), game.wins.get(seat, 0)
    return PlayerView(seat, player.name, player.presence, lives, wins, seat == game.on_turn)


def _opening(game: Contest) -> str:
    """The asked word, if the chosen list has it."""
    words = chosen_words(game) if game.opening else None
    fits = words.typed_as(game.opening) if words else ()
    return words.shown(fits[0]) if words and fits else ""


def _board(game: Contest, chain: Chain, seat: int | None) -> Board:
    words, is_own_turn = chain.words, seat is not None and seat == game.on_turn
    shown = _SHOWN_AT_THE_END if game.phase is Phase.FINISHED else _SHOWN_IN_PLAY
    remark = remark_view(chain)
    if remark and not is_own_turn:
        is_private = remark.miss in _PRIVATE_MISSES
        remark = None if is_private else remark.model_copy(update={"word": _polite(remark.word)})
    loss = game.losses[-1] if game.is_just_lost else None
    tiles, mark = word_tiles(chain.word, chain.letter, words)
    return Board(
        language=words.language,
        category=words.category,
        word=tiles,
        mark=mark,
        letter=upper(chain.letter, words.language),
        length=len(chain.moves),
        chain=tuple(_link(move, chain) for move in chain.moves[-shown:]),
        next_up=chain.seats[:2],
        clock=clock_view(chain, game.recognising_since),
        recognising=game.recognising_since is not None,
        remark=remark,
        question=question_view(chain) if is_own_turn else None,
        loss=_loss_view(loss, game, chain) if loss else None,
    )


def _link(move: Move, chain: Chain) -> Link:
    seat = None if move.source is Source.COMPUTER else move.seat
    return Link(chain.words.shown(move.word), move.source, seat)


def _loss_view(loss: Loss, game: Contest, chain: Chain) -> LossView:
    words = chain.words
    return LossView(
        loss.seat,
        game.names[loss.seat],
        loss.ending,
        letter=upper(loss.letter, words.language),
        word=_polite(words.shown(loss.word)),
        examples=tuple(map(words.shown, loss.examples)) if game.phase is Phase.FINISHED else (),
    )


def _polite(word: str) -> str:
    """A miss may end up on a classroom's wall."""
    return "…" if is_offensive(word) else word


def _standings(game: Contest, chain: Chain) -> tuple[StandingView, ...]:
    return tuple(
        StandingView(
            each.seat,
            each.name,
            each.rank,
            words=len(_answers(chain, each.seat)),
            wins=game.wins.get(each.seat, 0),
        )
        for each in game.standings
    )


def _recap(game: Contest, chain: Chain, seat: int | None) -> Recap:
    words, answers = chain.words, _answers(chain, seat)
    rarest = max((move.word for move in answers), key=words.rank_of, default=None)
    return Recap(
        words=tuple(words.shown(move.word) for move in answers),
        mean_seconds=fmean(move.seconds for move in answers) if answers else None,
        rarest=words.shown(rarest) if rarest and words.category is not Category.OWN else None,
        losses=tuple(_loss_view(loss, game, chain) for loss in game.losses if loss.seat == seat),
    )


def _answers(chain: Chain, seat: int | None) -> list[Move]:
    return [move for move in chain.answers if move.seat == seat]
