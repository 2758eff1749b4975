"""Shows a game's page, and carries its mail where the app's own socket cannot."""

from dataclasses import replace

import streamlit as st

from sonharf.play.catalog import MakeSession
from sonharf.play.connection import Connection, Notifier
from sonharf.play.services import services
from sonharf.play.session import Visit
from sonharf.ui.component import draw_envelope, last_mail
from sonharf.ui.links import root_url
from sonharf.ui.session import kept, on_leaving
from sonharf.ui.stream import is_streaming, mount_stream, set_streaming
from sonharf.ui.visitor import player_id, visitor, visitor_place


def show_game(name: str, make_session: MakeSession) -> None:
    """Join the component in browser/<name>/ to a session that lasts while the page is open."""
    key = f"connection-{name}"
    connection = kept(key, lambda: _connect(name, make_session))
    on_leaving(lambda: st.session_state.pop(key).close())
    _carry(connection)
    if connection.session.audio and services().settings.webrtc:
        mount_stream(connection.session.audio)


@st.fragment
def _carry(connection: Connection) -> None:
    if not (envelope := connection.exchange(last_mail(connection.name))):
        return
    if (is_on := connection.settle_stream()) != is_streaming():
        set_streaming(is_on)
        st.rerun()  # the WebRTC stream is drawn outside this fragment
    draw_envelope(connection.name, replace(envelope, needs_run=False))


def _connect(name: str, make_session: MakeSession) -> Connection:
    notifier = Notifier()
    visit = Visit(notifier, player_id() or "", st.query_params.to_dict(), root_url(), visitor())
    session = make_session(services(), visit)
    set_streaming(False)
    return Connection(name, session, notifier, visitor_place(may_speak=session.audio is not None))
