"""One pass of the encoder, read as a single entry and, on demand, word by word."""

from sonharf.speech.search import FreeReading, FreeWord, ListSearch, chance_of_words, read, start
from sonharf.speech.vocabulary import WordTrie
from sonharf.speech.weighing import Evidence
from sonharf.speech.whisper import Decoding

_BEAM, _BEAM_IN_A_PHRASE = 12, 6
_STEPS, _STEPS_A_WORD = 10, 2


class Transcript:
    def __init__(
        self, decoding: Decoding, lexicon: WordTrie, letter: str | None, max_words: int = 1
    ) -> None:
        self._decoding, self._lexicon, self._letter = decoding, lexicon, letter
        vocabulary = lexicon.vocabulary
        beginning = start(decoding, vocabulary)
        listed = ListSearch(lexicon, beginning, vocabulary.stops, letter, _BEAM)
        free = FreeReading(vocabulary, beginning, max_words=max_words)
        read(decoding, [listed, free], _STEPS + max_words * _STEPS_A_WORD)
        self.free_words = free.words
        first = next(iter(free.words), FreeWord("", 0.0, beginning))
        if max_words > 1 and len(free.words) == 1 and (entry := lexicon.words.get(first.text)):
            # The search expects the end after an entry, but this one may have been said twice.
            listed.found[entry] = max(first.score, listed.found.get(entry, first.score))
        self._chance_of_words = chance_of_words(beginning, vocabulary)
        self.evidence = self._evidence(listed, first)

    def word_by_word(self) -> list[Evidence]:
        """Search from where each free word begins. A word may end where another one starts."""
        ends = self._lexicon.vocabulary.word_ends
        searches = [
            ListSearch(self._lexicon, word.begins_at, ends, self._letter, _BEAM_IN_A_PHRASE)
            for word in self.free_words
        ]
        read(self._decoding, searches, _STEPS)
        return list(map(self._evidence, searches, self.free_words))

    def _evidence(self, listed: ListSearch, free: FreeWord) -> Evidence:
        return Evidence(listed.found, free.text, free.score, self._chance_of_words)
