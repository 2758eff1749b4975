"""Who a session belongs to, and whether there is room for it."""

import hashlib
import time

import streamlit as st

from sonharf.play.services import services

_PLAYER, _ADMITTED = "player", "admitted"


def player_id() -> str | None:
    """A hash of the browser's random id; None in the moment before the browser has told it."""
    return st.session_state.get(_PLAYER)


def identify(secret: str) -> None:
    st.session_state[_PLAYER] = hashlib.sha256(secret.encode()).hexdigest()[:32]


def admit() -> bool:
    """Once in, always in. A room's link always admits, since that game is running already."""
    if not st.session_state.get(_ADMITTED):
        has_room = services().visitors.has_room_for(player_id(), time.time())
        st.session_state[_ADMITTED] = has_room or "room" in st.query_params
    return bool(st.session_state[_ADMITTED])


def note_activity() -> None:
    if st.session_state.get(_ADMITTED) and (player := player_id()):
        services().visitors.note(player, time.time())
