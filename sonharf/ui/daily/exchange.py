"""Questions and replies over the component channel. The other end is browser/daily/server.js."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sonharf.games.daily.days import FIRST_DATE, day_at, start_of
from sonharf.games.daily.rules import HINTS, ROUND_LENGTHS, ROUND_SECONDS
from sonharf.play.daily.referee import Referee, Reply
from sonharf.play.mail import MAX_ENTRIES
from sonharf.play.services import services
from sonharf.ui.component import Action, draw, receive
from sonharf.ui.links import root_url
from sonharf.ui.session import kept

_COMPONENT = "daily"
_RULES = {
    "lengths": ROUND_LENGTHS,
    "seconds": ROUND_SECONDS,
    "hints": HINTS,
    "firstDate": FIRST_DATE.isoformat(),
}


@dataclass
class _Desk:
    """Streamlit may skip a view, so a reply is repeated for as long as the browser waits for it."""

    referee: Referee
    replies: dict[str, Reply] = field(default_factory=dict)

    def handle(self, action: Action, today: int) -> None:
        waiting = action.data.get("waiting")
        waiting = waiting[-MAX_ENTRIES:] if isinstance(waiting, list) else []
        self.replies = {ask: reply for ask, reply in self.replies.items() if ask in waiting}
        reply = self.referee.reply(action.kind, action.data, today=today)
        self.replies[action.text("ask", 32)] = reply


def today() -> int:
    return day_at(time.time())


def serve(view: Mapping[str, Any], day: int) -> None:
    """Reply to what the browser has asked on `day`, and draw the component."""
    desk = kept("daily-desk", lambda: _Desk(Referee(services().database)))
    for action in receive(_COMPONENT):
        desk.handle(action, day)
    midnight = start_of(day + 1)
    common = {"today": day, "midnight": midnight, "rules": _RULES, "root": root_url()}
    draw(_COMPONENT, {**view, **common, "replies": desk.replies}, wake_at=midnight)
