"""A rehearsal of Streamlit's free hosting: no relay, no UDP, an empty disk and a frame."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chain import MICROPHONE, Player
from tests.hosting.certificate import write_certificate
from tests.hosting.clients import CONNECTIONS
from tests.hosting.conftest import MODEL
from tests.hosting.network import UDP
from tests.hosting.stack import OFFLINE, Service
from tests.servers import ROOT

ADDRESS = "10.77.1.9"
URL = f"https://{ADDRESS}"
CHECKOUT = "/mount/src/sonharf"


@pytest.fixture(scope="module")
def cloud(whole_stack, models, tmp_path_factory):
    folder, machine = tmp_path_factory.mktemp("cloud"), whole_stack.outsider(ADDRESS)
    write_certificate(folder / "nginx", ADDRESS)
    shutil.copy(Path(__file__).with_name("community_cloud.conf"), folder / "nginx/nginx.conf")
    nginx = ["nginx", "-e", "stderr", "-g", "daemon off;"]
    nginx = machine.contained(nginx, folder / "root", {"/etc/nginx": folder / "nginx"})

    mounts = {CHECKOUT: ROOT, "/tmp/.cache/sonharf/models": models}
    streamlit = ["python", "-m", "streamlit", "run", "app.py", "--server.address=127.0.0.1"]
    streamlit = machine.contained(streamlit, folder / "root", mounts, cwd=CHECKOUT)
    env = OFFLINE | {"STREAMLIT_SERVER_HEADLESS": "true", "SONHARF_CHAIN__TURN_SECONDS": "120"}
    env |= {"SONHARF_CHAIN__MEDIUM_CHANCE": "0", "SONHARF_MODEL": MODEL}  # it knows a robot's voice
    with (
        machine.dropping(UDP),
        Service(machine, nginx, 443, folder / "front", {}),
        Service(machine, streamlit, 8501, folder / "app", env) as app,
    ):
        yield
    assert "Traceback" not in app.log, app.log


def framed(page, url):
    page.add_init_script(MICROPHONE + CONNECTIONS)
    page.goto(url)
    return page.frame("app")


def test_voice_works_and_the_page_says_that_scores_will_not_last(cloud, new_page):
    page, hosts = new_page(), set()
    page.on("request", lambda request: hosts.add(request.url.partition("//")[2].split("/")[0]))
    player = Player(framed(page, URL)).play()
    player.say_a_name()
    assert player.route() == "socket"
    page.wait_for_function("connections.length")
    assert page.evaluate("connections.flatMap((c) => c.getConfiguration().iceServers)") == []
    player["leave"].click()
    expect(player.page.get_by_text("yeniden başladığında skorlar silinir")).to_be_visible()
    expect(player.page.get_by_text(f"{URL}/?start=")).to_be_visible()
    assert hosts - {""} == {ADDRESS}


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
