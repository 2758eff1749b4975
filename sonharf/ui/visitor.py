"""Who a session belongs to, and whether there is room for it."""

import hashlib
from collections.abc import Callable

import streamlit as st

from sonharf.play.services import services

_PLAYER = "player"


def player_id() -> str | None:
    """A hash of the browser's random id; None in the moment before the browser has told it."""
    return st.session_state.get(_PLAYER)


def identify(secret: str) -> None:
    st.session_state[_PLAYER] = hashlib.sha256(secret.encode()).hexdigest()[:32]


def admission(*, may_speak: bool) -> Callable[[bool, float], bool]:
    """A check that takes or keeps this browser's place, given `is_invited` and the time.

    Any thread may call it. Pages without a microphone leave some places to those with one.
    """
    player, visitors, settings = player_id(), services().visitors, services().settings
    reserve = 0 if may_speak else min(settings.max_speakers, settings.max_visitors // 4)

    def admit(is_invited: bool, now: float) -> bool:
        if is_invited:  # to a room, whose game is running already
            visitors.force(player, now)
        return visitors.take(player, now, leaving=reserve)

    return admit
