"""Who a session belongs to, and whether there is room for it."""

import hashlib

import streamlit as st

from sonharf.play.admission import VisitorPlace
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


def visitor_place(*, may_speak: bool) -> VisitorPlace:
    """Pages without a microphone leave some places to those with one."""
    settings = services().settings
    reserve = 0 if may_speak else min(settings.max_speakers, settings.max_visitors // 4)
    return VisitorPlace(services().visitors, Holder(visitor()), reserve)
