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
from sonharf.play.chain.invitation import Invitation
from sonharf.play.wording import translated
from sonharf.words.alphabet import Language


@dataclass(frozen=True)
class Card:
    title: str
    description: str
    picture: str  # a file in pictures/, without ".png"


def card_for(page: str, query: Mapping[str, str], language: Language, now: float) -> Card:
    t = partial(translated, language)
    if "room" in query:
        return Card(t("site.room_title"), t("site.room_about"), "room")
    if page == "chain" and (invitation := Invitation.from_query(query)) and invitation.word:
        nickname = invitation.nickname
        title = t("site.dare_from", nickname=nickname) if nickname else t("site.dare_title")
        return Card(title, t("site.dare_about", word=invitation.word), "dare")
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
