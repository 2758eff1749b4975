"""A game is added by adding files: those of toy/ are laid over a copy of the app, and played."""

import shutil
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.servers import ROOT, App

TOY = Path(__file__).with_name("toy")


def add_file(source, target):
    assert not Path(target).exists(), "the toy must not replace a file of the app"
    shutil.copy(source, target)


@pytest.fixture(scope="module")
def with_toy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("with-toy")
    shutil.copytree(ROOT / "sonharf", copy / "sonharf")
    shutil.copy(ROOT / "app.py", copy)
    for name in ("data", ".streamlit"):
        (copy / name).symlink_to(ROOT / name)
    shutil.copytree(TOY, copy / "sonharf", dirs_exist_ok=True, copy_function=add_file)
    launcher = [sys.executable, "-m", "streamlit", "run", copy / "app.py"]
    with App(copy / "server", launcher=launcher) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.mark.parametrize("address", ["/bell", "/?bell=1"])
def test_its_addresses_have_its_card(with_toy, address):
    html = httpx.get(with_toy.url + address, trust_env=False, timeout=60).text
    assert '<meta property="og:description" content="Herkes aynı zili çalar.">' in html


def test_the_header_leads_to_it_and_a_rooms_link_brings_a_second_player(with_toy, new_page):
    def enter_and_ring(page, name):
        page.locator(".toy").get_by_test_id("nickname").fill(name)
        page.get_by_role("button", name="Odaya gir").click()
        page.get_by_role("button", name="Zili çal").click()
        expect(page.get_by_test_id("rings")).to_contain_text(name)

    host, guest = new_page(), new_page()
    host.goto(f"{with_toy.url}/privacy")
    host.get_by_role("link", name="Zil", exact=True).click()
    enter_and_ring(host, "Ada")
    expect(host).to_have_title("Zil")
    guest.goto(host.get_by_test_id("room-link").inner_text())
    enter_and_ring(guest, "Berk")
    assert guest.url.startswith(f"{with_toy.url}/bell?room=Y")
    expect(host.get_by_test_id("rings")).to_have_text("Ada, Berk")
    expect(host.get_by_test_id("rings")).to_have_css("font-weight", "800")
