"""Son Harf played by a simulated person. The model is a guess; no people were measured for it.

The person knows a random set of names. In a turn, the legal ones come to mind one by one, each
after a random time, and sooner if they know more. If none comes in time, they lose.
"""

from collections.abc import Set
from dataclasses import dataclass, replace
from math import inf, sqrt
from random import Random

from sonharf.games.chain import turns
from sonharf.games.chain.events import TimePassed, TurnBegan, Typed
from sonharf.games.chain.game import Chain, letter_after
from sonharf.games.chain.opponent import daily_opening, opening_word
from sonharf.games.chain.rivals import letters_answered, stock_of
from sonharf.games.chain.rules import Difficulty, Rival, RuleSet
from sonharf.games.chain.step import step
from sonharf.play.chain.setup import daily_rules, rules_for
from sonharf.settings import ChainSettings
from sonharf.words.lists import WordList

_FAMILIAR_WEIGHT = 20
_REACTION_SECONDS = 0.8
_RECALL_SECONDS = 3.0  # the mean time to think of an answer, for someone who knows just one
_WORD_SECONDS = 1.0  # for either side to say a word
_SAFE_SHARE = 0.75  # of a turn; after that, someone who steers takes what they have


@dataclass(frozen=True)
class Person:
    known: Set[str]
    steers: bool = False  # looks for a name that ends on the letter that the rival is lowest on

    def answer(self, game: Chain, random: Random) -> tuple[float, str] | None:
        """The seconds that it took, and the word."""
        legal = [word for word in game.legal_words if word in self.known]
        rate = 1 / (_RECALL_SECONDS * sqrt(len(legal) or 1))
        ideas = sorted((_REACTION_SECONDS + random.expovariate(rate), word) for word in legal)
        patience = _SAFE_SHARE * game.turn_seconds
        in_time = [idea for idea in ideas if idea[0] <= patience]
        if not (self.steers and in_time and (rival := game.rules.rival)):
            return ideas[0] if ideas else None
        # Like the screen, they know only the letters that the rival has had to answer.
        left = {letter: stock_of(rival, game, letter).left for letter in letters_answered(game)}
        at, word = min(in_time, key=lambda idea: left.get(letter_after(idea[1], game.words), inf))
        is_best = left.get(letter_after(word, game.words), inf) == min(left.values(), default=inf)
        return at if is_best else patience, word


@dataclass(frozen=True)
class PlayedGame:
    game: Chain
    seconds: float


def vocabulary(words: WordList, size: int, random: Random) -> frozenset[str]:
    """A familiar word is far likelier to be known than another."""

    def draw(word: str) -> float:
        return random.expovariate(_FAMILIAR_WEIGHT if word in words.familiar else 1)

    return frozenset(sorted(words.ranked, key=draw)[:size])


def play(
    words: WordList, difficulty: Difficulty | Rival, person: Person, random: Random
) -> PlayedGame:
    rules = rules_for(difficulty, RuleSet.RELAXED, ChainSettings())
    rules = replace(rules, seed=random.getrandbits(32))
    return _play_out(turns.begin(words, rules, opening_word(words, random)), person, random)


def play_daily_chain(words: WordList, day: int, person: Person, random: Random) -> PlayedGame:
    game = turns.begin(words, daily_rules(day, ChainSettings()), daily_opening(words, day))
    return _play_out(game, person, random)


def _play_out(game: Chain, person: Person, random: Random) -> PlayedGame:
    now = 0.0
    while not game.ending:
        now += _WORD_SECONDS
        game = step(game, TurnBegan(), now)
        too_late = now + game.turn_seconds + 0.01
        if answer := person.answer(game, random):
            seconds, word = answer
            game = step(game, Typed(word, now + seconds), now + seconds)
        now = game.reply.at + _WORD_SECONDS if game.reply else too_late
        game = step(game, TimePassed(now), now)
    return PlayedGame(game, now)
