"""What a list's entries turn out to be: people's full names, or words of the other language."""

import re
from collections.abc import Sequence

from sonharf.resources import data_lines
from sonharf.words.alphabet import Language, normalise
from sonharf.words.dictionary import accepted_words
from sonharf.words.lists import PROPER_NOUNS, WordList, word_list
from sonharf.words.own.table import SAMPLE_ROWS, share

_ENGLISH_SPELLING = re.compile("[qwx]|th|sh|ch|ck|ph|gh|ee|oo|ea|ou|ion$|ing$|ce$|[^aeiou]y$")
_TURKISH_LETTER = re.compile("[çğışÇĞİŞ]")


def are_full_names(entries: Sequence[str]) -> bool:
    sample = [entry.split() for entry in entries[:SAMPLE_ROWS]]
    has_surname = share(len(words) > 1 for words in sample)
    return has_surname > 0.6 and share(_is_name(words[0]) for words in sample) >= 0.5


def given_name(full_name: str) -> str:
    """Ali Efe Kaya is Ali Efe. A middle word that is no given name is a first surname."""
    first, *others = full_name.split()
    return " ".join([first, *filter(_is_name, others[:-1][:1])])


def with_surnames_last(cells: Sequence[str]) -> list[str]:
    """A column of "Kaya, Ali" is turned round, so that its commas do not part alternatives."""
    pairs = [cell.split(",") for cell in cells[:SAMPLE_ROWS]]
    ends_in_name = share(len(pair) == 2 and any(map(_is_name, pair[1].split())) for pair in pairs)
    if ends_in_name < 0.75:
        return list(cells)
    return [" ".join(reversed(cell.split(","))).strip() for cell in cells]


def are_translations(lines: Sequence[str]) -> bool:
    """Whether each line is a word, a space and its translation, as in "apple elma"."""
    pairs = [line.split(maxsplit=1) for line in lines]
    sides = [tuple(map(_is_turkish, pair)) for pair in pairs]
    one_sided = max(sides.count((True, False)), sides.count((False, True)))
    return one_sided >= 0.7 * len(lines) and not are_full_names(lines)


def other_language(entries: Sequence[str], language: Language) -> Language | None:
    """The language that the entries seem to be in, if it is not the game's."""
    sample = entries[:SAMPLE_ROWS]
    english_words = word_list(Language.ENGLISH).words.union(data_lines("everyday-en.txt"))

    def is_english(entry: str) -> bool:
        word = normalise(entry, Language.ENGLISH).removeprefix("to ")
        return entry.isascii() and (word in english_words or bool(_ENGLISH_SPELLING.search(word)))

    turkish = share(_is_turkish(entry) and not is_english(entry) for entry in sample)
    english = share(is_english(entry) and not _is_turkish(entry) for entry in sample)
    if language is Language.TURKISH:
        return Language.ENGLISH if english >= max(0.3, 2 * turkish) else None
    return Language.TURKISH if turkish >= max(0.6, 2 * english) else None


def linked_share(words: WordList) -> float:
    """The share of entries whose last letter begins another. At 0 there is no game."""

    def has_follower(word: str) -> bool:
        last = next((char for char in reversed(word) if char.isalpha() and char != "ğ"), "ğ")
        return any(other != word for other in words.starting_with(last))

    return share(map(has_follower, words.ranked))


def _is_name(word: str) -> bool:
    return any(normalise(word, language) in word_list(language).words for language in Language)


def _is_turkish(entry: str) -> bool:
    word = normalise(entry).partition(" ")[0]
    lists = (word_list(Language.TURKISH, category).words for category in PROPER_NOUNS)
    return bool(_TURKISH_LETTER.search(entry)) or any(
        word in each for each in (accepted_words(), *lists)
    )
