"""Help for a player who is stuck: the easiest answers, a hint, and the word behind a typo."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sonharf.games.chain.game import Chain
from sonharf.words.alphabet import plain
from sonharf.words.distance import distance

_SHORTEST_SLIP = 3  # any two letters are one letter away from some word


def easiest_answers(game: Chain) -> list[str]:
    """The legal words that the computer may show, the best known first."""
    words = game.words
    sayable = [word for word in game.legal_words if word not in words.unsaid]
    return sorted(sayable, key=lambda word: (word not in words.familiar, word in words.doubtful))


def hint(game: Chain) -> str:
    """All that a hint may reveal: an easy answer without its last letter. Empty if there is none.

    Its first letter is on the screen already, so a word of two letters is the last resort.
    """
    answers = easiest_answers(game)
    if longer := next((word for word in answers if len(word) > 2), None):
        return game.words.shown(longer)[:-1].rstrip()
    return game.words.shown(answers[0]) if answers else ""


def word_behind_slip(game: Chain, typed: str) -> str | None:
    """The legal word that is one wrong, missing, extra or swapped letter away from a typed one.

    Of several, a familiar one wins, and then the likeliest slip.
    """
    if len(typed) < _SHORTEST_SLIP:
        return None
    answers = easiest_answers(game)
    close = process.extract(
        typed, answers, scorer=OSA.distance, processor=plain, score_cutoff=1, limit=None
    )
    return min(
        (word for word, _, _ in close),
        key=lambda word: (word not in game.words.familiar, distance(typed, word)),
        default=None,
    )
