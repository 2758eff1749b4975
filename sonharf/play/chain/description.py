"""Son Harf, the home page."""

from sonharf.play.catalog import Game, LinkCard, Query, Tab
from sonharf.play.chain.invitation import Invitation
from sonharf.play.chain.session import ChainSession

_MICROPHONE = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21"


def _dare_card(query: Query, now: float) -> LinkCard | None:
    invitation = Invitation.from_query(query)
    if not (invitation and invitation.word):
        return None
    title = "site.dare_from" if invitation.nickname else "site.dare_title"
    values = {"nickname": invitation.nickname, "word": invitation.word}
    return LinkCard(title, "site.dare_about", "dare", values)


GAME = Game(
    name="chain",
    path="",
    title="shell.chain",
    tab=Tab(position=1, icon=_MICROPHONE),
    card_for_link=_dare_card,
    listens=True,
    session=ChainSession,
)
