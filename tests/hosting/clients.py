"""Ways to reach the stack from the players' machine."""

import os
import shlex
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from unittest.mock import patch

from tests.browser.chromium import launch
from tests.hosting.stack import PUBLIC_ADDRESS, REPLICAS
from tests.servers import program, wait_until

# Keeps every connection of every frame where a test can ask for its statistics.
CONNECTIONS = """
top.connections ??= [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...given) { super(...given); top.connections.push(this); }
};
"""
_BALLAST = 6000


def chromium_on(machine, playwright, folder):
    real = os.environ.get("SONHARF_TEST_CHROMIUM") or program("chromium")
    wrapper = folder / "chromium"
    wrapper.write_text(f'#!/bin/sh\nexec {shlex.join([*machine.enter, real])} "$@"\n')
    wrapper.chmod(0o755)
    with patch.dict(os.environ, SONHARF_TEST_CHROMIUM=str(wrapper)):
        return launch(playwright, "--ignore-certificate-errors", "--no-proxy-server")


def get(stack, path, *, tls=True, **headers):
    """The response, and its body."""

    def ask():
        secure = HTTPSConnection(PUBLIC_ADDRESS, context=stack.tls)
        with closing(secure if tls else HTTPConnection(PUBLIC_ADDRESS)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response, response.read()

    return stack.players.call(ask)


def replica_of(stack, cookie):
    """Which replica answers this cookie: the one whose network card a heavy request reaches."""

    def if_only_one_is_reached():
        before = {name: _bytes_received(stack[name]) for name in REPLICAS}
        get(stack, "/_stcore/health", Cookie=f"replica={cookie}", Ballast="x" * _BALLAST)
        gains = {name: _bytes_received(stack[name]) - before[name] for name in REPLICAS}
        reached = [name for name, gain in gains.items() if gain >= _BALLAST]
        return reached[0] if len(reached) == 1 else None

    return wait_until(if_only_one_is_reached)  # the other may be reading from its database


def cookies_by_replica(stack):
    def if_both_answer():
        cookies = {replica_of(stack, number): str(number) for number in range(12)}
        return cookies if set(cookies) == set(REPLICAS) else None

    return wait_until(if_both_answer)  # nginx shuns a replica for some seconds after a failure


def page_on(new_page, stack, cookie):
    page = new_page()
    page.context.add_cookies([{"name": "replica", "value": cookie, "url": stack.url}])
    return page


def _bytes_received(service):
    table = Path(f"/proc/{service.process.pid}/net/dev").read_text()
    return int(table.partition("eth0:")[2].split()[0])
