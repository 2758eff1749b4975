"""TURN credentials. tests/hosting/ tries coturn's on the real coturn."""

import json
import time
from contextlib import closing

import pytest

from sonharf.play import relay
from sonharf.play.relay import LIFETIME_SECONDS, Relay, RelayError, cloudflare_servers
from sonharf.settings import RelaySettings
from tests.play.cloudflare import KEY_ID, TOKEN, stand_in
from tests.servers import wait_until

cloudflare = pytest.fixture(stand_in, name="cloudflare")

CLOUDFLARE = RelaySettings(cloudflare_key_id=KEY_ID, cloudflare_token=TOKEN)
COTURN = RelaySettings(urls=["turn:127.0.0.1:3478"], secret="long-term")


def usernames(servers):
    return [server["username"] for server in servers if "username" in server]


def test_with_nothing_set_nobody_is_named_or_asked(cloudflare):
    with closing(Relay(RelaySettings())) as service:
        assert service.ice_servers(time.time()) == []
    assert cloudflare_servers(RelaySettings()) == []
    assert cloudflare.asked == []


def test_coturns_credentials_are_new_each_time_and_hold_no_secret():
    with closing(Relay(COTURN)) as service:
        first, second = (service.ice_servers(1000.5) for _ in range(2))
    assert first[0]["username"].startswith(f"{1000 + LIFETIME_SECONDS}:")
    assert first[0]["credential"] != second[0]["credential"]
    assert "long-term" not in json.dumps(first)


def test_cloudflares_answer_is_cut_down_to_what_a_browser_can_use(cloudflare):
    assert cloudflare_servers(CLOUDFLARE) == [
        {"urls": ["stun:127.0.0.1:3478"]},
        {"urls": ["turn:127.0.0.1:5349?transport=tcp"], "username": "user1", "credential": "pass"},
    ]
    assert cloudflare.asked == [{"ttl": LIFETIME_SECONDS}]


def test_credentials_are_renewed_and_outlast_an_outage_until_they_expire(cloudflare, monkeypatch):
    monkeypatch.setattr(relay, "RENEW_SECONDS", 0.05)
    monkeypatch.setattr(relay, "RETRY_SECONDS", 0.05)
    with closing(Relay(CLOUDFLARE)) as service:

        def current():
            return usernames(service.ice_servers(time.time()))

        first = wait_until(current)
        wait_until(lambda: current() != first)

        cloudflare.reply, asked = (503, b""), len(cloudflare.asked)
        wait_until(lambda: len(cloudflare.asked) > asked + 2)
        kept = current()
        assert kept
        assert service.ice_servers(time.time() + LIFETIME_SECONDS) == []

        cloudflare.reply = None
        wait_until(lambda: current() != kept)


def test_a_wrong_token_is_reported_without_being_shown(cloudflare):
    with pytest.raises(RelayError, match="HTTP 401") as caught:
        cloudflare_servers(RelaySettings(cloudflare_key_id=KEY_ID, cloudflare_token="mistyped"))
    assert "mistyped" not in str(caught.value)


@pytest.mark.parametrize(
    "body",
    [b"<html>", b"{}", b"[]", b'{"iceServers": null}', b'{"iceServers": [{"urls": [1]}]}'],
)
def test_a_strange_answer_is_an_error(cloudflare, body):
    cloudflare.reply = 200, body
    with pytest.raises(RelayError, match="gave no TURN credentials"):
        cloudflare_servers(CLOUDFLARE)
