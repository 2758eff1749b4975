"""The live socket's guards, on a real server."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.client import open_tab
from sonharf.play.mail import MAX_ENTRIES, MAX_MAIL_BYTES
from sonharf.web.live import Closing
from tests.servers import App

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with App(tmp_path_factory.mktemp("live"), max_visitors=4, max_speakers=1) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def live_socket(app, **options):
    return connect(f"ws://127.0.0.1:{app.port}/sonharf-live", proxy=None, **options)


@asynccontextmanager
async def joined(app):
    """A socket that has given a session's secret, and a function that makes its mail."""
    async with open_tab(app.url, query="room=x", page="daily", socket=False) as tab:
        secret = (await tab.component("daily")).secret

        def mail(tick, entries=()):
            fields = {"session": secret, "client": "a", "tick": tick, "sent_at": 0, "confirmed": 0}
            return json.dumps(fields | {"entries": list(entries)})

        async with live_socket(app, origin=app.url) as socket:
            await socket.send(secret)
            assert "view" in json.loads(await socket.recv())
            yield socket, mail


async def closing_code(socket, frames):
    try:
        for frame in frames:
            await socket.send(frame)
            await socket.recv()
    except ConnectionClosed as closed:
        return closed.rcvd.code


def test_a_burst_cannot_pass_the_cap_and_anagram_players_leave_a_place_to_speakers(app):
    async def is_let_in(page, name):
        async with open_tab(app.url, page) as tab:
            shell = await tab.component("shell")
            await shell.send("hello")
            return not shell.view["full"] and bool(await tab.component(name))

    async def arrive():
        puzzlers = await asyncio.gather(*(is_let_in("daily", "daily") for _ in range(12)))
        speakers = await asyncio.gather(*(is_let_in("", "chain") for _ in range(3)))
        return sum(puzzlers), sum(speakers)

    assert asyncio.run(arrive()) == (3, 1)


def test_another_sites_page_cannot_connect(app):
    async def open_from_elsewhere():
        await live_socket(app, origin="https://elsewhere.example")

    with pytest.raises(InvalidStatus, match="403"):
        asyncio.run(open_from_elsewhere())


def test_a_wrong_secret_opens_no_session(app):
    async def guess():
        async with live_socket(app) as socket:
            return await closing_code(socket, ["guess"])

    assert asyncio.run(guess()) == Closing.UNKNOWN_SESSION


def test_a_view_that_has_not_changed_is_not_sent_again(app):
    async def ask():
        async with joined(app) as (socket, mail):
            await socket.send(mail(1))
            return json.loads(await socket.recv())

    envelope = asyncio.run(ask())
    assert (envelope["tick"], "view" in envelope) == (1, False)


@pytest.mark.parametrize(
    ("frames", "code"),
    [
        (lambda mail: ["{"], Closing.MALFORMED),
        (lambda mail: [mail(1).encode() + b"\n" + bytes(MAX_MAIL_BYTES)], Closing.TOO_LARGE),
        (
            lambda mail: (mail(n, [{"n": 0, "kind": "x"}] * MAX_ENTRIES) for n in range(1, 999)),
            Closing.TOO_FAST,
        ),
    ],
)
def test_a_socket_that_breaks_a_limit_is_closed(app, frames, code):
    async def misbehave():
        async with joined(app) as (socket, mail):
            return await closing_code(socket, frames(mail))

    assert asyncio.run(misbehave()) == code
