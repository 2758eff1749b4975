"""The app's pages: its games, Skorlar, the privacy page and the operator's page."""

from functools import cache

from sonharf.play.catalog import Game, LinkCard, Page, Query, Tab, games

SCORES = Page(
    name="scores",
    path="scores",
    title="shell.scores",
    tab=Tab(position=2, icon="M4 20v-8h5M9 20V5h6v15M15 15h5v5M3 20h18"),
    card=LinkCard("site.scores_title", "site.scores_about"),
)
PRIVACY = Page(name="privacy", path="privacy", title="shell.privacy")
OPERATOR = Page(name="operator", path="operator", title="shell.operator")


@cache
def pages() -> dict[str, Page]:
    """Every page by its path. Those with a tab come first, in the header's order."""
    found = (*games(), SCORES, PRIVACY, OPERATOR)
    ordered = sorted(found, key=lambda page: (0, page.tab.position) if page.tab else (1, 0))
    return {page.path: page for page in ordered}


def page_at(path: str, query: Query) -> Page:
    """The page that an address means. At the root, where shared links point, the query decides."""
    if path:
        return pages()[path]
    candidates = [page for page in pages().values() if isinstance(page, Game)]
    if "room" in query:
        code = query["room"].strip().upper()
        for game in candidates:
            if game.rooms and code.startswith(tuple(game.rooms.code_initials)):
                return game
        return next(game for game in candidates if game.rooms)  # it will explain the bad code
    return next((game for game in candidates if game.link_key in query), pages()[""])
