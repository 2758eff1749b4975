"""Loaded into every server under test, so that it can talk to this machine alone."""

import os

import aioice.ice
import gtts.tts
import streamlit.net_util

_STAND_IN = os.environ.get("SONHARF_TEST_GTTS", "http://127.0.0.1:9")
gtts.tts._translate_url = lambda tld, path: f"{_STAND_IN}/{path}"
streamlit.net_util.get_external_ip = streamlit.net_util.get_internal_ip = lambda: None

if not os.environ.get("SONHARF_TEST_NAMESPACE"):
    aioice.ice.get_host_addresses = lambda **_: ["127.0.0.1"]
    _add_candidate = aioice.ice.Connection.add_remote_candidate

    async def _add_loopback_only(self, candidate):
        if candidate is None or candidate.host == "127.0.0.1":
            await _add_candidate(self, candidate)

    aioice.ice.Connection.add_remote_candidate = _add_loopback_only
