"""Whether a word may be played. Every way of playing Son Harf asks here."""

from dataclasses import dataclass

from sonharf.games.chain.rules import Miss
from sonharf.words.alphabet import normalise
from sonharf.words.lists import WordList


@dataclass(frozen=True)
class Position:
    """All that decides whether a word is legal."""

    words: WordList
    letter: str
    used: frozenset[str]  # in every spelling
    allowed: frozenset[str] = frozenset()  # unlisted words that a host has accepted

    @property
    def legal_words(self) -> list[str]:
        return [word for word in self.words.starting_with(self.letter) if word not in self.used]

    @property
    def has_legal_word(self) -> bool:
        return not self.used.issuperset(self.words.starting_with(self.letter))

    def fault_in(self, word: str) -> Miss | None:
        if not (self.words.accepts(word) or word in self.allowed):
            return Miss.NOT_LISTED
        if not self.used.isdisjoint((word, *self.words.parts_of(word))):
            return Miss.REPEATED
        return None if word.startswith(self.letter) else Miss.WRONG_LETTER

    def read_typed(self, text: str) -> tuple[str, Miss | None]:
        """The word that a typist meant, and why it does not count, if it does not."""
        typed = normalise(text, self.words.language)
        fits = self.words.typed_as(text) or (typed,)
        legal = [word for word in fits if not self.fault_in(word)]
        if len(legal) == 1 or typed in legal:
            return legal[0], None
        return (typed, Miss.AMBIGUOUS) if legal else (fits[0], self.fault_in(fits[0]))
