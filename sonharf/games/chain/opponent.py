"""Which word the computer says."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from random import Random

from sonharf.games.chain.game import Chain, letter_after
from sonharf.games.chain.rules import Difficulty
from sonharf.words.lists import WordList

_BEST_KNOWN = 20  # of the unfamiliar words, it draws on the first few alone
_EASY_START = 10


def opening_word(words: WordList, random: Random) -> str:
    """A familiar word that leaves the player a good choice, where the list has one."""
    familiar = [word for word in words.ranked if word in words.familiar]
    left = _familiar_left(words, frozenset(), familiar)
    enough = min(_EASY_START, max(left.values()), max(1, len(familiar) // 100))
    return random.choice([word for word in familiar if left[word] >= enough])


def choose_reply(game: Chain, random: Random) -> str | None:
    """None only when no word that it may say is left."""
    words = game.words
    sayable = [word for word in game.legal_words if word not in words.unsaid]
    left = _familiar_left(words, game.used, sayable)
    choices = _best_known([word for word in sayable if left[word]] or sayable, words)
    if choices and game.rules.difficulty is Difficulty.USTA:
        fewest = min(left[word] for word in choices)
        choices = [word for word in choices if left[word] == fewest]
    return random.choice(choices) if choices else None


def _best_known(choices: Sequence[str], words: WordList) -> Sequence[str]:
    return [word for word in choices if word in words.familiar] or choices[:_BEST_KNOWN]


def _familiar_left(words: WordList, used: Set[str], choices: Iterable[str]) -> dict[str, int]:
    """For each choice, how many familiar answers to it there would be."""
    spent = Counter(word[0] for word in used if word in words.familiar)
    left = {}
    for word in choices:
        letter = letter_after(word, words)
        twins = [twin for twin in words.spellings_of(word) if twin in words.familiar]
        own = sum(twin[0] == letter for twin in twins)
        left[word] = len(words.familiar_with(letter)) - spent[letter] - own
    return left
