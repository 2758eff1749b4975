"""`?start=kerem`: a link that sets the opening word of the first game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from sonharf.games.chain.game import Chain
from sonharf.play.session import Model
from sonharf.words.alphabet import Language
from sonharf.words.lists import BUILT_IN, TURKISH_ONLY, Category, WordList, word_list


class InvitationView(Model):
    word: str
    category: Category
    languages: tuple[Language, ...]


@dataclass(frozen=True)
class Invitation:
    typed: str
    category: Category
    languages: tuple[Language, ...]  # those whose list has the word

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> Self | None:
        if not (typed := query.get("start", "").strip()[:80]):
            return None
        category = next((each for each in BUILT_IN if each == query.get("list")), Category.NAMES)
        offered = [Language.TURKISH] if category in TURKISH_ONLY else list(Language)
        asked = [language for language in offered if language == query.get("lang")] or offered
        known = [language for language in asked if word_list(language, category).typed_as(typed)]
        return cls(typed, category, tuple(known))

    def word_in(self, words: WordList) -> str | None:
        return next(iter(words.typed_as(self.typed)), None)

    def view(self) -> InvitationView:
        shown = self.typed
        for language in self.languages[:1]:
            words = word_list(language, self.category)
            shown = words.shown(words.typed_as(self.typed)[0])
        return InvitationView(word=shown, category=self.category, languages=self.languages)


def invitation_link(game: Chain, root_url: str) -> str:
    query = {"start": game.moves[0].word, "lang": game.words.language.value}
    if game.words.category is not Category.NAMES:
        query["list"] = game.words.category.value
    return f"{root_url}?{urlencode(query)}"
