"""Son Harf played by a simulated person, who knows some names and never slips."""

from random import Random

from sonharf.games.chain import turns
from sonharf.games.chain.game import Chain
from sonharf.games.chain.opponent import opening_word
from sonharf.games.chain.rules import Difficulty, RuleSet
from sonharf.play.chain.setup import rules_for
from sonharf.settings import ChainSettings
from sonharf.words.lists import WordList

_FAMILIAR_WEIGHT = 20


def vocabulary(words: WordList, size: int, random: Random) -> frozenset[str]:
    """A familiar word is far likelier to be known than another."""

    def draw(word: str) -> float:
        return random.expovariate(_FAMILIAR_WEIGHT if word in words.familiar else 1)

    return frozenset(sorted(words.ranked, key=draw)[:size])


def play(words: WordList, difficulty: Difficulty, known: frozenset[str], random: Random) -> Chain:
    rules = rules_for(difficulty, RuleSet.RELAXED, ChainSettings())
    game, now = turns.begin(words, rules, opening_word(words, random)), 0.0
    while not game.ending:
        game = turns.start_clock(game, now)
        if answers := [word for word in game.legal_words if word in known]:
            at = now + random.uniform(1, rules.turn_seconds)
            game = turns.type_word(game, random.choice(answers), at=at, random=random)
        now += 60
        game = turns.advance(game, now)
    return game
