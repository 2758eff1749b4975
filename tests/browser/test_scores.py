"""Skorlar with a few hundred games, on a desktop and on a phone."""

import csv
import hashlib
import io
import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import datetime

import pytest
from playwright.sync_api import expect

from benchmarks.made_up_games import fill
from sonharf.games.daily.days import TURKEY, day_at
from sonharf.store.database import Database
from sonharf.store.games import delete_game
from tests.browser.chromium import PHONE, accessibility_faults
from tests.records import record, store
from tests.servers import App

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
BARS = "[aria-roledescription=bar]"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scores")
    url = f"sqlite:///{folder / 'games.db'}"
    fill(url, 300)
    with closing(Database(url)) as database:
        store(database, played("hakkı ışıl lale", nickname="<b>Ada", score=999, seconds=1.5))
        with App(folder, database_url=url) as app:
            app.database = database
            yield app
    assert "Traceback" not in app.log, app.log


def played(*chain, browser="somebody", **changes):
    player = hashlib.sha256(browser.encode()).hexdigest()[:32]
    return record(*chain, at=datetime.now(TURKEY), player=player, **changes)


def visit(page, url, browser="newcomer"):
    profile = {
        "version": 1,
        "value": {"id": browser, "nickname": "", "language": "", "muted": False},
    }
    page.add_init_script(f"localStorage['sonharf.profile'] = '{json.dumps(profile)}'")
    page.goto(url)
    return page.get_by_test_id


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_test_id("download").click()
    return list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))


def stored_games(site, where="TRUE"):
    with closing(sqlite3.connect(site.database.name)) as connection:
        return connection.execute(f"SELECT count(*) FROM games WHERE {where}").fetchone()[0]


def test_a_desktop_shows_the_answers_at_once_and_keeps_its_filters_in_the_link(site, new_page):
    page, warnings = new_page(**DESKTOP), []
    page.on("console", lambda line: line.type == "warning" and warnings.append(line.text))
    find = visit(page, f"{site.url}/scores?difficulty=nonsense")
    games = find("headline").locator("strong").first
    expect(games).to_have_text(str(stored_games(site)))
    expect(find("table-kind")).to_have_text(
        "Türkçe · İsimler · Orta · Rahat · Sesli · Tüm zamanlar"
    )
    expect(page.locator(f".st-key-card-days {BARS}").first).to_be_attached()
    for part in (
        find("headline"),
        find("top-five"),
        page.locator(".st-key-card-lengths svg.marks"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("<b>Ada")).to_have_count(1)
    assert accessibility_faults(page) == []

    find("download").scroll_into_view_if_needed()
    expect(find("filter-difficulty")).to_be_in_viewport()
    find("filter-difficulty").select_option("hard")
    hard = stored_games(site, "difficulty = 'hard'")
    expect(games).to_have_text(str(hard))
    expect(page).to_have_url(f"{site.url}/scores?difficulty=hard")
    assert [row["difficulty"] for row in downloaded(page)] == ["hard"] * hard
    page.route("**/scores.csv*", lambda route: route.fulfill(status=404))  # a host without it
    assert [row["difficulty"] for row in downloaded(page)] == ["hard"] * hard

    find("reset-filters").click()
    expect(games).to_have_text(str(stored_games(site)))
    expect(page).to_have_url(f"{site.url}/scores")
    page.go_back()
    expect(find("filter-difficulty")).to_have_value("hard")
    page.reload()
    expect(find("table-kind")).to_contain_text("Zor")
    expect(page.locator(f".st-key-card-days {BARS}").first).to_be_attached()
    assert warnings == []

    # A script that is still being fetched would fail with the server.
    expect(page.locator(".st-key-csv-in-memory button").first).to_be_attached()
    expect(page.locator(".sh.mine > *").first).to_be_attached()
    page.wait_for_load_state("networkidle")
    site.stop()
    site.start()
    find("filter-difficulty").select_option("easy")
    expect(find("table-kind")).to_contain_text("Kolay", timeout=60_000)


def test_a_phone_has_tabs_and_opens_any_ranked_chain(site, new_page):
    store(site.database, played(browser="me", daily=day_at(time.time()), nickname="Efe"))
    page = new_page(**PHONE)
    find = visit(page, f"{site.url}/scores")
    find("top-five").get_by_text("<b>Ada").tap()
    words = find("ranked-chain").locator("li")
    expect(words).to_have_text(["Hakkı", "Işıl 1,5 sn", "Lale"])
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Kapat", exact=True).tap()
    find("more-ranks").tap()
    expect(find("ranking").locator(".medal")).to_have_text([str(rank) for rank in range(6, 16)])
    assert page.evaluate("document.querySelector('main').scrollWidth") == 360

    find("filter-table").get_by_label("Günün zinciri").check()
    find("top-five").get_by_text("Efe").tap()
    expect(find("ranked-chain")).to_contain_text("Kendi hakkını kullandıktan sonra")
    page.keyboard.press("Escape")
    store(site.database, played(browser="newcomer", daily=day_at(time.time())))
    find("top-five").get_by_text("Efe").press("Enter")
    expect(words).to_have_count(3)
    page.keyboard.press("Escape")

    expect(find("answer-letters")).to_be_hidden()
    find("scores-tab").get_by_label("Kelimeler").check()
    expect(find("answer-letters")).to_contain_text("En tehlikelisi")
    expect(find("top-five")).to_be_hidden()


def test_a_chain_opens_in_the_moment_that_another_is_closed(site, new_page):
    page = new_page(**PHONE)
    find = visit(page, f"{site.url}/scores")
    find("top-five").locator("bdi").last.tap()
    expect(find("ranked-chain").locator("li").first).to_be_visible()
    # A browser tells of a dialog's closing only later, which on a busy phone is after the next tap.
    find("top-five").get_by_text("<b>Ada").evaluate(
        """name => {
            name.getRootNode().querySelector("dialog[open]").close();
            name.click();
        }"""
    )
    expect(find("ranked-chain").locator("li")).to_have_text(["Hakkı", "Işıl 1,5 sn", "Lale"])


def test_deleting_leaves_no_empty_page_and_a_failure_is_told(site, new_page):
    games = [played(browser="leaver", kind={"language": "en"}, score=n) for n in range(16)]
    store(site.database, *games)
    page = new_page(**DESKTOP)
    find = visit(page, f"{site.url}/scores?rows=every", "leaver")
    expect(find("own-names")).to_have_text("1")
    expect(find("answer-trend")).to_contain_text("Belirgin bir fark yok")
    find("more-ranks").click()
    page.locator(".leaders").get_by_label("Sonraki sayfa").click()
    expect(find("ranking").locator(".medal")).to_have_text(["16"])
    delete_game(site.database, games[0].id)
    page.locator(".mine").get_by_label("Sonraki sayfa").click()
    expect(find("ranking").locator(".medal")).to_have_text([str(rank) for rank in range(6, 16)])

    with closing(sqlite3.connect(site.database.name)) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        find("delete-games").click()
        find("confirm-delete").press("Enter")
        expect(find("not-deleted")).to_contain_text("Oyunların silinemedi")
    expect(find("own-games")).to_have_text("15")
    find("delete-games").click()
    find("confirm-delete").press("Enter")
    expect(find("my-games")).to_have_text("Bu tarayıcıda henüz oyun oynanmadı.")
    expect(find("not-deleted")).to_be_hidden()
    expect(find("headline")).to_have_text(re.compile(rf"^{stored_games(site)} oyun"))
    expect(find("ranking").locator(".medal").first).to_have_text("6")
