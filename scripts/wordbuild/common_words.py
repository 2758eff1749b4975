"""Builds the everyday words: what they add to the dictionary, and the list of the commonest."""

from sonharf.words.alphabet import Language, alphabetical, normalise, upper
from sonharf.words.dictionary import accepted_words, blocked_words, familiar_words
from sonharf.words.everyday import everyday_spellings, everyday_words
from sonharf.words.lists import Category
from wordbuild.sources import listed, listed_phrases
from wordbuild.tiers import write_lines, write_list
from wordbuild.zemberek import zipf_frequencies

_COMMON_ZIPF = 3.0
_COMMON_VERB_ZIPF = 2.5  # a verb's infinitive is one of its rarer forms


def build() -> None:
    two_part, childrens = listed_phrases("two_part_words.txt"), set(listed("childrens_words.txt"))
    added = {*two_part, *listed_phrases("spelt_apart.txt"), *childrens - accepted_words()}
    write_lines("everyday-tr.txt", sorted(added, key=lambda word: alphabetical(normalise(word))))

    easy = set(listed("easy_words.txt"))
    chosen = {*easy, *childrens, *map(normalise, two_part)}
    sayable = {word for word in everyday_words() if word.replace(" ", "") not in blocked_words()}
    if unfit := chosen - sayable:
        raise SystemExit(f"Not everyday words as they are spelt, or blocked: {sorted(unfit)}")
    common = {word for word in sayable if _zipf(word) >= _needed_zipf(word)}
    words = chosen | common | sayable.intersection(familiar_words())
    ranked = sorted(words, key=lambda word: (word not in easy, -_zipf(word), alphabetical(word)))
    spelt = everyday_spellings()
    spellings = (upper(word[0]) + word[1:] for word in map(spelt.get, ranked, ranked))
    write_list(Category.WORDS, Language.TURKISH, spellings, easy, unsaid=words - easy)


def _zipf(word: str) -> float:
    """Only single words are counted, so one of several parts has the count of its joined form."""
    return zipf_frequencies().get(word.replace(" ", ""), 0.0)


def _needed_zipf(word: str) -> float:
    return _COMMON_VERB_ZIPF if word.endswith(("mak", "mek")) else _COMMON_ZIPF
