"""One run of the page: take the browser's actions, move the game on, and draw it."""

import time

import streamlit as st

from sonharf.play.chain.desk import Desk
from sonharf.play.chain.live import HEARTBEAT_SECONDS
from sonharf.play.services import services
from sonharf.speech.hearing import Readiness
from sonharf.ui.chain.actions import Page, handle
from sonharf.ui.chain.invitation import Invitation
from sonharf.ui.chain.view import page_view
from sonharf.ui.component import draw, receive
from sonharf.ui.session import kept
from sonharf.ui.shell import on_leaving
from sonharf.ui.stream import mount_stream, set_streaming

_POLL_SECONDS = 0.25  # for a browser that cannot hear the bell
_POLL_SECONDS_AT_THE_RECOGNISER = 0.1
_STORE_TROUBLE_SECONDS = 3.0


def show() -> None:
    page = kept("chain", _new_page)
    on_leaving(lambda: _put_away(page))
    _stage(page)
    if services().settings.webrtc:
        set_streaming(page.streams)
        mount_stream(page.desk.ear)


@st.fragment
def _stage(page: Page) -> None:
    desk, now = page.desk, time.time()
    if desk.live:
        desk.live.note_contact(now)
    for action in receive("chain"):
        handle(page, action, now)
    desk.catch_up(now)
    if page.streams != (services().settings.webrtc and desk.ear.wants_stream(now)):
        page.streams = not page.streams
        st.rerun()  # the stream is outside this fragment, so that polls leave it alone
    poll, heartbeat = _pace(desk)
    draw(
        "chain",
        page_view(page, now),
        poll=poll,
        heartbeat=heartbeat,
        wake_at=desk.live.next_change_at(now) if desk.live else None,
    )


def _pace(desk: Desk) -> tuple[float | None, float | None]:
    """How often to ask without the bell, and with it. A page at rest asks nothing."""
    live = desk.live
    if live and desk.is_playing:
        if live.waiting_since is not None:
            return _POLL_SECONDS_AT_THE_RECOGNISER, HEARTBEAT_SECONDS
        is_quiet = live.game.reply or (live.game.clock and not live.setup.by_voice)
        return HEARTBEAT_SECONDS if is_quiet else _POLL_SECONDS, HEARTBEAT_SECONDS
    if desk.check:
        return _POLL_SECONDS, HEARTBEAT_SECONDS
    if live and live.receipt and not live.receipt.standing:
        seconds = _STORE_TROUBLE_SECONDS if live.receipt.trouble else _POLL_SECONDS
        return seconds, _STORE_TROUBLE_SECONDS
    if services().hearing.readiness is Readiness.LOADING:
        return HEARTBEAT_SECONDS, HEARTBEAT_SECONDS
    return None, None


def _new_page() -> Page:
    return Page(Desk(services()), Invitation.from_query(st.query_params.to_dict()))


def _put_away(page: Page) -> None:
    now = time.time()
    page.desk.clear(now)
    page.desk.ear.set_live(False, now)
    page.streams, page.refusal = False, None
