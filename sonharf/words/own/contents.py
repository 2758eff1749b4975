"""What a list's entries turn out to be: people's names, or words of one language or two."""

import re
from collections.abc import Sequence

from sonharf.resources import data_lines
from sonharf.words.alphabet import Language, normalise, plain
from sonharf.words.dictionary import accepted_words
from sonharf.words.everyday import everyday_words
from sonharf.words.lists import PROPER_NOUNS, WordList, word_list
from sonharf.words.own.table import SAMPLE_ROWS, share

_ENGLISH_SPELLING = re.compile("[qwx]|th|sh|ch|ck|ph|gh|ee|oo|ea|ou|ion$|ing$|ce$|[^aeiou]y$")
_TURKISH_LETTER = re.compile("[çğışÇĞİŞ]")
_PREPOSITIONS = (" at", " in", " on")  # which are Turkish words too
# Common surnames that are also listed as given names, in plain letters. Model-labelled.
_SURNAME_WORDS = """yilmaz kaya demir sahin celik yildiz yildirim ozturk aydin ozdemir arslan dogan
aslan cetin kara kurt ozkan simsek polat korkmaz erdogan yavuz acar sen aktas guler yalcin gunes
bulut keskin unal turan ozer kaplan tekin ates aksoy erdem coskun smith johnson williams brown jones
miller davis wilson anderson taylor moore jackson martin lee thompson harris clark lewis walker
young allen king scott parker carter bailey baker nelson mitchell campbell cooper evans morgan"""
_SURNAMES = frozenset(_SURNAME_WORDS.split())


def is_name(text: str) -> bool:
    """Whether a text starts with a given name."""
    word = text.strip()[:40].partition(" ")[0]
    return any(normalise(word, language) in word_list(language).words for language in Language)


def is_turkish(text: str) -> bool:
    word = normalise(text[:40]).partition(" ")[0]
    lists = (word_list(Language.TURKISH, category).words for category in PROPER_NOUNS)
    return bool(_TURKISH_LETTER.search(text)) or any(
        word in each for each in (accepted_words(), *lists)
    )


def are_full_names(entries: Sequence[str]) -> bool:
    sample = entries[:SAMPLE_ROWS]
    return share(" " in entry for entry in sample) > 0.6 and share(map(is_name, sample)) >= 0.5


def given_name(full_name: str) -> str:
    """Ali Efe Kaya is Ali Efe. A middle word that is no given name is a first surname."""
    first, *others = full_name.split()
    return " ".join([first, *filter(is_name, others[:-1][:1])])


def are_surnames_first(cells: Sequence[str], *, are_people: bool = False) -> bool:
    """True of a column of "Kaya, Ali". Unless it is known to hold people, "Ali, Veli" is two."""
    pairs = [cell.split(",") for cell in cells[:SAMPLE_ROWS]]
    names = [pair for pair in pairs if len(pair) == 2 and pair[1].strip()[:1].isupper()]
    before = share(is_name(one) and plain(normalise(one)) not in _SURNAMES for one, _ in names)
    after = share(is_name(two) for _, two in names)
    return len(names) > 0.7 * len(pairs) and after >= 0.3 + (0 if are_people else before + 0.1)


def are_translations(lines: Sequence[str]) -> bool:
    """Whether each line is a word, a space and its translation, as in "apple elma"."""
    sides = [(is_turkish(line), is_turkish(line.split()[-1])) for line in lines if line.strip()]
    one_sided = max(sides.count((True, False)), sides.count((False, True)))
    texts = (normalise(line[:80]) for line in lines)
    are_phrases = share(text in everyday_words() or text.endswith(_PREPOSITIONS) for text in texts)
    return one_sided >= 0.7 * len(lines) and are_phrases <= 0.5 and not are_full_names(lines)


def word_and_translation(line: str) -> list[str]:
    """Splits a line where its language changes, as in "green pepper biber", or else at a space."""
    words = [word for word in line.split() if any(map(str.isalpha, word))]
    changes = (at for at, word in enumerate(words[:5]) if is_turkish(word) != is_turkish(words[0]))
    at = next(changes, 1)
    return [" ".join(words[:at]), " ".join(words[at:])]


def other_language(entries: Sequence[str], language: Language) -> Language | None:
    """The language that the entries seem to be in, if it is not the game's."""
    sample = entries[:SAMPLE_ROWS]
    english_words = word_list(Language.ENGLISH).words.union(data_lines("everyday-en.txt"))

    def is_english(entry: str) -> bool:
        word = normalise(entry, Language.ENGLISH).removeprefix("to ")
        return entry.isascii() and (word in english_words or bool(_ENGLISH_SPELLING.search(word)))

    turkish = share(is_turkish(entry) and not is_english(entry) for entry in sample)
    english = share(is_english(entry) and not is_turkish(entry) for entry in sample)
    if language is Language.TURKISH:
        return Language.ENGLISH if english >= max(0.3, 2 * turkish) else None
    return Language.TURKISH if turkish >= max(0.6, 2 * english) else None


def linked_share(words: WordList) -> float:
    """The share of entries whose last letter begins another. At 0 there is no game."""

    def has_follower(word: str) -> bool:
        last = next((char for char in reversed(word) if char.isalpha() and char != "ğ"), "ğ")
        return any(other != word for other in words.starting_with(last))

    return share(map(has_follower, words.ranked))
