"""Games to test with."""

from dataclasses import replace

from sonharf.games.chain import turns
from sonharf.games.chain.events import Said, TimePassed, TurnBegan, Typed, Unclear
from sonharf.games.chain.rules import Difficulty, Opponent, Rules, RuleSet
from sonharf.games.chain.step import step
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from sonharf.words.sounds import Spoken

NAMES = word_list(Language.TURKISH)
HARD = Opponent(Difficulty.HARD, 0, (0.5, 2), word_points=1, win_points=5)


def turn_after(word, words=NAMES, *, classic=False, people=1, forget_chance=0, **rules):
    """The player's turn, which began at 0 and ends at 8."""
    opponent = replace(HARD, forget_chance=forget_chance) if people == 1 else None
    rules = Rules(RuleSet.CLASSIC if classic else RuleSet.RELAXED, 8, opponent, **rules)
    return step(turns.begin(words, rules, word, seats=range(people)), TurnBegan(), 0)


def typed(game, text, at=1.0):
    return step(game, Typed(text, at), at)


def said(game, *words, certain=True, began_at=1.0, now=2.0):
    spoken = tuple(Spoken(word, certain) for word in words)
    return step(game, Said(began_at, now, spoken), now)


def unclear(game, guess, *, began_at=1.0, now=2.0, ask=False):
    return step(game, Unclear(began_at, now, guess, ask), now)


def begun(game, now):
    return step(game, TurnBegan(), now)


def later(game, now):
    return step(game, TimePassed(now), now)
