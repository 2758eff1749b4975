"""Stored words and letters, as they are shown."""

from collections.abc import Mapping

from sonharf.words.alphabet import Language, title, upper
from sonharf.words.lists import BUILT_IN, Category, word_list


def shown_word(word: str, kind: Mapping[str, str]) -> str:
    """Where the kind is open, the first list that has the word decides."""
    languages = [Language(kind["language"])] if "language" in kind else list(Language)
    categories = [Category(kind["category"])] if "category" in kind else BUILT_IN
    lists = (word_list(language, category) for category in categories for language in languages)
    return next((each.shown(word) for each in lists if each.accepts(word)), title(word))


def shown_letter(letter: str, kind: Mapping[str, str]) -> str:
    return upper(letter, Language(kind.get("language", Language.TURKISH)))
