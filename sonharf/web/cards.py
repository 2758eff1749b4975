"""What a chat shows for a link: a title, a description and a picture.

Anyone can write a link, so a card repeats only a listed word, a number or an allowed nickname.
It never reads a puzzle or a room, and so cannot give an answer away.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from sonharf.games.daily.challenge import Challenge, read_link
from sonharf.games.daily.days import day_at
from sonharf.games.daily.rules import ROUNDS
from sonharf.play.wording import translated
from sonharf.words.alphabet import Language
from sonharf.words.lists import BUILT_IN, TURKISH_ONLY, Category, word_list
from sonharf.words.nicknames import NicknameError, clean_nickname


@dataclass(frozen=True)
class Card:
    title: str
    description: str
    picture: str  # a file in pictures/, without ".png"


def card_for(page: str, query: Mapping[str, str], language: Language, now: float) -> Card:
    t = partial(translated, language)
    if "room" in query:
        return Card(t("site.room_title"), t("site.room_about"), "room")
    if page == "chain" and (word := _opening_word(query)):
        nickname = _nickname(query)
        title = t("site.dare_from", nickname=nickname) if nickname else t("site.dare_title")
        return Card(title, t("site.dare_about", word=word), "dare")
    if page == "daily" and isinstance(link := read_link(query, today=day_at(now)), Challenge):
        title = t("site.day_title", day=link.day)
        if link.score is not None:
            title = t("site.day_score", day=link.day, score=link.score, rounds=ROUNDS)
        return Card(title, t("site.daily_about"), "daily")
    if page in {"daily", "hunt"}:
        return Card(t(f"site.{page}_title"), t(f"site.{page}_about"), page)
    if page == "scores":
        return Card(t("site.scores_title"), t("site.scores_about"), "home")
    return Card(t("site.home_title"), t("site.home_about"), "home")


def _opening_word(query: Mapping[str, str]) -> str | None:
    if not (typed := query.get("start", "").strip()[:80]):
        return None
    category = next((each for each in BUILT_IN if each == query.get("list")), Category.NAMES)
    offered = [Language.TURKISH] if category in TURKISH_ONLY else list(Language)
    for language in [each for each in offered if each == query.get("lang")] or offered:
        words = word_list(language, category)
        for word in words.typed_as(typed):
            return words.shown(word)
    return None


def _nickname(query: Mapping[str, str]) -> str:
    try:
        return clean_nickname(query.get("by", "")[:200])
    except NicknameError:
        return ""
