"""Identifies a word list, so that a stored game need not hold a built-in list's words."""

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
    # All entries of an own list, or the operator's additions to a built-in one. They are stored
    # with a game, so that every replica judges it by the same words.
    entries: tuple[str, ...] = ()

    @classmethod
    def of(cls, words: WordList) -> Self:
        if words.category is not Category.OWN:
            return cls(words.language, words.category, words.added)
        return cls(words.language, Category.OWN, share(words))

    @cached_property
    def words(self) -> WordList:
        if self.category is not Category.OWN:
            return word_list(
                self.language, self.category, {(self.language, self.category): self.entries}
            )
        return shared_list(self.entries, self.language)
