"""Today's 21 Kelime on the Skorlar page."""

from sonharf.play.daily.session import DailySession
from sonharf.ui.live import show_game


def show_today() -> None:
    """It is a component, because only the browser knows the player's own score."""
    show_game("daily", lambda services, visit: DailySession(services.database, visit, "summary"))
