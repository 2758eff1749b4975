"""What a chat shows for a link: a title, a description and a picture.

A card never reads a puzzle or a room, so it cannot give an answer away.
"""

from dataclasses import dataclass

from sonharf.play.catalog import LinkCard, Page, Query
from sonharf.play.wording import translated
from sonharf.words.alphabet import Language

_ROOM_CARD = LinkCard("site.room_title", "site.room_about", "room")


@dataclass(frozen=True)
class Card:
    title: str
    description: str
    picture: str


def card_for(page: Page, query: Query, language: Language, now: float) -> Card:
    card = _ROOM_CARD if "room" in query else page.card_for_link(query, now) or page.card
    title, about = (translated(language, key, **card.values) for key in (card.title, card.about))
    return Card(title, about, card.picture)
