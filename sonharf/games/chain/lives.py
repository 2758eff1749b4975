"""Losing a life and going out, for every way of playing.

A solo game is one seat with one life, pass and play is several seats with one life each, and in a
room the host sets the number of lives.
"""

from dataclasses import replace

from sonharf.games.chain.game import Chain, Loss
from sonharf.games.chain.rules import Ending


def lose_life(game: Chain, ending: Ending) -> Chain:
    """The player on turn loses a life, and the same letter passes to the next."""
    seat, *others = game.seats
    word = game.remark.word if game.remark and game.remark.miss.ending is ending else ""
    loss = Loss(seat, ending, len(game.moves), word)
    game = replace(
        game,
        seats=(*others, seat),
        lives={**game.lives, seat: game.lives[seat] - 1},
        losses=(*game.losses, loss),
        new_loss=loss,
        clock=None,
        asked=None,
    )
    return game if game.lives[seat] else drop_out(game, seat, ending)


def drop_out(game: Chain, seat: int, ending: Ending) -> Chain:
    """Take a seat out of the game. If only one is left, that one has won."""
    seats = tuple(other for other in game.seats if other != seat)
    game = replace(game, seats=seats, lives={**game.lives, seat: 0}, out=(*game.out, seat))
    return game if len(seats) > 1 else end(game, ending, winner=next(iter(seats), None))


def end(game: Chain, ending: Ending, winner: int | None = None) -> Chain:
    return replace(game, ending=ending, winner=winner, clock=None, reply=None, asked=None)
