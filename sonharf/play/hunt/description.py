"""Kelime Avı."""

from sonharf.play.catalog import Game, LinkCard, Rooms, Tab
from sonharf.play.hunt.plugin import HuntGame, turkish_lexicon
from sonharf.play.hunt.session import HuntSession

_PEOPLE = "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15q3 1.5 3 5"

GAME = Game(
    name="hunt",
    path="hunt",
    title="shell.hunt",
    tab=Tab(position=4, icon=_PEOPLE),
    card=LinkCard("site.hunt_title", "site.hunt_about", "hunt"),
    session=HuntSession,
    rooms=Rooms(
        code_initials="CDFHJKMN",
        rules=lambda settings: HuntGame(lambda: turkish_lexicon(settings.hunt.match_distance)),
    ),
)
