"""A hidden streamlit-webrtc stream. Our own component asks for the microphone."""

import time

import streamlit as st
from streamlit_webrtc import AudioSinkTrack, WebRtcMode, webrtc_streamer

from sonharf.play.services import services
from sonharf.speech.audio_input import AudioInput

_SERVERS, _SINK, _STREAMING = "ice-servers", "audio-sink", "is-streaming"
_STATES = "stream-states"
_FRESH_SECONDS = 3600


def is_streaming() -> bool:
    return bool(st.session_state.get(_STREAMING))


def set_streaming(is_on: bool) -> None:
    st.session_state[_STREAMING], st.session_state[_STATES] = is_on, []


def mount_stream(audio: AudioInput) -> None:
    """Draw the stream's frame. The first run must have streaming off, or the frame hangs."""
    playing = is_streaming()
    with st.container(key="stream"):
        context = webrtc_streamer(
            key="microphone",
            mode=WebRtcMode.SENDONLY,
            desired_playing_state=playing,
            # Always given, since the library's default is to ask Google.
            rtc_configuration={"iceServers": _ice_servers(may_renew=not playing)},
            media_stream_constraints={"audio": True, "video": False},
            sink_audio_track=_sink(audio, is_in_use=playing),
            media_toggle_controls=False,
        )
    if playing and _has_failed(context.state.playing, context.state.signalling):
        audio.give_up_webrtc()  # the library would try again without end


def _has_failed(is_playing: bool, is_signalling: bool) -> bool:
    """Whether the state went from stopped to signalling and back, without ever playing."""
    state = "playing" if is_playing else "signalling" if is_signalling else "stopped"
    seen: list[str] = st.session_state.setdefault(_STATES, [])
    if seen[-1:] != [state]:
        seen[:] = [*seen[-2:], state]
    return seen == ["stopped", "signalling", "stopped"]


def _sink(audio: AudioInput, *, is_in_use: bool) -> AudioSinkTrack:
    """Made here, since the library's factory starts a thread that leaks each visitor's session."""
    if _SINK not in st.session_state or not is_in_use:
        st.session_state[_SINK] = AudioSinkTrack(audio.take_frame)
    sink: AudioSinkTrack = st.session_state[_SINK]
    return sink


def _ice_servers(*, may_renew: bool) -> list[dict[str, object]]:
    """Cached for the session, since a change of ICE servers makes the frame reconnect."""
    now = time.time()
    servers, issued_at = st.session_state.get(_SERVERS, ([], 0.0))
    if now - issued_at > _FRESH_SECONDS or (may_renew and not servers):
        servers = services().relay.ice_servers(now)
        st.session_state[_SERVERS] = servers, now
    return list(servers)
