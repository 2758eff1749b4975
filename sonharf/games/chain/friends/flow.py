"""How a room's game goes from turn to turn, as words come in and players come and go.

A player who has just lost the connection is skipped at no cost, as long as two others can play on.
Once they count as gone, each turn that they miss costs a life, so nobody wins by sitting out.
"""

from dataclasses import replace
from math import inf
from random import Random

from sonharf.games.chain import turns
from sonharf.games.chain.events import Event, TimePassed, TurnBegan
from sonharf.games.chain.friends.state import MIN_PLAYERS, Contest, Phase, Standing
from sonharf.games.chain.game import Chain
from sonharf.games.chain.lives import drop_out, lose_life
from sonharf.games.chain.lives import end as end_chain
from sonharf.games.chain.opponent import opening_word
from sonharf.games.chain.rules import Ending, Rules
from sonharf.games.chain.step import step
from sonharf.seating import Presence, Seating, Status
from sonharf.words.lists import WordList

PAUSE_SECONDS = 3


def status(game: Contest) -> Status:
    awaited = () if game.on_turn is None else (game.on_turn,)
    return Status(game.deadline, frozenset(awaited), frozenset(game.names | game.wins))


def begin(game: Contest, words: WordList, now: float) -> Contest:
    """Deal in everyone who is present. They take turns at going first."""
    names = {player.seat: player.name for player in game.seating.present}
    first, options = game.games % len(names), game.options
    seats = (*tuple(names)[first:], *tuple(names)[:first])
    random = Random(f"{game.seed}:{game.turn}")
    openings = (*words.typed_as(game.opening)[:1], opening_word(words, random))
    rules = Rules(
        options.rules,
        options.seconds,
        lives=options.lives,
        restarts_when_stuck=True,
        seed=random.getrandbits(52),
    )
    chains = [turns.begin(words, rules, word, seats=seats) for word in openings]
    chain = next((each for each in chains if each.has_legal_word), chains[-1])
    game = replace(to_lobby(game), opening="", games=game.games + 1, names=names)
    return _pause(game, chain, now)


def to_lobby(game: Contest) -> Contest:
    """The same people, options and tally, with no game."""
    return Contest(
        game.seed,
        game.options,
        game.own_list,
        game.opening,
        game.seating,
        turn=game.turn + 1,
        games=game.games,
        wins=game.wins,
    )


def play(game: Contest, chain: Chain, event: Event, now: float) -> Contest:
    """Give an event of the present turn to the rules of the chain."""
    after = step(chain, event, now)
    if after.turn == chain.turn:
        return replace(game, chain=after)
    return _pause(game, after, now) if after.new_loss else _next_turn(game, after, now)


def advance(game: Contest, now: float) -> Contest:
    """The turn or the pause has run out."""
    assert game.chain is not None  # only a running game has a deadline
    if game.phase is Phase.PAUSE:
        return _next_turn(game, game.chain, now)
    return play(game, game.chain, TimePassed(inf), now)


def end(game: Contest) -> Contest:
    """The host ends the game. Nobody wins, and those still in are ranked by their lives."""
    assert game.chain is not None  # only a running game can be ended
    chain = replace(end_chain(game.chain, Ending.LEFT), new_loss=None, remark=None)
    game, lives = _finish(game, chain), [chain.lives[seat] for seat in chain.seats]
    standings = (
        replace(each, rank=1 + sum(more > chain.lives[each.seat] for more in lives))
        if each.seat in chain.seats
        else each
        for each in game.standings
    )
    return replace(game, standings=tuple(sorted(standings, key=lambda each: each.rank)))


def on_presence(game: Contest, seating: Seating, now: float) -> Contest:
    game = replace(game, seating=seating)
    if (chain := game.running_chain) is None:
        return game
    renamed = {player.seat: player.name for player in seating.players if player.seat in game.names}
    game, on_turn = replace(game, names=game.names | renamed), chain.seats[0]
    for seat in chain.seats:
        if _presence(game, seat) is Presence.LEFT:
            chain = drop_out(chain, seat, Ending.LEFT)
        if chain.ending:
            return _finish(game, replace(chain, new_loss=None))
    is_gone = _presence(game, chain.seats[0]) is Presence.GONE
    if game.phase is Phase.TURN and (is_gone or _in_order(game, chain.seats)[0] != on_turn):
        return _next_turn(game, chain, now)
    return replace(game, chain=chain)


def _next_turn(game: Contest, chain: Chain, now: float) -> Contest:
    chain = replace(chain, seats=_in_order(game, chain.seats), clock=None, asked=None)
    chain = step(chain, TurnBegan(), now)
    if chain.ending:
        return _finish(game, chain)
    if _presence(game, chain.seats[0]) is Presence.GONE:
        return _pause(game, lose_life(chain, Ending.LEFT), now)
    return _enter(game, Phase.TURN, chain)


def _in_order(game: Contest, seats: tuple[int, ...]) -> tuple[int, ...]:
    """Skip those who are reconnecting, unless that would leave someone playing alone."""
    presences = [_presence(game, seat) for seat in seats]
    if presences.count(Presence.HERE) < MIN_PLAYERS:
        return seats
    first = next(place for place, each in enumerate(presences) if each is not Presence.AWAY)
    return seats[first:] + seats[:first]


def _pause(game: Contest, chain: Chain, now: float) -> Contest:
    """Give everyone a moment to see the first word or a lost life, unless that ended the game."""
    if chain.ending:
        return _finish(game, chain)
    return replace(_enter(game, Phase.PAUSE, chain), pause_ends_at=now + PAUSE_SECONDS)


def _finish(game: Contest, chain: Chain) -> Contest:
    """If the list has run out, those still in share the first place and nobody gets a win."""
    ranks = dict.fromkeys(chain.seats, 1)
    ranks |= {seat: rank for rank, seat in enumerate(reversed(chain.out), len(ranks) + 1)}
    won = {} if chain.winner is None else {chain.winner: game.wins.get(chain.winner, 0) + 1}
    return replace(
        _enter(game, Phase.FINISHED, chain),
        standings=tuple(Standing(seat, game.names[seat], rank) for seat, rank in ranks.items()),
        wins=game.wins | won,
    )


def _enter(game: Contest, phase: Phase, chain: Chain) -> Contest:
    game = replace(game, pause_ends_at=None, recognising_since=None)
    return replace(game, phase=phase, chain=chain, turn=game.turn + 1)


def _presence(game: Contest, seat: int) -> Presence:
    player = game.seating.at(seat)
    return player.presence if player else Presence.LEFT
