"""A phone's line, through a proxy that delays, stalls and cuts."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.chain import Player
from tests.browser.line import Line
from tests.servers import ROOT, App, Postgres, wait_until

_SETTINGS = {"chain__think_min_seconds": 0.1, "chain__think_max_seconds": 0.2}

# The page itself answers in the last second, so a slow test cannot miss that moment.
_ANSWER_AT_THE_LAST = """(word) => new Promise((done) => {
  const bar = document.querySelector(".countdown-bar");
  const field = document.querySelector("[data-testid=answer]");
  const timer = setInterval(() => {
    const left = 8 * new DOMMatrix(bar.style.transform).a;
    if (left > 1 && !bar.closest(".held")) return;
    clearInterval(timer);
    field.value = word;
    field.form.requestSubmit();
    done();
  }, 5);
})"""

# The WebRTC frame asks for a script run whenever its state changes.
_TAP_AS_THE_FRAME_REPORTS = """async () => {
  const source = document.querySelector(".st-key-stream iframe").contentWindow;
  document.querySelector("[data-testid=play-friends]").click();
  await new Promise((done) => setTimeout(done, 200));
  const data = { isStreamlitMessage: true, type: "streamlit:setComponentValue", value: {} };
  dispatchEvent(new MessageEvent("message", { data, source }));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with App(tmp_path_factory.mktemp("line"), **_SETTINGS) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def line(server):
    with Line(server.port) as line:
        yield line


def playing(page, url, carrier="socket"):
    player = Player(page, f"{url}/?start=kerem").choose(difficulty="hard")
    expect(page.locator(".sh.chain")).to_have_attribute("data-carrier", carrier)
    return player.play(typed=True)


def test_an_answer_given_in_time_counts_though_it_arrives_late(line, new_page, carrier):
    player = playing(new_page(), line.url, carrier)
    line.upload_delay = 1.2
    player.page.evaluate(_ANSWER_AT_THE_LAST, "Mert")
    player.expect_move("mert")


def test_offline_the_countdown_stands_still_and_no_socket_is_dropped(line, new_page):
    page, closed = new_page(), []
    page.on("websocket", lambda socket: socket.on("close", closed.append))
    player, number = playing(page, line.url), page.locator(".countdown-number")
    line.stall()
    expect(page.locator(".offline")).to_be_visible()
    before = number.inner_text()
    page.wait_for_timeout(1200)
    assert number.inner_text() == before
    line.mend()
    expect(page.locator(".offline")).to_be_hidden()
    player.type_a_name()
    assert (len(player.chain), closed) == (3, [])


def test_a_move_whose_reply_is_lost_in_a_cut_counts_once(line, new_page, carrier):
    player = playing(new_page(), line.url, carrier)
    line.loses_replies = True
    player.type("Mert")
    wait_until(lambda: line.lost)
    line.cut()
    expect(player.page.locator(".offline")).to_be_visible()
    line.mend()
    player.expect_move("mert")
    assert (len(player.chain), player["remark"].get_attribute("data-miss")) == (3, "")
    expect(player.page.locator(".sh.chain")).to_have_attribute("data-carrier", carrier)


def test_when_the_socket_alone_drops_streamlit_carries_the_move(server, new_page):
    page = new_page()
    page.add_init_script(
        "window.WebSocket = class extends WebSocket {"
        "  send(data) {"
        "    this.url.includes('live') && window.isDown ? this.close() : super.send(data);"
        "  }"
        "}"
    )
    player = playing(page, server.url)
    page.evaluate("window.isDown = true")
    player.type_a_name()
    expect(page.locator(".sh.chain")).to_have_attribute("data-carrier", "streamlit")
    page.evaluate("window.isDown = false")
    expect(page.locator(".sh.chain")).to_have_attribute("data-carrier", "socket")
    assert (len(player.chain), player["score"].inner_text()) == (3, "1 puan")


def test_a_late_request_of_the_old_page_undoes_no_change_of_page(line, new_page):
    player = Player(new_page(), line.url)
    player["nickname"].fill("Ada")
    expect(player.page.locator(".st-key-stream iframe")).to_be_attached()
    line.delay = 0.25
    player.page.evaluate(_TAP_AS_THE_FRAME_REPORTS)
    expect(player["room-code"]).to_be_visible()


@pytest.mark.parametrize("lost", ["request", "reply"])
def test_a_link_that_is_tapped_as_the_line_fails_opens_when_it_is_back(line, new_page, lost):
    player = Player(new_page(), line.url)
    expect(player["play"]).to_be_visible()
    if lost == "request":
        line.stall()
    else:
        line.loses_replies = True
    player.page.get_by_role("link", name="Kelime Avı").click()
    wait_until(lambda: line.lost or line.held)
    line.cut()
    expect(player.page.locator(".offline")).to_be_visible()
    line.mend()
    expect(player["create-room"]).to_be_visible()
    assert player.page.url == f"{line.url}/hunt"


def test_a_slow_script_run_is_not_asked_for_again(tmp_path, new_page):
    slow = tmp_path / "slow.py"
    slow.write_text(
        "import time\n"
        "import streamlit as st\n"
        "from sonharf.ui.shell import HEADER, HeaderView\n"
        "greetings = list(HEADER.receive())\n"
        "st.session_state.runs = st.session_state.get('runs', 0) + 1\n"
        "time.sleep(5 * len(greetings))\n"  # longer than the page waits for an idle server
        "HEADER.draw(HeaderView(page='', path='', tabs=[], full=False, forward=None))\n"
        "st.text(f'run {st.session_state.runs}')\n"
    )
    launcher = [sys.executable, "-m", "streamlit", "run", slow]
    with App(tmp_path, launcher=launcher, environment={"PYTHONPATH": str(ROOT)}) as app:
        page = new_page()
        page.goto(app.url)
        expect(page.get_by_text("run 1")).to_be_visible()
        expect(page.get_by_text("run 2")).to_be_visible()
        page.wait_for_timeout(500)
        expect(page.get_by_text("run 2")).to_be_visible()
        expect(page.locator(".offline")).to_be_hidden()


def test_after_a_restart_the_player_is_told_what_became_of_the_game(tmp_path, new_page):
    with App(tmp_path, chain__turn_seconds=60, **_SETTINGS) as app:
        player = playing(new_page(), app.url)
        player.type_a_name()
        app.stop()
        app.start()
        expect(player["fate"]).to_contain_text("1 puanın kaydedildi", timeout=60_000)
        player.play(typed=True)
        app.kill()
        app.start()
        expect(player["fate"]).to_contain_text("Bu oyun kaydedilmedi", timeout=60_000)


def test_a_stored_game_is_not_called_lost_while_the_database_is_down(tmp_path, new_page):
    with (
        Postgres() as postgres,
        App(tmp_path, database_url=postgres.new_database(), chain__turn_seconds=60) as app,
    ):
        player = playing(new_page(), app.url)
        player.type_a_name()
        app.stop()
        postgres.stop()
        app.start()
        expect(player["fate"]).to_contain_text("şu an görülemiyor", timeout=60_000)
