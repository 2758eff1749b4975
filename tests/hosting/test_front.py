"""nginx, coturn and the health checks, as the outside meets them."""

import asyncio
import json
import re
import time
from itertools import count, cycle

import pytest
from aioice.turn import create_turn_endpoint

from benchmarks.client import open_tab
from sonharf.cli.turn_probe import turn_fault
from sonharf.play.relay import LIFETIME_SECONDS, coturn_servers
from sonharf.settings import RelaySettings
from sonharf.shares import WRONG_CODES
from tests.hosting.clients import cookies_by_replica, get, replica_of
from tests.hosting.stack import HEARING_REPLICA, PUBLIC_ADDRESS, dockerfile

TURN_URL = f"turn:{PUBLIC_ADDRESS}:3478"


def test_plain_http_leads_to_https_except_for_a_certificates_renewal(stack):
    response, _ = get(stack, "/?room=CDFHJK", tls=False)
    assert (response.status, response.headers["Location"]) == (301, f"{stack.url}/?room=CDFHJK")

    challenges = stack.deploy / "certs/www/.well-known/acme-challenge"
    challenges.mkdir(parents=True)
    (challenges / "token").write_text("proof")
    assert get(stack, "/.well-known/acme-challenge/token", tls=False)[1] == b"proof"


def test_the_largest_script_stays_compressed_and_cacheable_behind_nginx(stack):
    script = re.search(rb'type="module" crossorigin src="\.(.*?)"', get(stack, "/")[1])[1].decode()
    response, body = get(stack, script, **{"Accept-Encoding": "gzip, br"})
    assert response.headers["Content-Encoding"] == "br"
    assert "immutable" in response.headers["Cache-Control"]
    assert len(body) < len(get(stack, script)[1]) / 3


def test_a_cookie_keeps_a_client_on_one_replica(stack):
    given = get(stack, "/")[0].headers["Set-Cookie"].partition(";")[0]
    assert get(stack, "/", Cookie=given)[0].headers["Set-Cookie"] is None
    assert len({replica_of(stack, given.removeprefix("replica=")) for _ in range(8)}) == 1


def test_wrong_codes_count_against_the_true_address_on_both_replicas(stack):
    cookies, forged, guesses = cycle(cookies_by_replica(stack).values()), count(1), count()

    async def try_codes(tries):
        headers = {
            "Cookie": f"replica={next(cookies)}",
            "X-Forwarded-For": f"192.0.2.{next(forged)}",
        }
        async with open_tab(stack.url, "hunt", tls=stack.tls, headers=headers) as tab:
            channel = await tab.component("hunt")
            guess = {"nickname": "Ada", "token": "0" * 32}
            codes = [f"A{next(guesses):05}" for _ in range(tries)]
            return {(await channel.ask("join", code=code, **guess))["refusal"] for code in codes}

    async def use_up_the_quota():
        each = WRONG_CODES.per_browser
        pages = (try_codes(each) for _ in range(WRONG_CODES.per_address // each))
        return set().union(*await asyncio.gather(*pages))

    guesser = stack.outsider("10.77.1.3")
    assert guesser.call(use_up_the_quota) == {"no_such_room"}
    assert guesser.call(try_codes, 1) == {"too_many_tries"}
    assert stack.players.call(try_codes, 1) == {"no_such_room"}


def login(secret, issued_at):
    (server,) = coturn_servers(RelaySettings(urls=[TURN_URL], secret=secret), issued_at)
    return server["username"], server["credential"]


@pytest.mark.parametrize(
    ("secret", "age", "fault"),
    [
        (None, LIFETIME_SECONDS - 600, None),
        (None, LIFETIME_SECONDS + 600, "refuses the credentials"),
        ("another", 0, "refuses the credentials"),
    ],
)
def test_coturn_takes_our_credentials_until_they_expire(stack, secret, age, fault):
    given = login(secret or stack.variables["TURN_SECRET"], time.time() - age)
    assert stack.players.call(turn_fault, TURN_URL, *given) == fault


def test_coturn_relays_to_the_replicas_alone(stack):
    class Refusals(asyncio.DatagramProtocol):
        def __init__(self):
            self.first = asyncio.get_running_loop().create_future()

        def error_received(self, error):
            self.first.set_result(error)

    async def refusal_for(address):
        given = login(stack.variables["TURN_SECRET"], time.time())
        relay, refusals = await create_turn_endpoint(Refusals, (PUBLIC_ADDRESS, 3478), *given)
        relay.sendto(b"hello", (address, 9))
        return await asyncio.wait_for(refusals.first, 20)

    for address in (stack.addresses["redis"], "10.77.1.2"):
        assert "403" in str(stack.players.call(refusal_for, address))


def test_the_images_health_check_tells_a_replica_from_none(stack):
    command = json.loads(dockerfile("HEALTHCHECK").partition("CMD")[2])
    assert stack.execute("app1", *command).returncode == 0
    assert "Connection refused" in stack.execute("redis", *command).stderr


def test_the_doctor_finds_nothing_to_mend(stack):
    done = stack.execute(HEARING_REPLICA, "sonharf", "doctor", SSL_CERT_FILE="/trusted.pem")
    assert done.returncode == 0, done.stdout + done.stderr
    sound = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("ok")]
    parts = ["model", "disk", "database", "rooms", "relay", "relay", "address", "statistics"]
    assert sound == parts
    for name, value in stack.variables.items():
        assert not name.endswith(("SECRET", "PASSWORD")) or value not in done.stdout
