"""The dictionary as the game sees it: sets of letters, and the words that they spell."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice, product
from typing import Self

from sonharf.draw import lot
from sonharf.games.daily.rules import ROUNDS_BY_LENGTH

_LOOKALIKES = {letter: pair for pair in ("cç", "gğ", "iı", "oö", "sş", "uü") for letter in pair}
_SHUFFLES = 6
_SHUFFLE_TRIES = 60


def letters_of(word: str) -> str:
    """What a word has in common with its anagrams."""
    return "".join(sorted(word))


@dataclass(frozen=True)
class AnagramLexicon:
    accepted: frozenset[str]
    blocked: frozenset[str]
    askable: Mapping[str, tuple[str, ...]]  # a set of letters -> its familiar words

    @classmethod
    def from_words(
        cls, *, accepted: Iterable[str], familiar: Iterable[str], blocked: Iterable[str]
    ) -> Self:
        barred = frozenset(blocked)
        askable: dict[str, tuple[str, ...]] = {}
        for word in sorted(set(familiar) - barred):
            if len(word) in ROUNDS_BY_LENGTH:
                askable[letters_of(word)] = (*askable.get(letters_of(word), ()), word)
        return cls(frozenset(accepted), barred, askable)

    def letter_sets(self, length: int) -> list[str]:
        return [letters for letters in self.askable if len(letters) == length]

    def can_ask(self, word: str) -> bool:
        return word in self.askable.get(letters_of(word), ())


@dataclass(frozen=True)
class Round:
    word: str
    lexicon: AnagramLexicon

    def accepts(self, guess: str) -> bool:
        """Any dictionary word with these letters counts, and so does the word that was asked."""
        if guess == self.word:
            return True
        return letters_of(guess) == letters_of(self.word) and guess in self.lexicon.accepted

    def meant_by(self, guess: str) -> str | None:
        """The answer that a guess stands for on a keyboard without Turkish letters.

        There `s` takes the s tile before the ş tile, so typing "sans" lays out "sanş".
        """
        if letters_of(guess) != letters_of(self.word):
            return None
        readings = product(*(_LOOKALIKES.get(letter, letter) for letter in guess))
        return next(filter(self.accepts, (guess, *map("".join, readings))), None)

    @property
    def answers(self) -> tuple[str, ...]:
        """What is shown afterwards: the word, then its familiar anagrams.

        Rare anagrams count too, but nobody has screened them, so the game never says them.
        """
        familiar = self.lexicon.askable.get(letters_of(self.word), ())
        return (self.word, *(other for other in familiar if other != self.word))

    def hint(self, placed: str) -> str | None:
        """The letters to lock: those placed that begin an answer, and one more.

        It follows whichever answer the player is closest to. There is no hint when only
        the last letter is missing.
        """
        answer = max(self.answers, key=lambda answer: _shared_start(answer, placed))
        length = _shared_start(answer, placed) + 1
        return answer[:length] if length < len(answer) else None

    def shuffles(self) -> tuple[str, ...]:
        """Orders for the tiles, none of them an answer.

        The browser's shuffle button steps through these, since it cannot know what to avoid.
        """
        orders = dict.fromkeys(self._shuffle(attempt) for attempt in range(_SHUFFLE_TRIES))
        wrong = [order for order in orders if not self.accepts(order)]
        decent = (order for order in wrong if not self._gives_offence_or_a_lead(order))
        return tuple(islice(decent, _SHUFFLES)) or tuple(wrong[:_SHUFFLES])

    def _shuffle(self, attempt: int) -> str:
        # Seeded by the sorted letters, so an order tells nothing of which anagram was asked.
        letters = letters_of(self.word)
        places = sorted(range(len(letters)), key=lambda place: lot(letters, attempt, place))
        return "".join(letters[place] for place in places)

    def _gives_offence_or_a_lead(self, order: str) -> bool:
        ends = range(len(order) + 1)
        parts = {order[start:end] for start in ends for end in ends[start + 3 :]}
        leads = any(_shared_start(order, answer) > 1 for answer in self.answers)
        return leads or not parts.isdisjoint(self.lexicon.blocked)


def _shared_start(first: str, second: str) -> int:
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
