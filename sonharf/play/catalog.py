"""The games that the app offers. Each is described by `GAME` in its play/<name>/description.py."""

import importlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sonharf.play.session import Session, Visit
from sonharf.rooms.game import AnyGame
from sonharf.settings import Settings

if TYPE_CHECKING:
    from sonharf.play.services import Services

Query = Mapping[str, str]
MakeSession = Callable[["Services", Visit], Session[Any]]


@dataclass(frozen=True)
class LinkCard:
    """What a chat shows for a link. `title` and `about` are keys of texts, filled with `values`.

    Anyone can write a link, so a value may only be a listed word, a number or an allowed nickname.
    """

    title: str
    about: str
    picture: str = "home"  # a file in web/pictures/, without ".png"
    values: Mapping[str, object] = field(default_factory=dict)


HOME_CARD = LinkCard("site.home_title", "site.home_about")


@dataclass(frozen=True)
class Tab:
    """A link in the header."""

    position: int
    icon: str  # an SVG path on a 24 × 24 grid


@dataclass(frozen=True)
class Rooms:
    code_initials: str  # a room's code starts with one of these, so a link identifies its game
    rules: Callable[[Settings], AnyGame]


@dataclass(frozen=True, kw_only=True)
class Page:
    name: str  # also that of its folder in ui/browser/, and of its file in ui/browser/texts/
    path: str
    title: str  # the key of a text
    tab: Tab | None = None
    parent: str | None = None  # for a page without a tab, the page whose tab is marked
    card: LinkCard = HOME_CARD
    # A more specific card for a link's query at a given time, if there is one.
    card_for_link: Callable[[Query, float], LinkCard | None] = lambda query, now: None
    listens: bool = False  # its visitors may take the places that are reserved for speakers


@dataclass(frozen=True, kw_only=True)
class Game(Page):
    session: MakeSession
    link_key: str | None = None  # a link to the root with this query key opens the game
    rooms: Rooms | None = None


@cache
def games() -> tuple[Game, ...]:
    """Raises `ValueError` if two games claim the same address or link."""
    folders = sorted(path.parent.name for path in Path(__file__).parent.glob("*/description.py"))
    found: tuple[Game, ...] = tuple(
        importlib.import_module(f"{__package__}.{folder}.description").GAME for folder in folders
    )
    _require_unique("path", (game.path for game in found))
    _require_unique("link key", (game.link_key for game in found if game.link_key))
    _require_unique(
        "code initial", "".join(each.rooms.code_initials for each in found if each.rooms)
    )
    return found


def _require_unique(kind: str, values: Iterable[str]) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise ValueError(f"Two games have the {kind} {value!r}.")
