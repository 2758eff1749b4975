"""What arrives before a game does: HTML for crawlers, files, the loading screen and Back."""

import gzip
import io
import re
from html import unescape
from urllib.parse import quote, urljoin

import brotli
import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, accessibility_faults
from tests.servers import App

TOKEN = "a token for monitors"
BUDGET_BYTES = 1_200_000


@pytest.fixture(scope="module")
def nested(tmp_path_factory):
    """Under a path, and with all of the operator's settings."""
    settings = {"metrics_token": TOKEN, "contact": "ada@example.org"}
    settings["public_url"] = "https://example.org/oyun"
    with App(tmp_path_factory.mktemp("nested"), "--server.baseUrlPath=oyun", **settings) as server:
        yield f"{server.url}/oyun/"
    assert "Traceback" not in server.log, server.log


def get(url, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return httpx.get(url, headers=headers, trust_env=False, timeout=60)


def card_at(url):
    tags = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', get(url).text)
    return {name: unescape(content) for name, content in tags}


def test_a_crawler_gets_a_card_and_a_picture_for_each_kind_of_link(app):
    links = ("", "?start=kerem", "?day=3&score=17", "?room=CDFHJK", "hunt")
    cards = [card_at(f"{app.url}/{link}") for link in links]
    for name in ("title", "description", "image", "url"):
        assert len({card[name] for card in cards}) == len(links)
    for card in cards:
        assert Image.open(io.BytesIO(get(card["image"]).content)).size == (1200, 630)


def test_a_nickname_in_a_card_stays_text(app):
    nickname = '"><b>&{{7*7}}'
    url = f"{app.url}/?start=kerem&by={quote(nickname)}"
    assert card_at(url)["title"].startswith(f"{nickname} sana")
    assert "<b>" not in get(url).text


def test_the_manifests_icons_have_their_sizes(nested):
    address = urljoin(nested, re.search(r'rel="manifest" href="(.*?)"', get(nested).text)[1])
    manifest = get(address).json()
    assert urljoin(address, manifest["start_url"]) == nested
    for icon in manifest["icons"]:
        width, height = Image.open(io.BytesIO(get(urljoin(address, icon["src"])).content)).size
        assert icon["sizes"] == f"{width}x{height}"
    assert card_at(nested)["image"] == "https://example.org/oyun/pictures/home.png"


def test_a_file_is_the_same_in_every_encoding(app):
    url = urljoin(
        app.url, re.search(r'type="module" crossorigin src="(.*?)"', get(app.url).text)[1]
    )
    plain = get(url, Accept_Encoding="identity").content
    offers = {"gzip, br": ("br", brotli), "gzip, br;q=0": ("gzip", gzip)}
    for offer, (encoding, library) in offers.items():
        with httpx.stream("GET", url, headers={"Accept-Encoding": offer}, trust_env=False) as reply:
            assert reply.headers["Content-Encoding"] == encoding
            assert library.decompress(b"".join(reply.iter_raw())) == plain


def test_health_is_public_and_metrics_are_not(app, nested):
    assert get(f"{nested}health").json()["status"] == "ok"
    for path in ("metrics", "_stcore/metrics"):
        assert get(f"{app.url}/{path}", Authorization="Bearer None").status_code == 404
        assert get(f"{nested}{path}", Authorization="Bearer wrong").status_code == 404
        assert get(f"{nested}{path}", Authorization=f"Bearer {TOKEN}").status_code == 200


def test_a_wrong_address_gets_our_page_in_the_readers_language(nested, new_page):
    assert "There is no such page" in get(f"{nested}skor", Accept_Language="de,tr;q=0.5").text
    page = new_page(**PHONE)
    assert page.goto(f"{nested}no/such/page").status == 404
    expect(page.get_by_role("heading")).to_have_text("Böyle bir sayfa yok")
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Son Harf oyna").click()

    page.get_by_role("link", name="Gizlilik").click()
    contact = page.get_by_role("link", name="ada@example.org")
    expect(contact).to_have_attribute("href", "mailto:ada@example.org")
    expect(page.get_by_test_id("privacy")).not_to_contain_text(re.compile("Google|Streamlit"))
    assert accessibility_faults(page) == []
    page.get_by_test_id("language").click()
    expect(page.get_by_test_id("privacy")).to_contain_text("This server is run by")


def test_a_first_visit_keeps_to_its_budget_and_a_second_fetches_next_to_nothing(app, new_page):
    page, sizes = new_page(), []
    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.send("Network.enable")
    for limit in (BUDGET_BYTES, 30_000):
        sizes.clear()
        page.goto(app.url)
        page.get_by_test_id("play").click(trial=True)
        assert 0 < sum(sizes) <= limit
        page.goto("about:blank")


def test_the_logo_needs_no_other_file_and_a_lost_script_offers_another_try(app, new_page):
    page = new_page()
    page.route("**/static/**", lambda route: route.abort())
    page.goto(app.url)
    expect(page.get_by_role("img", name="Son Harf")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.unroute("**/static/**")
    page.get_by_role("link", name="Yeniden dene").click()
    expect(page.get_by_test_id("play")).to_be_visible()
    expect(page.get_by_test_id("loading")).to_have_count(0)


@pytest.mark.parametrize(("link", "path"), [("?day=3&score=17", "daily"), ("?room=CDFHJK", "hunt")])
def test_back_leaves_a_shared_link(nested, new_page, link, path):
    page = new_page()
    page.goto(f"{nested}health")
    page.goto(nested + link)
    expect(page.locator(f".sh.{path} button").first).to_be_visible()
    assert page.url == nested + path + link
    page.go_back()
    expect(page).to_have_url(f"{nested}health")


def test_a_tapped_button_does_not_stay_lit(app, new_page):
    page = new_page(**PHONE)
    page.goto(app.url)
    switch = page.get_by_test_id("language")
    at_rest = switch.evaluate("(button) => getComputedStyle(button).backgroundColor")
    switch.tap()
    expect(switch).to_have_text("TR")
    expect(switch).to_have_css("background-color", at_rest)
