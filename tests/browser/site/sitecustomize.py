"""Loaded into every server under test, so that it can talk to this machine alone.

It also logs a traceback, which fails the test, if the event loop waits for SQL or Redis.
"""

import asyncio
import os
import sys
import traceback

import aioice.ice
import gtts.tts
import redis
import sqlalchemy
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


def _report_on_the_event_loop(owner, name):
    method = getattr(owner, name)

    def reported(*arguments, **options):
        if asyncio._get_running_loop():
            print(f"Traceback of {owner.__name__}.{name} on the event loop:", file=sys.stderr)
            traceback.print_stack()
        return method(*arguments, **options)

    setattr(owner, name, reported)


_report_on_the_event_loop(sqlalchemy.Engine, "connect")
_report_on_the_event_loop(redis.ConnectionPool, "get_connection")
