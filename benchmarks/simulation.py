"""Son Harf played by a simulated person, who knows some names and never slips."""

from dataclasses import replace
from math import sqrt
from random import Random

from sonharf.games.chain import turns
from sonharf.games.chain.events import TimePassed, TurnBegan, Typed
from sonharf.games.chain.game import Chain
from sonharf.games.chain.opponent import daily_opening, opening_word
from sonharf.games.chain.rules import Difficulty, RuleSet
from sonharf.games.chain.step import step
from sonharf.play.chain.setup import daily_rules, rules_for
from sonharf.settings import ChainSettings
from sonharf.words.lists import WordList

_FAMILIAR_WEIGHT = 20
_REACTION_SECONDS = 0.8
_RECALL_SECONDS = 3.0  # the mean time to think of an answer, for someone who knows just one
_WORD_SECONDS = 1.0  # for either side to say a word


def vocabulary(words: WordList, size: int, random: Random) -> frozenset[str]:
    """A familiar word is far likelier to be known than another."""

    def draw(word: str) -> float:
        return random.expovariate(_FAMILIAR_WEIGHT if word in words.familiar else 1)

    return frozenset(sorted(words.ranked, key=draw)[:size])


def play(words: WordList, difficulty: Difficulty, known: frozenset[str], random: Random) -> Chain:
    rules = rules_for(difficulty, RuleSet.RELAXED, ChainSettings())
    rules = replace(rules, seed=random.getrandbits(32))
    game, now = turns.begin(words, rules, opening_word(words, random)), 0.0
    while not game.ending:
        game = step(game, TurnBegan(), now)
        if answers := [word for word in game.legal_words if word in known]:
            at = now + random.uniform(1, rules.turn_seconds)
            game = step(game, Typed(random.choice(answers), at), at)
        now += 60
        game = step(game, TimePassed(now), now)
    return game


def play_daily_chain(
    words: WordList, day: int, known: frozenset[str], random: Random
) -> tuple[Chain, float]:
    """Return the game and its length in seconds. Knowing more answers finds one sooner."""
    game = turns.begin(words, daily_rules(day, ChainSettings()), daily_opening(words, day))
    now = 0.0
    while not game.ending:
        now += _WORD_SECONDS
        game = step(game, TurnBegan(), now)
        too_late = now + game.turn_seconds + 0.01
        if answers := [word for word in game.legal_words if word in known]:
            recall = random.expovariate(sqrt(len(answers)) / _RECALL_SECONDS)
            now += _REACTION_SECONDS + recall
            game = step(game, Typed(random.choice(answers), now), now)
        now = game.reply.at + _WORD_SECONDS if game.reply else too_late
        game = step(game, TimePassed(now), now)
    return game, now
