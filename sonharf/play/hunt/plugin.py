"""Kelime Avı's rules, with the word lists, in the shape that a room takes."""

from collections.abc import Callable
from functools import cached_property

from sonharf.games.hunt import actions, flow, view
from sonharf.games.hunt.lexicon import HuntLexicon
from sonharf.games.hunt.state import MAX_PLAYERS, Hunt
from sonharf.words.dictionary import blocked_words, familiar_words
from sonharf.words.everyday import everyday_words
from sonharf.words.lists import common_words
from sonharf.words.non_headwords import proper_nouns


class HuntGame:
    name = "hunt"
    state_type = Hunt
    max_players = MAX_PLAYERS
    is_supervised = False

    end = staticmethod(flow.end)
    on_presence = staticmethod(flow.on_presence)
    status = staticmethod(flow.status)
    view_for = staticmethod(view.view_for)

    def __init__(self, make_lexicon: Callable[[], HuntLexicon]) -> None:
        self._make_lexicon = make_lexicon

    @cached_property
    def _lexicon(self) -> HuntLexicon:
        """Built for the first room, so that a server starts without it."""
        return self._make_lexicon()

    def new(self, seed: str) -> Hunt:
        return Hunt(seed)

    def apply(self, state: Hunt, seat: int, turn: int, action: actions.Action, now: float) -> Hunt:
        return actions.apply(state, seat, turn, action, now, self._lexicon)

    def advance(self, state: Hunt, now: float) -> Hunt:
        return flow.advance(state, now, self._lexicon)


def turkish_lexicon(match_distance: float) -> HuntLexicon:
    return HuntLexicon(
        dictionary=everyday_words(),
        proper_nouns=proper_nouns(),
        common=common_words(),
        familiar=familiar_words(),
        blocked=blocked_words(),
        match_distance=match_distance,
    )
