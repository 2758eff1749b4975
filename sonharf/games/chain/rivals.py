"""The ladder of rivals. A rival knows a few names for each letter, and loses when it has none left.

Nothing here is left to chance: the same chain always gets the same reply.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import islice, pairwise, zip_longest

from sonharf.draw import drawn
from sonharf.games.chain.game import Chain, Source, letter_after
from sonharf.games.chain.rules import Rival
from sonharf.words.lists import WordList

_USUAL_ENDINGS = 6  # the last letters that a rival favours, for each first letter
_ANSWERS_BETWEEN_COMPLIMENTS = 4

# Tuned with `python -m benchmarks.rivals`.
# In ui/browser/, their names are in texts/shared.json and their faces in chain/heads.js.
RIVALS = (
    Rival(1, 3, 0, 0.0),
    Rival(2, 4, 2, 0.0),
    Rival(3, 5, 4, 0.0),
    Rival(4, 6, 4, 0.0),
    Rival(5, 7, 4, 0.1),
    Rival(6, 7, 6, 0.1, steers_from=12),
    Rival(7, 8, 8, 0.2, steers_from=8),
    Rival(8, 9, 12, 0.3, steers_from=6),
)


class Quip(StrEnum):
    """What a rival says while it thinks."""

    RARE_NAME = "rare_name"
    GOOD_TRAP = "good_trap"
    RUNNING_LOW = "running_low"
    LAST_NAME = "last_name"


@dataclass(frozen=True)
class Stock:
    """How many names a rival knows for a letter, and how many of them it has not said yet."""

    known: int
    left: int


def stock_of(rival: Rival, game: Chain, letter: str) -> Stock:
    known = names_known(rival, game.words, letter)
    return Stock(known, known - letters_answered(game)[letter])


def names_known(rival: Rival, words: WordList, letter: str) -> int:
    return rival.fewest_names + round(rival.extra_names * _ending_shares(words).get(letter, 0))


def letters_answered(game: Chain) -> Counter[str]:
    """How often the computer has replied with each first letter. Its opening is no reply."""
    return Counter(move.word[0] for move in game.moves[1:] if move.source is Source.COMPUTER)


def rival_reply(rival: Rival, game: Chain) -> str | None:
    """None when it has used up its names for the letter.

    It replaces a name that the player has taken from it, so no game is won in a move or two.
    """
    words = game.words
    unused = (name for name in _repertoire(rival, words, game.letter) if name not in game.used)
    names = list(islice(unused, stock_of(rival, game, game.letter).left))
    given = Counter(move.word[0] for move in game.answers)

    def times_given(name: str) -> int:
        return given[letter_after(name, words)]

    def choice_left(name: str) -> float:
        return len(words.familiar_with(letter_after(name, words))) / (1 + times_given(name))

    steers = rival.steers_from is not None and len(game.answers) >= rival.steers_from
    return min(names, key=choice_left if steers else times_given, default=None)


def hesitation(rival: Rival, game: Chain) -> float:
    """How long it thinks, from 0 for the computer's shortest time to 1 for its longest.

    A quip is said within that time, so it never makes a turn longer than any other may be.
    """
    stock = stock_of(rival, game, game.letter)
    return 1.0 if quip_of(rival, game) else 1 - stock.left / stock.known


def quip_of(rival: Rival, game: Chain) -> Quip | None:
    """What it says to the answer that ends the chain, before it replies."""
    left = stock_of(rival, game, game.letter).left
    if left <= 2:
        return Quip.LAST_NAME if left == 1 else Quip.RUNNING_LOW
    endings = [letter_after(move.word, game.words) for move in game.answers[-4:]]
    repeats = [one == other for one, other in pairwise(endings)]
    if repeats[-2:] == [True, True] and repeats[:-2] != [True]:  # the third in a row
        return Quip.GOOD_TRAP
    recent = game.answers[-_ANSWERS_BETWEEN_COMPLIMENTS:]
    *earlier, latest = (_is_rare(move.word, game.words) for move in recent)
    return Quip.RARE_NAME if latest and not any(earlier) else None


def _is_rare(name: str, words: WordList) -> bool:
    """No spelling of it is familiar. A two-part name is rare if either part is."""
    parts = words.parts_of(name) or (name,)
    return any(words.familiar.isdisjoint(words.spellings_of(part)) for part in parts)


@lru_cache(maxsize=8)
def _ending_shares(words: WordList) -> Mapping[str, float]:
    endings = Counter(letter_after(word, words) for word in words.familiar)
    return {letter: count / len(words.familiar) for letter, count in endings.items()}


@lru_cache(maxsize=1024)
def _repertoire(rival: Rival, words: WordList, letter: str) -> tuple[str, ...]:
    """The names for a letter, in the order in which this rival would learn them.

    Familiar names come first: one for each last letter, beginning with the letters that suit its
    hardness, then a second for each, and so on.
    """
    by_ending = defaultdict(list)
    for name in drawn(words.familiar_with(letter), "rival", rival.level):
        if name not in words.doubtful:
            by_ending[letter_after(name, words)].append(name)
    easiest_first = sorted(
        by_ending, key=lambda ending: (-len(words.familiar_with(ending)), ending)
    )
    first = round(rival.hardness * max(0, len(easiest_first) - _USUAL_ENDINGS))
    usual = easiest_first[first : first + _USUAL_ENDINGS]
    suited = dict.fromkeys([*drawn(usual, "ending", rival.level, letter), *easiest_first])
    rounds = zip_longest(*(by_ending[ending] for ending in suited))
    familiar = [name for names in rounds for name in names if name]
    others = (name for name in words.starting_with(letter) if name not in words.unsaid)
    return tuple(dict.fromkeys([*familiar, *others]))
