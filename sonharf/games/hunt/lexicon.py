"""Which listed word a player meant.

A typo is corrected here, once, when the word is submitted. From then on the game compares listed
words exactly, which is why two different listed words can never match.

Spaces do not count: words are looked up by their letters, and returned as the list spells them.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from random import Random

from sonharf.errors import RefusedError
from sonharf.games.hunt.refusals import HuntRefusal
from sonharf.games.hunt.state import TypedWord
from sonharf.words.alphabet import alphabetical, normalise
from sonharf.words.compounds import is_noun_compound
from sonharf.words.distance import nearest
from sonharf.words.inflection import headwords_of
from sonharf.words.screening import is_offensive

SECRET_LENGTHS = range(4, 11)
MAX_WORD_LENGTH = 40
_MAX_CHOICES = 6
_SUGGESTIONS = 3


class HuntLexicon:
    def __init__(
        self,
        *,
        dictionary: Iterable[str],
        proper_nouns: Iterable[str],
        common: Iterable[str],
        familiar: Iterable[str],
        blocked: Iterable[str],
        match_distance: float,
    ) -> None:
        """A slip is only ever taken for a `common` word, and a `blocked` word is never offered."""
        self._dictionary = frozenset(dictionary)
        listed = self._dictionary.union(proper_nouns)
        spaced = (
            word
            for word in sorted(listed)
            if " " in word and _letters(word) not in self._dictionary
        )
        self._spaced = {_letters(word): word for word in spaced}
        self._listed = frozenset(map(_letters, listed))
        self._blocked = frozenset(blocked)
        self._common = self._listed.intersection(map(_letters, common)) - self._blocked
        self._common_nouns = self._common & self._dictionary
        self._sorted = sorted(self._listed)
        self._secrets = sorted(filter(_could_be_secret, self._dictionary))
        self._familiar = sorted(filter(_could_be_secret, self._dictionary.intersection(familiar)))
        self._match_distance = match_distance

    def suggest(self, random: Random, *, avoiding: Collection[str | None]) -> tuple[str, ...]:
        fresh = [word for word in self._familiar if word not in avoiding] or self._familiar
        return tuple(random.sample(fresh, min(_SUGGESTIONS, len(fresh))))

    def read_secret(self, text: str) -> str:
        """The ebe's word. It cannot be changed later, so a slip is asked about, not mended."""
        typed = _tidy(text)
        if not _could_be_secret(typed) or self._spaced.get(typed) in self._dictionary:
            raise RefusedError(HuntRefusal.SECRET_LENGTH)
        if typed in _starting_with(typed, self._secrets):
            return typed
        same_but_plain = nearest(typed, self._secrets, 0)
        if typed in self._listed:
            raise RefusedError(HuntRefusal.PROPER_NOUN, self._offered(same_but_plain))
        if headwords := headwords_of(typed, self._dictionary):
            choices = [*same_but_plain, *filter(_could_be_secret, headwords)]
            raise RefusedError(HuntRefusal.INFLECTED, self._offered(choices))
        if len(same_but_plain) == 1:
            return same_but_plain[0]
        raise RefusedError(HuntRefusal.UNLISTED, self._offered(self._meant(typed, self._secrets)))

    def read(self, text: str, *, prefix: str, revealed: Collection[str]) -> TypedWord:
        """A masum's word or an ebe's guess. It never depends on the secret."""
        written = _tidy(text)
        typed, revealed = _letters(written), set(map(_letters, revealed))
        if prefix.startswith(typed):
            raise RefusedError(HuntRefusal.TOO_SHORT)
        is_compound = typed not in self._listed and is_noun_compound(written, self._common_nouns)
        fitting = [word for word in _starting_with(prefix, self._sorted) if word != prefix]
        if (typed in self._listed or is_compound) and typed.startswith(prefix):
            meant = [typed]
        elif typed in self._listed or headwords_of(typed, self._dictionary):
            raise self._refusal_of_real_word(typed, prefix, set(fitting).difference(revealed))
        else:
            meant = self._meant(typed, fitting)
        if not meant:
            raise RefusedError(
                HuntRefusal.UNLISTED if typed.startswith(prefix) else HuntRefusal.WRONG_START
            )
        fresh = [word for word in meant if word not in revealed]
        if not fresh:
            raise RefusedError(HuntRefusal.ALREADY_REVEALED)
        if len(fresh) > 1:
            raise RefusedError(HuntRefusal.WHICH_WORD, self._offered(fresh))
        return TypedWord(written, written if is_compound else self._spelt(fresh[0]))

    def _meant(self, typed: str, words: Sequence[str]) -> list[str]:
        """What a text that is no word may stand for: a word typed plain, or else a slip."""
        if same_but_plain := nearest(typed, words, 0):
            decent = [word for word in same_but_plain if word not in self._blocked]
            return decent or same_but_plain[:1]
        common = [word for word in words if word in self._common]
        return nearest(typed, common, self._match_distance)

    def _refusal_of_real_word(self, typed: str, prefix: str, playable: set[str]) -> RefusedError:
        """A correctly spelt word is never changed, but after Ç "cam" may well mean "çam"."""
        choices = nearest(typed, list(playable), 0)
        if not typed.startswith(prefix):
            return RefusedError(HuntRefusal.WRONG_START, self._offered(choices))
        choices += playable.intersection(headwords_of(typed, self._dictionary))
        return RefusedError(HuntRefusal.INFLECTED, self._offered(choices))

    def _offered(self, words: Iterable[str]) -> list[str]:
        choices = set(words) - self._blocked
        best = sorted(choices & self._common or choices, key=alphabetical)[:_MAX_CHOICES]
        return list(map(self._spelt, best))

    def _spelt(self, letters: str) -> str:
        return self._spaced.get(letters, letters)


def _letters(word: str) -> str:
    return word.replace(" ", "")


def _could_be_secret(word: str) -> bool:
    return len(word) in SECRET_LENGTHS and word.isalpha()


def _tidy(text: str) -> str:
    if len(text) > MAX_WORD_LENGTH:
        raise RefusedError(HuntRefusal.TOO_LONG)
    if not (typed := normalise(text)):
        raise RefusedError(HuntRefusal.EMPTY)
    if is_offensive(typed):  # the reveal shows what was typed, even if it is taken for a typo
        raise RefusedError(HuntRefusal.OFFENSIVE)
    return typed


def _starting_with(prefix: str, words: Sequence[str]) -> Sequence[str]:
    return words[bisect_left(words, prefix) : bisect_left(words, prefix + "\uffff")]
