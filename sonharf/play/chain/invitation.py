"""A shared link to Son Harf: `?start=kerem`, and for a dare the rules and the score to beat.

Anyone can write a link, and chats cut them short, so a value that cannot be read is left out.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self, TypeVar
from urllib.parse import urlencode

from sonharf.games.chain.game import Chain
from sonharf.games.chain.rules import Difficulty, RuleSet, TurnLength
from sonharf.play.chain.setup import Setup
from sonharf.play.session import Model
from sonharf.words.alphabet import Language
from sonharf.words.lists import BUILT_IN, TURKISH_ONLY, Category, WordList, word_list
from sonharf.words.nicknames import NicknameError, clean_nickname

_SCORE = re.compile("[0-9]{1,6}")
_Option = TypeVar("_Option", bound=StrEnum)


class Dare(Model):
    nickname: str
    score: int


class InvitationView(Model):
    word: str
    # The languages in which each built-in list has the word.
    listed_in: dict[Category, list[Language]]
    category: Category
    languages: tuple[Language, ...]
    # Those of the game's choices that the link makes, beside the list.
    choices: dict[str, str]
    dare: Dare | None


@dataclass(frozen=True)
class Invitation:
    typed: str
    category: Category
    languages: tuple[Language, ...]  # those that the link allows, and whose list has the word
    difficulty: Difficulty | None
    rule_set: RuleSet | None
    turn: TurnLength
    nickname: str
    score: int | None

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> Self | None:
        if not (typed := query.get("start", "").strip()[:80]):
            return None
        category = _one_of(BUILT_IN, query.get("list")) or Category.NAMES
        known = _languages_with(typed, category)
        if category not in TURKISH_ONLY and (asked := _one_of(Language, query.get("lang"))):
            known = [asked] if asked in known else []
        score = query.get("score", "")
        return cls(
            typed,
            category,
            tuple(known),
            _one_of(Difficulty, query.get("difficulty")),
            _one_of(RuleSet, query.get("rules")),
            _one_of(TurnLength, query.get("turn")) or TurnLength.STANDARD,
            _nickname(query.get("by", "")),
            int(score) if _SCORE.fullmatch(score) else None,
        )

    @property
    def word(self) -> str | None:
        """As its list spells it, if that has it."""
        if not self.languages:
            return None
        words = word_list(self.languages[0], self.category)
        return words.shown(words.typed_as(self.typed)[0])

    @property
    def dare(self) -> Dare | None:
        """A score means something only with the rules that it was made under."""
        if self.score is None or not (self.languages and self.difficulty and self.rule_set):
            return None
        return Dare(nickname=self.nickname, score=self.score)

    def word_in(self, words: WordList) -> str | None:
        return next(iter(words.typed_as(self.typed)), None)

    def dare_for(self, setup: Setup) -> Dare | None:
        """The score to beat, unless the player has chosen another kind of game."""
        asked = self.category, self.difficulty, self.rule_set, self.turn
        chosen = setup.words.category, setup.difficulty, setup.rule_set, setup.turn
        is_same = asked == chosen and setup.words.language in self.languages and not setup.party
        return self.dare if is_same else None

    @cached_property
    def view(self) -> InvitationView:
        choices = {"difficulty": self.difficulty, "rules": self.rule_set}
        made = {name: str(value) for name, value in choices.items() if value}
        return InvitationView(
            word=self.word or self.typed,
            listed_in={each: _languages_with(self.typed, each) for each in BUILT_IN},
            category=self.category,
            languages=self.languages,
            choices=made | {"turn": self.turn} if made else {},
            dare=self.dare,
        )


def dare_link(game: Chain, setup: Setup, root_url: str) -> str | None:
    """A link to a game like this one, if it was a free game with an answer and a built-in list."""
    if setup.is_private or not setup.is_free or not game.answers:
        return None
    query = {"start": game.moves[0].word, "lang": game.words.language.value}
    if game.words.category is not Category.NAMES:
        query["list"] = game.words.category.value
    query |= {"difficulty": str(setup.difficulty), "rules": setup.rule_set.value}
    if setup.turn is not TurnLength.STANDARD:
        query["turn"] = setup.turn.value
    if setup.nickname:
        query["by"] = setup.nickname
    if not setup.party:
        query["score"] = str(game.score)
    return f"{root_url}?{urlencode(query)}"


def _languages_with(typed: str, category: Category) -> list[Language]:
    offered = [Language.TURKISH] if category in TURKISH_ONLY else list(Language)
    return [language for language in offered if word_list(language, category).typed_as(typed)]


def _one_of(options: Iterable[_Option], value: str | None) -> _Option | None:
    return next((option for option in options if option == value), None)


def _nickname(text: str) -> str:
    try:
        return clean_nickname(text[:200])
    except NicknameError:
        return ""
