"""A rehearsal of Streamlit's free hosting, at its worst.

It has no relay, no UDP, an empty disk, a frame and the settings that it forces. The app runs as a
plain script, so st.App's routes, middleware and lifespan are all missing.
"""

import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sonharf.games.daily.days import day_at
from sonharf.words.alphabet import upper
from tests.browser.chain import MICROPHONE, Player
from tests.browser.daily.player import answer
from tests.hosting.certificate import write_certificate
from tests.hosting.clients import CONNECTIONS
from tests.hosting.conftest import MODEL
from tests.hosting.network import UDP
from tests.hosting.stack import OFFLINE, Service
from tests.servers import ROOT

ADDRESS = "10.77.1.9"
URL = f"https://{ADDRESS}"
CHECKOUT = "/mount/src/sonharf"
FORCED = ("--runner.fastReruns=true", "--browser.gatherUsageStats=true")
PASSWORD = "a password in the secrets"
SECRETS = f"""
SONHARF_GTTS = false
SONHARF_OPERATOR_PASSWORD = "{PASSWORD}"
SONHARF_CHAIN__TURN_SECONDS = 120
SONHARF_CHAIN__MEDIUM_CHANCE = 0
SONHARF_RELAY__URLS = []
SONHARF_MODEL = "{MODEL}"  # it knows a robot's voice
"""


@pytest.fixture(scope="module")
def cloud(whole_stack, models, tmp_path_factory):
    folder, machine = tmp_path_factory.mktemp("cloud"), whole_stack.outsider(ADDRESS)
    write_certificate(folder / "nginx", ADDRESS)
    shutil.copy(Path(__file__).with_name("community_cloud.conf"), folder / "nginx/nginx.conf")
    nginx = ["nginx", "-e", "stderr", "-g", "daemon off;"]
    nginx = machine.contained(nginx, folder / "root", {"/etc/nginx": folder / "nginx"})

    (folder / "secrets.toml").write_text(SECRETS)
    mounts = {CHECKOUT: ROOT, "/tmp/.cache/sonharf/models": models}
    mounts["/tmp/.streamlit/secrets.toml"] = folder / "secrets.toml"
    streamlit = ["python", "-m", "tests.hosting.plain_streamlit", "run", "app.py", *FORCED]
    streamlit += ["--server.address=127.0.0.1", "--server.headless=true"]
    streamlit = machine.contained(streamlit, folder / "root", mounts, cwd=CHECKOUT)
    env = {name: value for name, value in OFFLINE.items() if name != "SONHARF_GTTS"}
    with (
        machine.dropping(UDP),
        Service(machine, nginx, 443, folder / "front", {}),
        Service(machine, streamlit, 8501, folder / "app", env) as app,
    ):
        yield
    assert "Traceback" not in app.log, app.log


def framed(page, url):
    page.add_init_script(MICROPHONE + CONNECTIONS)
    page.route(re.compile(rf"^https?://(?!{ADDRESS})"), lambda route: route.abort())  # statistics
    page.goto(url)
    return page.frame("app")


def test_a_deep_link_wakes_it_and_the_privacy_page_is_true(cloud, new_page):
    """First in this file, so that the server is cold."""
    app = framed(new_page(), f"{URL}/privacy")
    app.get_by_test_id("privacy").wait_for(timeout=120_000)  # this run imports the whole app
    expect(app.get_by_test_id("privacy")).to_contain_text("kullanım istatistikleri toplar")
    expect(app.get_by_test_id("privacy")).not_to_contain_text("Google")
    expect(app.get_by_test_id("language")).to_be_visible()
    assert app.evaluate("fetch('./health').then((reply) => reply.text())").startswith("<!--")


def test_voice_works_and_the_page_says_that_scores_will_not_last(cloud, new_page):
    page = new_page()
    player = Player(framed(page, URL)).play(nickname="Bulut")
    player.say_a_name()
    assert player.route() == "socket"
    page.wait_for_function("connections.length")
    assert page.evaluate("connections.flatMap((c) => c.getConfiguration().iceServers)") == []
    player["leave"].click()
    expect(player.page.get_by_text("yeniden başladığında skorlar silinir")).to_be_visible()
    expect(player["share-text"]).to_contain_text(f"{URL}/?start=")

    app = player.page
    app.locator("nav [data-page=scores]").click()
    expect(app.get_by_test_id("headline")).to_be_visible()
    expect(app.get_by_test_id("filter-difficulty")).to_be_attached()
    with page.expect_download() as download:
        app.get_by_test_id("download").click()
    assert "Bulut" in download.value.path().read_text(encoding="utf-8")

    app = framed(new_page(), f"{URL}/operator")
    app.get_by_label("Yönetici parolası").fill(PASSWORD)
    app.get_by_role("button", name="Giriş yap").click()
    app.get_by_role("button", name="Kaldır").first.click()
    app.get_by_role("button", name="Bu oyunu sil").click()
    expect(app.get_by_text("Oyun bulunamadı")).to_be_visible()


def test_a_days_link_leads_into_21_kelime(cloud, new_page):
    """Not first in this file: an old browser is helped only once the app has had a visitor."""
    day = day_at(time.time()) - 1
    page = new_page(has_touch=True)
    page.add_init_script("delete Iterator.prototype.toArray")  # as in an iPhone before 18.4
    app = framed(page, f"{URL}/?day={day}")
    app.get_by_test_id("start").click()
    expect(app.locator('.board[data-phase=playing][data-round="1"]')).to_be_visible()
    free_tiles = app.get_by_test_id("rack").locator("[aria-disabled=false]")
    for letter in upper(answer(day, 1)):
        free_tiles.filter(has_text=re.compile(letter)).first.tap()
    expect(app.locator('.board[data-round="2"]')).to_be_visible()


def test_a_rooms_link_is_the_public_address_and_leads_into_the_room(cloud, new_page):
    host = framed(new_page(), f"{URL}/hunt")
    host.get_by_test_id("nickname").fill("Ada")
    host.get_by_test_id("create-room").click()
    link = host.get_by_test_id("room-link").inner_text()
    assert link == f"{URL}/?room={host.get_by_test_id('room-code').text_content()}"

    guest = framed(new_page(), link)
    guest.get_by_test_id("nickname").fill("Berk")
    guest.get_by_test_id("join-room").click()
    expect(host.get_by_test_id("players")).to_contain_text("Berk")

    host.page.reload()  # the outer address knows nothing of the room
    expect(host.page.frame("app").get_by_test_id("players")).to_contain_text("Berk")


def test_over_plain_http_the_page_explains_the_microphone(cloud, new_page):
    player = Player(new_page(), f"http://{ADDRESS}/~/+/", microphone=False)
    player["play"].click()
    expect(player.page.get_by_text("Mikrofon yalnızca HTTPS ile çalışır").first).to_be_visible()
