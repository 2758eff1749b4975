"""How far a typed word is from the word that was meant, with common slips made cheap."""

from collections.abc import Sequence
from itertools import combinations

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sonharf.words.alphabet import plain

NEIGHBOURING_KEY = 0.4
SOUND_ALIKE = 0.4
SWAP = 0.5
OTHER_EDIT = 1.0

_SHORT_WORD = 4
_TURKISH_Q = ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç")
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUND_ALIKES = (
    "bp",
    "cç",
    "dt",
    "gğk",
    "ğy",
    "fv",
    "sz",
    "sş",
    "cj",
    "jş",
    "mn",
    "oö",
    "uü",
    "ıi",
)


def distance(typed: str, meant: str) -> float:
    """The cost of the cheapest slips that turn `meant` into `typed`. Both are normalised.

    A Turkish letter typed plain costs nothing, so the order of the arguments matters.
    """
    costs = [[column * OTHER_EDIT for column in range(len(meant) + 1)]]
    for row, key in enumerate(typed, start=1):
        above, line = costs[-1], [row * OTHER_EDIT]
        for column, letter in enumerate(meant, start=1):
            cost = min(
                above[column] + OTHER_EDIT,
                line[-1] + OTHER_EDIT,
                above[column - 1] + _substitution(key, letter),
            )
            if (
                min(row, column) > 1
                and _stands_for(key, meant[column - 2])
                and _stands_for(typed[row - 2], letter)
            ):
                cost = min(cost, costs[-2][column - 2] + SWAP)
            line.append(cost)
        costs.append(line)
    return round(costs[-1][-1], 6)  # so that three slips of 0.4 compare equal to 1.2


def nearest(typed: str, words: Sequence[str], limit: float) -> list[str]:
    """Those of `words` that share the least distance from `typed`, if it is within `limit`."""
    if not words:
        return []
    # RapidFuzz cannot weigh edits by letter, so it only narrows the candidates, which is fast.
    most_edits = int(limit / min(NEIGHBOURING_KEY, SOUND_ALIKE) + 1e-6)
    plain_words = plain("\n".join(words)).split("\n")
    close = process.extract(
        plain(typed), plain_words, scorer=OSA.distance, score_cutoff=most_edits, limit=None
    )
    distances = {words[index]: distance(typed, words[index]) for _, _, index in close}
    least = min([limit, *distances.values()])
    return [word for word, cost in distances.items() if cost == least]


def likely_meant(typed: str, words: Sequence[str]) -> str:
    """The first of `words` that is fewest edits away, or "" if none is close enough to guess."""
    most_edits = 1 if len(typed) <= _SHORT_WORD else 2
    found = process.extractOne(
        typed, words, scorer=OSA.distance, processor=plain, score_cutoff=most_edits
    )
    return found[0] if found else ""


def _stands_for(key: str, letter: str) -> bool:
    # A capital I from a keyboard without İ reaches us as ı.
    return key in (letter, plain(letter)) or (key, letter) == ("ı", "i")


def _substitution(key: str, letter: str) -> float:
    if _stands_for(key, letter):
        return 0.0
    pairs = {frozenset((key, letter)), frozenset((key, plain(letter)))}
    if pairs & _NEIGHBOURS:
        return NEIGHBOURING_KEY
    return SOUND_ALIKE if pairs & _ALIKE else OTHER_EDIT


def _neighbours(rows: Sequence[str]) -> set[frozenset[str]]:
    """Keys that touch, where each row lies half a key to the right of the one above."""
    places = {key: (x + y / 2, y) for y, row in enumerate(rows) for x, key in enumerate(row)}
    return {
        frozenset((one, other))
        for (one, (x1, y1)), (other, (x2, y2)) in combinations(places.items(), 2)
        if abs(x1 - x2) <= 1 and abs(y1 - y2) <= 1
    }


_NEIGHBOURS = _neighbours(_TURKISH_Q) | _neighbours(_QWERTY)
_ALIKE = {frozenset(pair) for group in _SOUND_ALIKES for pair in combinations(group, 2)}
