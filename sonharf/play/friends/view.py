"""What one player, or the big screen, is shown of a Son Harf room."""

from dataclasses import dataclass
from statistics import fmean

from sonharf.games.chain.friends.actions import chosen_words
from sonharf.games.chain.friends.state import Contest, Options, Phase
from sonharf.games.chain.game import Chain, Move
from sonharf.games.chain.hints import easiest_answers
from sonharf.games.chain.rules import Ending
from sonharf.play.chain.board_view import BoardView, LossView, board_view, for_onlookers, loss_view
from sonharf.seating import Player, Presence
from sonharf.words.lists import Category

_LINKS_IN_PLAY = 12
_LINKS_AT_THE_END = 300
_ENOUGH_WORDS_EACH = 5  # with fewer for each player, the list is likely to run out


@dataclass(frozen=True)
class PlayerView:
    seat: int
    name: str
    presence: Presence
    lives: int | None  # None for someone who is not in this game
    wins: int
    is_on_turn: bool


@dataclass(frozen=True)
class StandingView:
    seat: int
    name: str
    rank: int
    words: int
    wins: int


@dataclass(frozen=True)
class RecapLoss:
    loss: LossView
    examples: tuple[str, ...]  # words that would have counted


@dataclass(frozen=True)
class Recap:
    words: tuple[str, ...]
    mean_seconds: float | None
    rarest: str | None
    losses: tuple[RecapLoss, ...]


@dataclass(frozen=True)
class View:
    players: tuple[PlayerView, ...]
    options: Options
    own_words: int
    is_list_short: bool  # for this many players
    opening: str
    phase: Phase
    turn: int
    has_begun: bool
    deadline: float | None
    board: BoardView | None
    is_draw: bool  # the list ran out
    is_cut_short: bool  # the host ended the game
    standings: tuple[StandingView, ...]
    recap: Recap | None


def view_for(game: Contest, seat: int | None) -> View:
    chain = game.chain
    ending_without_winner = chain.ending if chain and not chain.won else None
    has_recap = game.phase is Phase.FINISHED and seat in game.names
    return View(
        players=tuple(_player_view(player, game) for player in game.seating.players),
        options=game.options,
        own_words=len(game.own_list.entries) if game.own_list else 0,
        is_list_short=_is_list_short(game),
        opening=_opening(game),
        phase=game.phase,
        turn=game.turn,
        has_begun=chain is not None,
        deadline=game.deadline,
        board=_board(game, chain, seat) if chain else None,
        is_draw=ending_without_winner not in {None, Ending.LEFT},
        is_cut_short=ending_without_winner is Ending.LEFT,
        standings=_standings(game, chain) if chain else (),
        recap=_recap(game, chain, seat) if chain and has_recap else None,
    )


def _player_view(player: Player, game: Contest) -> PlayerView:
    seat = player.seat
    lives, wins = game.chain.lives.get(seat) if game.chain else None, game.wins.get(seat, 0)
    return PlayerView(seat, player.name, player.presence, lives, wins, seat == game.on_turn)


def _opening(game: Contest) -> str:
    """The asked word, if the chosen list has it."""
    words = chosen_words(game) if game.opening else None
    fits = words.typed_as(game.opening) if words else ()
    return words.shown(fits[0]) if words and fits else ""


def _is_list_short(game: Contest) -> bool:
    words = chosen_words(game) if game.phase is Phase.LOBBY else None
    return words is not None and len(words.ranked) < _ENOUGH_WORDS_EACH * len(game.seating.present)


def _board(game: Contest, chain: Chain, seat: int | None) -> BoardView:
    links = _LINKS_AT_THE_END if game.phase is Phase.FINISHED else _LINKS_IN_PLAY
    board = board_view(chain, game.recognising_since, links=links)
    return board if seat is not None and seat == game.on_turn else for_onlookers(board, chain)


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
    rare = (move.word for move in answers if move.word not in words.familiar)
    rarest = max(rare, key=words.rank_of, default=None)
    return Recap(
        words=tuple(words.shown(move.word) for move in answers),
        mean_seconds=fmean(move.seconds for move in answers) if answers else None,
        rarest=words.shown(rarest) if rarest and words.category is not Category.OWN else None,
        losses=tuple(
            RecapLoss(
                loss_view(loss, chain),
                tuple(map(words.shown, easiest_answers(chain.as_at(loss))[:3])),
            )
            for loss in chain.losses
            if loss.seat == seat
        ),
    )


def _answers(chain: Chain, seat: int | None) -> list[Move]:
    return [move for move in chain.answers if move.seat == seat]
