import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from sonharf.web.addresses import client_address, trust_local_proxy


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "address"),
    [
        (None, None, None),
        ("/run/app.sock", None, None),
        ("::ffff:127.0.0.1", None, None),
        ("::ffff:192.0.2.1", None, "192.0.2.1"),
        ("192.0.2.1", "192.0.2.1", "192.0.2.1"),
        ("10.0.0.2", "192.0.2.1", None),
        ("100.64.0.2", "192.0.2.1", None),
        ("11.0.0.1", "192.0.2.1", "11.0.0.1"),  # a forged header hides no public address
        ("2001:db8::1:2", None, "2001:db8::/64"),
    ],
)
def test_shares_are_counted_by_the_visitors_address_and_never_by_a_proxys(
    peer, forwarded_for, address
):
    assert client_address(peer, forwarded_for) == address


@pytest.mark.parametrize(
    ("peer", "seen"), [("::ffff:127.0.0.1", "192.0.2.7"), ("::ffff:192.0.2.1", "::ffff:192.0.2.1")]
)
def test_only_a_proxy_on_this_machine_is_believed(peer, seen, monkeypatch):
    async def note_the_client(scope, receive, send):
        clients.append(scope["client"][0])

    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    clients, headers = [], [(b"x-forwarded-for", b"192.0.2.7")]
    scope = {"type": "websocket", "client": (peer, 1), "headers": headers}
    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one
        thread.submit(asyncio.run, trust_local_proxy(note_the_client)(scope, None, None)).result()
    assert clients == [seen]
