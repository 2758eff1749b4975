"""What the server sets for its own process."""

import resource
import sys

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from sonharf.settings import Settings
from sonharf.ui.process import fit_to_open_files
from tests.servers import ROOT, Server, free_port, wait_until

# `streamlit run`, with Streamlit's look-ups replaced by ones that only leave a line in the log.
# The socket is bound to loopback, whatever address Streamlit has chosen.
WATCHED_STREAMLIT = """
import socket
from streamlit import net_util
from streamlit.web import cli

bind = socket.socket.bind
socket.socket.bind = lambda self, address: bind(
    self, ("::ffff:127.0.0.1" if self.family == socket.AF_INET6 else "127.0.0.1", address[1])
)
net_util._make_blocking_http_get = lambda url, timeout: print("looked up", url, flush=True)
net_util.get_internal_ip = lambda: "192.0.2.1"
cli.main(prog_name="streamlit")
"""


@pytest.mark.slow
def test_a_headless_server_asks_nobody_for_its_address(tmp_path, monkeypatch):
    for name, value in {"DATA_DIR": tmp_path, "MODEL": "none", "GTTS": "false"}.items():
        monkeypatch.setenv(f"SONHARF_{name}", str(value))
    port = free_port()
    command = [sys.executable, "-c", WATCHED_STREAMLIT, "run", ROOT / "app.py"]
    with Server(
        [*command, "--server.headless=true", f"--server.port={port}"], port, tmp_path
    ) as app:
        wait_until(lambda: f"http://localhost:{port} and http://192.0.2.1:{port}" in app.log, 90)
        with pytest.raises(InvalidStatus):  # Streamlit compares a foreign origin with its addresses
            connect(f"ws://127.0.0.1:{port}/_stcore/stream", origin="http://a.test", proxy=None)
    assert "looked up" not in app.log


@pytest.mark.parametrize(
    ("hard", "allowed", "soft", "visitors"),
    [(524_288, 524_288, 65_536, 400), (1024, 1024, 1024, 184), (-1, 10_240, 8192, 400)],
)
def test_the_open_file_limit_is_raised_or_else_fewer_visitors_are_let_in(
    hard, allowed, soft, visitors, monkeypatch
):
    limits = [(1024, resource.RLIM_INFINITY if hard < 0 else hard)]

    def set_limit(_, new):
        if new[0] > allowed:
            raise ValueError("not allowed")
        limits.append(new)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    assert fit_to_open_files(Settings(max_visitors=400)).max_visitors == visitors
    assert limits[-1][0] == soft
