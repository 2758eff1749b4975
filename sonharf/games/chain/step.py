"""`step(game, event, now)`: the next state of a game. A turn's clock changes only here."""

from dataclasses import replace

from sonharf.games.chain import turns
from sonharf.games.chain.clock import Clock
from sonharf.games.chain.events import (
    Confirmed,
    Delayed,
    Event,
    GaveUp,
    Left,
    Paused,
    Resumed,
    Said,
    Sound,
    ThoughtAloud,
    TimePassed,
    TurnBegan,
    Typed,
    Unclear,
    WasOffline,
)
from sonharf.games.chain.game import Chain, Phase
from sonharf.games.chain.lives import end, lose_life
from sonharf.games.chain.restart import is_stuck, restarted
from sonharf.games.chain.rules import Ending, Miss


def step(game: Chain, event: Event, now: float) -> Chain:
    """Return the game after `event`. An answer is judged by when it was given, not by `now`."""
    match event:
        case Left():
            return turns.leave(game)
        case TimePassed() if game.reply and now >= game.reply.at:
            return turns.play_reply(game)
        case TurnBegan() if game.phase is Phase.SPEAKING:
            return _started(game, now)
        case Typed() if game.phase is Phase.SPEAKING and not game.new_loss:
            return _typed_early(game, event, now)
    return _in_turn(game, game.clock, event, now) if game.clock else game


def _in_turn(game: Chain, clock: Clock, event: Event, now: float) -> Chain:
    match event:
        case Typed(text, at) if at <= clock.expires_at:
            game = _resumed(game, now) if game.asked else game
            seconds = max(clock.used(at), min(event.min_seconds, game.turn_seconds))
            game = turns.type_word(game, text, at=at, seconds=seconds)
            return step(game, Paused(at), now) if game.asked else game
        case Sound(began_at) if began_at <= clock.expires_at:
            return _heard(game, event, clock.used(began_at), now)
        case Confirmed(word, is_right) if game.asked and word == game.asked.word:
            if is_right:
                return turns.accept_asked(game, game.asked, now)
            return _with_second_chance(_resumed(turns.deny_asked(game), now), now)
        case GaveUp():
            return lose_life(game, Ending.GAVE_UP)
        case TimePassed(until) if until > clock.expires_at:
            return lose_life(game, Ending.OUT_OF_TIME)
        case Paused(since):
            return replace(game, clock=clock.paused(min(since, clock.deadline)))
        case Resumed() if not game.asked:
            return _resumed(game, now)
        case Delayed(since):
            return replace(game, clock=clock.refunded(since, now))
        case WasOffline(since) if clock.paused_at is None:
            return replace(game, clock=clock.paused(since).resumed(now))
    return game


def _started(game: Chain, now: float) -> Chain:
    game = replace(game, remark=None, new_loss=None)
    if game.rules.restarts_when_stuck and is_stuck(game):
        game = restarted(game)
        if not game.has_legal_word:
            return end(game, Ending.NO_WORD_LEFT)
    return replace(game, clock=Clock(now, now + game.turn_seconds))


def _typed_early(game: Chain, event: Typed, now: float) -> Chain:
    """A quick typist need not wait for the computer to finish speaking."""
    after = step(_started(game, event.at), event, now)
    return after if event.starts_clock else replace(after, clock=None)


def _heard(game: Chain, sound: Sound, seconds: float, now: float) -> Chain:
    """Judge a sound, and give back the time that its verdict took."""
    before = game
    match sound:
        case Said(words=words):
            game = turns.say_words(_resumed(game, now), words, now=now, seconds=seconds)
        case Unclear(guess=guess, is_worth_asking=is_worth_asking):
            game = game if game.asked else turns.doubt(_resumed(game, now), guess, now)
            game = turns.ask_about(game, guess, seconds) if is_worth_asking else game
        case ThoughtAloud(words=words) if not game.asked:
            game = turns.think_aloud(_resumed(game, now), words, now)
    if _is_new_doubt(before, game):
        game = _with_second_chance(game, now)
    game = step(game, Delayed(sound.ended_at), now)
    return step(game, Paused(now), now) if game.asked else game


def _is_new_doubt(before: Chain, game: Chain) -> bool:
    if game.asked:
        return not before.asked
    remark = game.remark if game.remark != before.remark else None
    return remark is not None and (remark.miss is Miss.UNSURE or not remark.is_certain)


def _resumed(game: Chain, now: float) -> Chain:
    """End a pause of the clock, and close any open question."""
    return replace(game, asked=None, clock=game.clock and game.clock.resumed(now))


def _with_second_chance(game: Chain, now: float) -> Chain:
    return replace(game, clock=game.clock and game.clock.with_second_chance(now))
