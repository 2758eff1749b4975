"""Proper nouns that no list of Son Harf has: Paris, Atatürk, Alman, Fenerbahçe."""

from sonharf.words.alphabet import Language, alphabetical, normalise, plain
from sonharf.words.dictionary import accepted_words
from sonharf.words.inflection import headwords_of
from sonharf.words.lists import PROPER_NOUNS, word_list
from wordbuild.tiers import write_lines
from wordbuild.zemberek import proper_nouns, zipf_frequencies

_IN_USE_ZIPF = 2.5


def build() -> None:
    zipf = zipf_frequencies()
    lists = (word_list(Language.TURKISH, category).words for category in PROPER_NOUNS)
    known = accepted_words().union(*lists)
    nouns = set(map(normalise, proper_nouns("proper.dict"))) - known
    # The corpus's list also holds words that only began a sentence (Gördüm), and names that were
    # typed without Turkish letters (Turkiye). Both kinds are filtered out.
    typed_plain = set(map(plain, known | nouns))
    nouns |= {
        word
        for word in map(normalise, proper_nouns("proper-from-corpus.dict"))
        if zipf.get(word, 0.0) >= _IN_USE_ZIPF
        if plain(word) not in typed_plain and not headwords_of(word, accepted_words())
    }
    words = (word for word in nouns if word.isalpha() and len(word) > 2)
    write_lines("proper-nouns-tr.txt", sorted(words, key=alphabetical))
