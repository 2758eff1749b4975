"""Carries messages from browser/hunt/ to the visitor, and snapshots back."""

import secrets
from functools import lru_cache

import segno
import streamlit as st
from pydantic import TypeAdapter

from sonharf.games.hunt import room as rules
from sonharf.games.hunt.actions import MAX_CHAT_LENGTH
from sonharf.games.hunt.codes import read_code
from sonharf.games.hunt.lexicon import MAX_WORD_LENGTH
from sonharf.games.hunt.refusals import RefusedError
from sonharf.play.hunt.quotas import Caller
from sonharf.play.hunt.visitor import Snapshot, Visitor
from sonharf.play.services import services
from sonharf.ui.component import draw, receive
from sonharf.ui.links import share_url
from sonharf.ui.session import kept

# For a browser that cannot hear the bell.
_POLL_SECONDS_IN_A_ROUND = 0.25
_POLL_SECONDS_AT_REST = 1.0
_OUTAGE_POLL_SECONDS = 2.0

_SNAPSHOT = TypeAdapter(Snapshot)  # `asdict` took a tenth of the server's time
_LIMITS = {
    "min_players": rules.MIN_PLAYERS,
    "max_players": rules.MAX_PLAYERS,
    "guesses": rules.MAX_GUESSES,
    "misses": rules.MAX_MISSES,
    "rounds": rules.MAX_ROUNDS,
    "seconds": rules.SECONDS_RANGE,
    "points": rules.POINTS_RANGE,
    "word": MAX_WORD_LENGTH,
    "chat": MAX_CHAT_LENGTH,
}


@st.fragment
def show() -> None:
    visitor = kept("hunt-visitor", _new_visitor)
    for action in receive("hunt"):
        visitor.hear(action.id, action.text("ref", 32), action.kind, action.data)
    snapshot = visitor.snapshot()
    _keep_address_current(snapshot)
    view = _SNAPSHOT.dump_python(snapshot) | {"limits": _LIMITS, "invited_to": _invited_to()}
    if room := snapshot.room:
        poll = _POLL_SECONDS_IN_A_ROUND if room.round else _POLL_SECONDS_AT_REST
        link = share_url(room=room.code)
        draw(
            "hunt",
            view | {"link": link, "qr": _qr(link) if room.phase is rules.Phase.LOBBY else None},
            poll=min(poll, room.heartbeat_seconds),
            heartbeat=room.heartbeat_seconds,
            wake_at=room.deadline,
        )
    else:
        draw("hunt", view, poll=None if snapshot.is_available else _OUTAGE_POLL_SECONDS)


def _new_visitor() -> Visitor:
    return Visitor(services().rooms, Caller(secrets.token_hex(8), st.context.ip_address))


def _keep_address_current(snapshot: Snapshot) -> None:
    """So that a reload finds this tab's room, and the address bar is an invitation too."""
    if snapshot.room and st.query_params.get("room") != snapshot.room.code:
        st.query_params["room"] = snapshot.room.code


def _invited_to() -> str:
    """The code in the address. A broken one is passed on, for the player to see and mend."""
    typed = st.query_params.get("room", "")[:20]
    try:
        return read_code(typed)
    except RefusedError:
        return typed


@lru_cache(maxsize=256)
def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(border=2, light="white", omitsize=True)
