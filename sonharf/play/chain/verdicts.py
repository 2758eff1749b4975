"""From what the recogniser heard to the next state of a game."""

from dataclasses import replace
from random import Random

from sonharf.games.chain import turns
from sonharf.games.chain.game import Chain
from sonharf.speech.heard import Heard, Status
from sonharf.speech.listening import Event, HearingFault

# So soon after the computer's word, a sound may be its echo, or a word without its beginning.
ECHO_SECONDS = 0.3


def after_event(game: Chain, event: Event, *, now: float, random: Random) -> Chain:
    """The wait for a verdict is given back, and a deaf recogniser stops the clock."""
    if not game.clock or event.began_at > game.clock.expires_at:
        return game
    if isinstance(event.result, HearingFault):
        return replace(game, clock=game.clock.paused(min(event.began_at, game.clock.deadline)))
    may_be_echo = event.began_at < game.clock.started_at + ECHO_SECONDS
    if may_be_echo and event.ended_at < game.clock.started_at + ECHO_SECONDS:
        return game
    heard = _harmless(event.result) if may_be_echo else event.result
    if heard.status is not Status.SILENCE:
        game = replace(game, clock=game.clock.resumed(now))
    judged = _judged(game, heard, event.began_at, now, random)
    if not judged.clock:
        return judged
    return replace(judged, clock=judged.clock.refunded(event.ended_at, now))


def _judged(game: Chain, heard: Heard, began_at: float, now: float, random: Random) -> Chain:
    if said := heard.said or ((heard.unlisted,) if heard.unlisted else ()):
        return turns.say_words(game, said, began_at=began_at, now=now, random=random)
    if heard.aside:
        return turns.think_aloud(game, heard.aside, now)
    if heard.status is Status.UNSURE:
        return turns.doubt(game, heard.best or "", began_at=began_at, now=now)
    return game


def _harmless(heard: Heard) -> Heard:
    return replace(
        heard,
        said=tuple(replace(spoken, certain=False) for spoken in heard.said),
        unlisted=heard.unlisted and replace(heard.unlisted, certain=False),
    )
