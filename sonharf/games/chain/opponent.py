"""Which word the computer says."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from math import ceil
from random import Random
from weakref import WeakKeyDictionary

from sonharf.draw import drawn
from sonharf.games.chain.game import Chain, letter_after
from sonharf.games.chain.rules import Difficulty
from sonharf.words.lists import WordList

_BEST_KNOWN = 20  # of the unfamiliar words, it draws on the first few alone
_EASY_START = 10
# With every word in mind, Usta would lay the same few traps in every game.
_SHARE_IN_MIND = 1 / 3
# From this answer on, the daily chain's replies are as hard as Usta's.
DAILY_HARDEST_FROM = 20

# Worked out once for each list. The keys are weak, so that no player's own list is kept.
_OPENINGS: WeakKeyDictionary[WordList, list[str]] = WeakKeyDictionary()
_ANSWERS: WeakKeyDictionary[WordList, dict[str, tuple[str, int]]] = WeakKeyDictionary()


def opening_word(words: WordList, random: Random) -> str:
    """A familiar word that leaves the player a good choice, where the list has one."""
    return random.choice(_openings(words))


def daily_opening(words: WordList, day: int) -> str:
    return drawn(_openings(words), "opening", day)[0]


def choose_reply(game: Chain, difficulty: Difficulty, random: Random) -> str | None:
    """None only when no word that it may say is left. A daily chain does not use `random`."""
    words, rules = game.words, game.rules
    left = _replies(game, words.familiar_with(game.letter))
    if not any(left.values()):
        left = _replies(game, words.starting_with(game.letter))
    if not left:
        return None
    choices = _best_known([word for word in left if left[word]] or list(left), words)
    if rules.day is not None:
        easiest_first = sorted(_in_mind(choices, rules.day), key=lambda word: -left[word])
        hardness = min(1, len(game.answers) / DAILY_HARDEST_FROM)
        return easiest_first[round(hardness * (len(easiest_first) - 1))]
    if difficulty is Difficulty.USTA:
        return min(_in_mind(choices, rules.seed), key=left.__getitem__)
    return random.choice(choices)


def _replies(game: Chain, words: Iterable[str]) -> dict[str, int]:
    """Those of the words that the computer may say, as `_familiar_left` counts them."""
    used, unsaid = game.used, game.words.unsaid
    sayable = (word for word in words if word not in used and word not in unsaid)
    return _familiar_left(game.words, used, sayable)


def _openings(words: WordList) -> list[str]:
    if words not in _OPENINGS:
        familiar = [word for word in words.ranked if word in words.familiar]
        left = _familiar_left(words, frozenset(), familiar)
        enough = min(_EASY_START, max(left.values()), max(1, len(familiar) // 100))
        _OPENINGS[words] = [word for word in familiar if left[word] >= enough]
    return _OPENINGS[words]


def _in_mind(choices: Sequence[str], seed: int) -> list[str]:
    return drawn(choices, "reply", seed)[: ceil(len(choices) * _SHARE_IN_MIND)]


def _best_known(choices: Sequence[str], words: WordList) -> Sequence[str]:
    return [word for word in choices if word in words.familiar] or choices[:_BEST_KNOWN]


def _familiar_left(words: WordList, used: Set[str], choices: Iterable[str]) -> dict[str, int]:
    """For each choice, how many familiar answers to it there would be."""
    spent = Counter(word[0] for word in used if word in words.familiar)
    known, left = _ANSWERS.setdefault(words, {}), {}
    for word in choices:
        letter, count = known.get(word) or known.setdefault(word, _familiar_answers(word, words))
        left[word] = count - spent.get(letter, 0)
    return left


def _familiar_answers(word: str, words: WordList) -> tuple[str, int]:
    """The letter after a word, and how many other familiar words start with it."""
    letter = letter_after(word, words)
    own = sum(twin[0] == letter for twin in words.spellings_of(word) if twin in words.familiar)
    return letter, len(words.familiar_with(letter)) - own
