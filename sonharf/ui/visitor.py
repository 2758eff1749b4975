"""Who a session belongs to, and whether there is room for it."""

import hashlib
from typing import Protocol

import streamlit as st

from sonharf.play.capacity import Holder
from sonharf.play.services import services
from sonharf.shares import Visitor
from sonharf.web.addresses import client_address

_PLAYERS, _FIRST_PLAYER = "players", "first-player"


def player_id() -> str | None:
    """A hash of the browser's random id; None in the moment before the browser has told it."""
    return next(iter(player_ids()), None)


def player_ids() -> tuple[str, ...]:
    """`player_id`, then those that the browser had before a backup was imported into it."""
    return tuple(st.session_state.get(_PLAYERS, ()))


def identify(*secrets: str) -> None:
    hashes = tuple(hashlib.sha256(secret.encode()).hexdigest()[:32] for secret in secrets)
    st.session_state[_PLAYERS] = hashes
    st.session_state.setdefault(_FIRST_PLAYER, hashes[0])


def visitor() -> Visitor:
    """Whose shares this tab draws on. Its first id counts, so a new one gains it nothing."""
    address = client_address(st.context.ip_address, st.context.headers.get("X-Forwarded-For"))
    return Visitor(st.session_state.get(_FIRST_PLAYER, ""), address)


class Admission(Protocol):
    def __call__(self, is_invited: bool, now: float, is_in_use: bool = True) -> bool:
        """Whether the server has a place for this browser. Any thread may call it.

        A page that is in use takes or renews the place. One that only polls does not.
        """


def admission(*, may_speak: bool) -> Admission:
    """Pages without a microphone leave some places to those with one."""
    holder, visitors, settings = Holder(visitor()), services().visitors, services().settings
    reserve = 0 if may_speak else min(settings.max_speakers, settings.max_visitors // 4)

    def admit(is_invited: bool, now: float, is_in_use: bool = True) -> bool:
        if is_invited:  # to a room, whose other players are waiting
            visitors.force(holder, now)
            return True
        if is_in_use:
            return visitors.take(holder, now, reserve=reserve)
        return visitors.has_room_for(holder, now, reserve=reserve)

    return admit
