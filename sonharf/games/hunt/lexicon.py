"""Which listed word a player meant.

A slip is forgiven here, once, when the word is handed in. From then on the game compares listed
words exactly, which is why two different listed words can never match.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from random import Random

from sonharf.games.hunt.refusals import Reason, RefusedError
from sonharf.games.hunt.room import Reading
from sonharf.words.alphabet import alphabetical, normalise
from sonharf.words.distance import nearest

SECRET_LENGTHS = range(4, 11)
MAX_WORD_LENGTH = 40
_MAX_CHOICES = 6
_SUGGESTIONS = 3


class Lexicon:
    def __init__(
        self,
        *,
        dictionary: Iterable[str],
        proper_nouns: Iterable[str],
        familiar: Iterable[str],
        match_distance: float,
    ) -> None:
        dictionary = frozenset(dictionary)
        self._listed = dictionary.union(proper_nouns)
        self._sorted = sorted(self._listed)
        self._secrets = sorted(filter(_could_be_secret, dictionary))
        self._familiar = sorted(filter(_could_be_secret, dictionary.intersection(familiar)))
        self._match_distance = match_distance

    def suggest(self, random: Random, *, avoiding: Collection[str | None]) -> tuple[str, ...]:
        fresh = [word for word in self._familiar if word not in avoiding] or self._familiar
        return tuple(random.sample(fresh, min(_SUGGESTIONS, len(fresh))))

    def read_secret(self, text: str) -> str:
        """The ebe's word. It cannot be changed later, so a slip is asked about, not mended."""
        typed = _tidy(text)
        if len(typed) not in SECRET_LENGTHS:
            raise RefusedError(Reason.SECRET_LENGTH)
        if typed in _starting_with(typed, self._secrets):
            return typed
        same_but_plain = nearest(typed, self._secrets, 0)
        if len(same_but_plain) == 1 and typed not in self._listed:
            return same_but_plain[0]
        choices = same_but_plain or nearest(typed, self._secrets, self._match_distance)
        raise RefusedError(Reason.UNLISTED, _offered(choices))

    def read(self, text: str, *, prefix: str, revealed: Collection[str]) -> Reading:
        """A masum's word or an ebe's guess. It never depends on the secret."""
        typed = _tidy(text)
        if prefix.startswith(typed):
            raise RefusedError(Reason.TOO_SHORT)
        fitting = [word for word in _starting_with(prefix, self._sorted) if word != prefix]
        if typed not in self._listed:
            meant = nearest(typed, fitting, self._match_distance)
        elif typed.startswith(prefix):
            meant = [typed]
        else:  # "cam" is a word of its own, but after Ç the player may well mean "çam"
            choices = (word for word in nearest(typed, fitting, 0) if word not in revealed)
            raise RefusedError(Reason.WRONG_START, _offered(choices))
        if not meant:
            raise RefusedError(Reason.UNLISTED if typed.startswith(prefix) else Reason.WRONG_START)
        fresh = [word for word in meant if word not in revealed]
        if not fresh:
            raise RefusedError(Reason.ALREADY_REVEALED)
        if len(fresh) > 1:
            raise RefusedError(Reason.WHICH_WORD, _offered(fresh))
        return Reading(typed, fresh[0])


def _could_be_secret(word: str) -> bool:
    return len(word) in SECRET_LENGTHS and word.isalpha()


def _tidy(text: str) -> str:
    if len(text) > MAX_WORD_LENGTH:
        raise RefusedError(Reason.TOO_LONG)
    if not (typed := normalise(text)):
        raise RefusedError(Reason.EMPTY)
    return typed


def _starting_with(prefix: str, words: Sequence[str]) -> Sequence[str]:
    return words[bisect_left(words, prefix) : bisect_left(words, prefix + "\uffff")]


def _offered(words: Iterable[str]) -> list[str]:
    return sorted(words, key=alphabetical)[:_MAX_CHOICES]
