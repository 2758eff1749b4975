"""The dictionary's words that are in common use, and among them those that a child knows."""

from sonharf.words.alphabet import Language, alphabetical, title
from sonharf.words.dictionary import accepted_words, blocked_words, familiar_words, headword
from sonharf.words.lists import Category
from wordbuild.sources import listed
from wordbuild.tiers import write_list
from wordbuild.zemberek import zipf_frequencies

_COMMON_ZIPF = 3.0
_COMMON_VERB_ZIPF = 2.5  # a verb's infinitive is one of its rarer forms


def build() -> None:
    easy, zipf = set(listed("easy_words.txt")), zipf_frequencies()
    if unfit := (easy - accepted_words()) | (easy & blocked_words()):
        raise SystemExit(f"easy_words.txt: not in the dictionary, or blocked: {sorted(unfit)}")
    common = {word for word in accepted_words() if zipf.get(word, 0.0) >= _needed_zipf(word)}
    words = (common - blocked_words()) | easy | set(familiar_words())
    ranked = sorted(words, key=lambda w: (w not in easy, -zipf.get(w, 0.0), alphabetical(w)))
    spellings = (title(headword(word)) for word in ranked)
    write_list(Category.WORDS, Language.TURKISH, spellings, easy, unsaid=words - easy)


def _needed_zipf(word: str) -> float:
    return _COMMON_VERB_ZIPF if word.endswith(("mak", "mek")) else _COMMON_ZIPF
