"""Names a word list, so that a game can be stored without it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self
from weakref import WeakValueDictionary

from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, WordList, own_list, word_list

# An own list is built once, and is kept only while some game uses it.
_own_lists: WeakValueDictionary[tuple[Language, tuple[str, ...]], WordList] = WeakValueDictionary()


@dataclass(frozen=True)
class ListName:
    language: Language
    category: Category
    entries: tuple[str, ...] = ()  # an own list has no name but its words

    @classmethod
    def of(cls, words: WordList) -> Self:
        if words.category is not Category.OWN:
            return cls(words.language, words.category)
        _own_lists[words.language, words.ranked] = words
        return cls(words.language, Category.OWN, words.ranked)

    @cached_property
    def words(self) -> WordList:
        if self.category is not Category.OWN:
            return word_list(self.language, self.category)
        key = self.language, self.entries
        if (words := _own_lists.get(key)) is None:
            words = _own_lists[key] = own_list(self.entries, self.language)
        return words
