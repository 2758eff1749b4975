"""What draws each page below the header."""

from sonharf.play.catalog import Game, Page
from sonharf.ui import privacy
from sonharf.ui.live import show_game
from sonharf.ui.operator import screen as operator
from sonharf.ui.scores import screen as scores
from sonharf.web.pages import OPERATOR, PRIVACY, SCORES

_SCREENS = {SCORES.name: scores.show, PRIVACY.name: privacy.show, OPERATOR.name: operator.show}


def show_screen(page: Page) -> None:
    if isinstance(page, Game):
        show_game(page.name, page.session)
    else:
        _SCREENS[page.name]()
