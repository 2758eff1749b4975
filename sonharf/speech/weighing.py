"""From the search's scores to a verdict. All scores are natural logarithms."""

from collections.abc import Mapping, Sequence

from sonharf.games.chain.turns import Spoken
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.search import FreeWord


def letter_prior(question: Question, letters: str) -> float:
    return 2.0 if letters[0] == question.letter else 0.0


def weigh(found: Mapping[str, float], free: Sequence[FreeWord], question: Question) -> Heard:
    best = max(found, key=lambda w: found[w] + 0.4 * len(w) + letter_prior(question, w))
    if found[best] < -6:
        return Heard(Status.UNSURE, best=best)
    return Heard(Status.HEARD, (Spoken(best, found[best] > -2),), best)
