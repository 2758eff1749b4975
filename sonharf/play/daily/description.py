"""21 Kelime."""

from sonharf.games.daily.challenge import Challenge, read_link
from sonharf.games.daily.days import day_at
from sonharf.games.daily.rules import ROUNDS
from sonharf.play.catalog import Game, LinkCard, Query, Tab
from sonharf.play.daily.session import DailySession

_TILES = "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM14 17l2 2 4-5"


def _challenge_card(query: Query, now: float) -> LinkCard | None:
    link = read_link(query, today=day_at(now))
    if not isinstance(link, Challenge):
        return None
    title = "site.day_title" if link.score is None else "site.day_score"
    values = {"day": link.day, "score": link.score, "rounds": ROUNDS}
    return LinkCard(title, "site.daily_about", "daily", values)


GAME = Game(
    name="daily",
    path="daily",
    title="shell.daily",
    tab=Tab(position=3, icon=_TILES),
    card=LinkCard("site.daily_title", "site.daily_about", "daily"),
    card_for_link=_challenge_card,
    link_key="day",
    session=lambda services, visit: DailySession(services.database, visit),
)
