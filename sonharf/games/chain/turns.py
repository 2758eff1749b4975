"""The moves of a game. Each takes a `Chain` and returns the next."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sonharf.games.chain.clock import Clock
from sonharf.games.chain.game import Chain, Move, Phase, Remark, Reply, Source
from sonharf.games.chain.opponent import choose_reply
from sonharf.games.chain.rules import Ending, Miss, Rules, RuleSet
from sonharf.games.chain.two_part import two_part_name
from sonharf.words.alphabet import normalise
from sonharf.words.lists import WordList
from sonharf.words.sounds import Spoken


def begin(words: WordList, rules: Rules, opening: str, *, people: int = 1) -> Chain:
    return Chain(words, rules, (Move(opening, Source.COMPUTER),), seats=tuple(range(people)))


def start_clock(game: Chain, now: float) -> Chain:
    """The computer has finished speaking, and the player can be heard."""
    if game.phase is not Phase.SPEAKING:
        return game
    clock = Clock(now, now + game.turn_seconds)
    return replace(game, clock=clock, remark=None, is_just_out=False)


def type_word(game: Chain, text: str, *, at: float, random: Random) -> Chain:
    """A quick typist need not wait for the computer to finish speaking."""
    typed = normalise(text, game.words.language)
    if not typed or game.phase not in {Phase.SPEAKING, Phase.LISTENING}:
        return game
    game = start_clock(game, at)
    if _is_late(game, at):
        return game
    fits = game.words.typed_as(text) or (typed,)
    legal = [word for word in fits if not game.fault_in(word)]
    if len(legal) == 1 or typed in legal:
        return _extended(game, legal[0], Source.TYPED, at, at, random)
    miss = game.fault_in(fits[0]) if not legal else None
    word = game.played_as(fits[0]) if miss else typed
    if miss is Miss.REPEATED and word not in (fits[0], *game.words.parts_of(fits[0])):
        miss = Miss.SOUNDS_ALIKE  # a typist may well take Erin and Aaron for two names
    return _missed(game, Remark(miss or Miss.AMBIGUOUS, word, at, Source.TYPED))


def say_words(
    game: Chain, said: Sequence[Spoken], *, began_at: float, now: float, random: Random
) -> Chain:
    """Judge one breath by when it began, not by when it was recognised.

    Unless it is a two-part name, Relaxed rules take its first legal word, and Classic its first.
    """
    if game.phase is not Phase.LISTENING or _is_late(game, began_at) or not said:
        return game
    on_screen = game.words.sounding_like(game.word)
    for part in game.words.parts_of(game.word):
        on_screen += game.words.sounding_like(part)
    attempts = [spoken for spoken in said if spoken.word not in on_screen]
    if not attempts:
        return think_aloud(game, game.word, now)
    if name := two_part_name(game, attempts):
        return _extended(game, name, Source.VOICE, began_at, now, random)
    if game.rules.rule_set is RuleSet.CLASSIC:
        attempts = attempts[:1]
    for spoken in attempts:
        for spelling in game.words.heard_as(spoken.word):
            if not game.fault_in(spelling):
                return _extended(game, spelling, Source.VOICE, began_at, now, random)
    first = attempts[0]
    word = game.played_as((game.words.heard_as(first.word) or [first.word])[0])
    remark = Remark(game.fault_in(word) or Miss.NOT_LISTED, word, now, Source.VOICE, first.certain)
    missed = _missed(game, remark)
    return missed if first.certain else _second_chance(missed, now)


def doubt(game: Chain, guess: str, *, began_at: float, now: float) -> Chain:
    """The machine is unsure: the player says it again, and has the time to."""
    if game.phase is not Phase.LISTENING or _is_late(game, began_at):
        return game
    return _second_chance(replace(game, remark=Remark(Miss.UNSURE, guess, now, Source.VOICE)), now)


def think_aloud(game: Chain, words: str, now: float) -> Chain:
    if game.phase is not Phase.LISTENING:
        return game
    return replace(game, remark=Remark(Miss.THINKING_ALOUD, words, now, Source.VOICE))


def advance(game: Chain, now: float) -> Chain:
    """Apply what is overdue: the computer's reply, or the end of the turn."""
    if game.reply and now >= game.reply.at:
        if game.reply.word is None:
            ending = Ending.COMPUTER_FORGOT if game.legal_words else Ending.NO_WORD_LEFT
            return _ended(game, ending, winner=game.seats[0])
        game = replace(
            game, moves=(*game.moves, Move(game.reply.word, Source.COMPUTER)), reply=None
        )
        return game if game.legal_words else _ended(game, Ending.NO_WORD_LEFT)
    if _is_late(game, now):
        return _knocked_out(game, Ending.OUT_OF_TIME)
    return game


def leave(game: Chain) -> Chain:
    """A win stands, even if the computer was still pretending to think."""
    if game.reply and game.reply.word is None:
        return advance(game, game.reply.at)
    return game if game.ending else _ended(game, Ending.LEFT)


def _is_late(game: Chain, at: float) -> bool:
    return game.clock is not None and at > game.clock.expires_at


def _extended(
    game: Chain, word: str, source: Source, began_at: float, now: float, random: Random
) -> Chain:
    seat, *others = game.seats
    move = Move(word, source, game.clock.used(began_at) if game.clock else 0.0, seat)
    game = replace(game, moves=(*game.moves, move), seats=(*others, seat), clock=None, remark=None)
    if game.is_party:
        return game if game.legal_words else _ended(game, Ending.NO_WORD_LEFT, winner=seat)
    forgets = random.random() < game.rules.forget_chance
    reply = None if forgets else choose_reply(game, random)
    return replace(game, reply=Reply(reply, now + random.uniform(*game.rules.think_seconds)))


def _missed(game: Chain, remark: Remark) -> Chain:
    game = replace(game, remark=remark)
    if remark.is_certain and game.rules.rule_set is RuleSet.CLASSIC and remark.miss.ending:
        return _knocked_out(game, remark.miss.ending)
    return game


def _second_chance(game: Chain, now: float) -> Chain:
    return replace(game, clock=game.clock and game.clock.with_second_chance(now))


def _knocked_out(game: Chain, ending: Ending) -> Chain:
    if not game.is_party:
        return _ended(game, ending)
    seat, *others = game.seats
    out = (*game.out, (seat, ending))
    game = replace(game, seats=tuple(others), out=out, is_just_out=True, clock=None)
    return _ended(game, ending, winner=others[0]) if len(others) == 1 else game


def _ended(game: Chain, ending: Ending, winner: int | None = None) -> Chain:
    return replace(game, ending=ending, winner=winner, clock=None, reply=None)
