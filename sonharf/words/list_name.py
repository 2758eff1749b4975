"""Names a word list, so that a game can be stored without it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, WordList, word_list
from sonharf.words.own.shared import share, shared_list


@dataclass(frozen=True)
class ListName:
    language: Language
    category: Category
    entries: tuple[str, ...] = ()  # an own list has no name but its entries, as written

    @classmethod
    def of(cls, words: WordList) -> Self:
        if words.category is not Category.OWN:
            return cls(words.language, words.category)
        return cls(words.language, Category.OWN, share(words))

    @cached_property
    def words(self) -> WordList:
        if self.category is not Category.OWN:
            return word_list(self.language, self.category)
        return shared_list(self.entries, self.language)
