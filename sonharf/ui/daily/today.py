"""Today's 21 Kelime on the Skorlar page."""

from sonharf.play.daily.session import DailySession
from sonharf.ui.live import show_game


def show_today() -> None:
    """A component, because the player's own score is known to the browser alone."""
    show_game("daily", lambda services, visit: DailySession(services.database, visit, "summary"))
