"""Games to test with."""

from dataclasses import replace
from random import Random

from sonharf.games.chain import turns
from sonharf.games.chain.rules import Difficulty, Rules, RuleSet
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from sonharf.words.sounds import Spoken

NAMES = word_list(Language.TURKISH)
RULES = Rules(RuleSet.RELAXED, Difficulty.HARD, 0, 8, (0.5, 2), word_points=1, win_points=5)


def turn_after(word, words=NAMES, *, classic=False, people=1, **rules):
    """The player's turn, which began at 0 and ends at 8."""
    rules = replace(RULES, rule_set=RuleSet.CLASSIC if classic else RuleSet.RELAXED, **rules)
    return turns.start_clock(turns.begin(words, rules, word, people=people), 0)


def typed(game, text, at=1.0):
    return turns.type_word(game, text, at=at, random=Random(0))


def said(game, *words, certain=True, began_at=1.0, now=2.0):
    spoken = [Spoken(word, certain) for word in words]
    return turns.say_words(game, spoken, began_at=began_at, now=now, random=Random(0))
