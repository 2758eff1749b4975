"""From turn to turn, as words are given, deadlines pass and players come and go.

A player whose line has just failed is passed over at no cost, as long as two others can play on.
Once they count as gone, each turn that they miss costs a life, so nobody wins by sitting out.
"""

from dataclasses import replace
from math import inf
from random import Random

from sonharf.games.chain import turns
from sonharf.games.chain.events import Event, TimePassed, TurnBegan
from sonharf.games.chain.friends.state import MIN_PLAYERS, Contest, Loss, Phase, Standing
from sonharf.games.chain.game import Chain, Move, Source
from sonharf.games.chain.opponent import opening_word
from sonharf.games.chain.review import review
from sonharf.games.chain.rules import Difficulty, Ending, Rules
from sonharf.games.chain.step import step
from sonharf.seating import Presence, Seating, Status
from sonharf.words.lists import WordList

PAUSE_SECONDS = 3
# After so many lives lost on one word, the computer gives another.
MAX_LOSSES_IN_A_ROW = 3
_FRESH_WORDS_TRIED = 60
_ENOUGH_ANSWERS = 50


def status(game: Contest) -> Status:
    awaited = () if game.on_turn is None else (game.on_turn,)
    return Status(game.deadline, frozenset(awaited), frozenset(game.lives | game.wins))


def begin(game: Contest, words: WordList, now: float) -> Contest:
    """Seat everyone who is present. Each game has the next of them go first."""
    names = {player.seat: player.name for player in game.seating.present}
    seats, first, options = tuple(names), game.games % len(names), game.options
    rules = Rules(
        options.rules,
        Difficulty.HARD,  # the computer never takes a turn, and nobody gets points
        forget_chance=0,
        turn_seconds=options.seconds,
        think_seconds=(0, 0),
        word_points=0,
        win_points=0,
    )
    openings = (*words.typed_as(game.opening)[:1], opening_word(words, _random(game)))
    chains = [turns.begin(words, rules, word) for word in openings]
    chain = next((each for each in chains if each.has_legal_word), chains[-1])
    game = replace(
        to_lobby(game),
        opening="",
        games=game.games + 1,
        names=names,
        lives=dict.fromkeys(seats, options.lives),
    )
    return _pause(game, replace(chain, seats=seats[first:] + seats[:first]), now)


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
    if after.out:
        return _lose_life(game, replace(chain, remark=after.remark), after.out[0][1], now)
    if len(after.moves) > len(chain.moves):
        after = replace(after, ending=None, winner=None)  # a dead end does not end this game
        return _next_turn(replace(game, losses_in_a_row=0), after, now)
    return replace(game, chain=after)


def advance(game: Contest, now: float) -> Contest:
    """The turn or the pause has run out."""
    assert game.chain is not None  # only a running game has a deadline
    if game.phase is Phase.PAUSE:
        return _next_turn(game, game.chain, now)
    return play(game, game.chain, TimePassed(inf), now)


def on_presence(game: Contest, seating: Seating, now: float) -> Contest:
    game = replace(game, seating=seating)
    if (chain := game.running_chain) is None:
        return game
    renamed = {player.seat: player.name for player in seating.players if player.seat in game.names}
    left = tuple(seat for seat in chain.seats if _presence(game, seat) is Presence.LEFT)
    seats = tuple(seat for seat in chain.seats if seat not in left)
    lives = game.lives | dict.fromkeys(left, 0)
    game = replace(game, names=game.names | renamed, lives=lives, out=game.out + left)
    remaining = replace(chain, seats=seats)
    if len(seats) < MIN_PLAYERS:
        return _finish(game, remaining)
    is_gone = _presence(game, seats[0]) is Presence.GONE
    if game.phase is Phase.TURN and (is_gone or _in_order(game, seats)[0] != chain.seats[0]):
        return _next_turn(game, remaining, now)
    return replace(game, chain=remaining)


def _next_turn(game: Contest, chain: Chain, now: float) -> Contest:
    chain = replace(chain, seats=_in_order(game, chain.seats), clock=None, asked=None)
    is_stuck = game.losses_in_a_row >= min(MAX_LOSSES_IN_A_ROW, len(chain.seats))
    if is_stuck or not chain.has_legal_word:
        game, chain = replace(game, losses_in_a_row=0), _with_fresh_word(chain, _random(game))
    if not chain.has_legal_word:
        return _finish(game, chain)
    if _presence(game, chain.seats[0]) is Presence.GONE:
        return _lose_life(game, chain, Ending.LEFT, now)
    return _enter(game, Phase.TURN, step(chain, TurnBegan(), now))


def _in_order(game: Contest, seats: tuple[int, ...]) -> tuple[int, ...]:
    """Pass over those who are reconnecting, unless that would leave someone playing alone."""
    presences = [_presence(game, seat) for seat in seats]
    if presences.count(Presence.HERE) < MIN_PLAYERS:
        return seats
    first = next(place for place, each in enumerate(presences) if each is not Presence.AWAY)
    return seats[first:] + seats[:first]


def _with_fresh_word(chain: Chain, random: Random) -> Chain:
    """The computer breaks the chain with a word that can be answered, if it finds one."""
    words = chain.words
    unused = [word for word in words.ranked if word in words.familiar and word not in chain.used]
    tried = random.sample(unused, min(len(unused), _FRESH_WORDS_TRIED))
    chains = [replace(chain, moves=(*chain.moves, Move(word, Source.COMPUTER))) for word in tried]
    playable = (each for each in chains if each.has_legal_word)
    return max(
        playable, key=lambda each: min(len(each.legal_words), _ENOUGH_ANSWERS), default=chain
    )


def _lose_life(game: Contest, chain: Chain, ending: Ending, now: float) -> Contest:
    seat, *others = chain.seats
    word = chain.remark.word if chain.remark and chain.remark.miss.ending is ending else ""
    loss = Loss(seat, ending, chain.letter, word, review(chain).could_have_said[:3])
    lives = game.lives[seat] - 1
    game = replace(
        game,
        lives=game.lives | {seat: lives},
        losses=(*game.losses, loss),
        losses_in_a_row=game.losses_in_a_row + (ending is not Ending.LEFT),
        out=game.out if lives else (*game.out, seat),
    )
    chain = replace(chain, seats=(*others, seat) if lives else tuple(others))
    game = _finish(game, chain) if len(chain.seats) < MIN_PLAYERS else _pause(game, chain, now)
    return replace(game, is_just_lost=True)


def _pause(game: Contest, chain: Chain, now: float) -> Contest:
    return replace(_enter(game, Phase.PAUSE, _at_rest(chain)), pause_ends_at=now + PAUSE_SECONDS)


def _finish(game: Contest, chain: Chain) -> Contest:
    """Several are still standing only if the list has run out. Their lives then rank them."""
    ranks = {
        seat: 1 + sum(game.lives[other] > game.lives[seat] for other in chain.seats)
        for seat in chain.seats
    }
    ranks |= {seat: rank for rank, seat in enumerate(reversed(game.out), len(ranks) + 1)}
    order = sorted(ranks, key=ranks.__getitem__)
    return replace(
        _enter(game, Phase.FINISHED, _at_rest(chain)),
        standings=tuple(Standing(seat, game.names[seat], ranks[seat]) for seat in order),
        wins=game.wins | {seat: game.wins.get(seat, 0) + 1 for seat in order if ranks[seat] == 1},
    )


def _enter(game: Contest, phase: Phase, chain: Chain) -> Contest:
    game = replace(game, pause_ends_at=None, recognising_since=None, is_just_lost=False)
    return replace(game, phase=phase, chain=chain, turn=game.turn + 1)


def _at_rest(chain: Chain) -> Chain:
    return replace(chain, clock=None, remark=None, asked=None)


def _presence(game: Contest, seat: int) -> Presence:
    player = game.seating.at(seat)
    return player.presence if player else Presence.LEFT


def _random(game: Contest) -> Random:
    return Random(f"{game.seed}:{game.turn}")
