"""Skorlar with a few hundred games, on a desktop and on a phone."""

import csv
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
from tests.browser.chromium import PHONE, accessibility_faults
from tests.records import record, store
from tests.seeded_games import player_of
from tests.servers import App

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
BARS = "[aria-roledescription=bar]"
ADAS_CHAIN = ["Hakkı", "Işıl 1,5 sn", "Lale"]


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
    return record(*chain, at=datetime.now(TURKEY), player=player_of(browser), **changes)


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


def stored(site, where="TRUE"):
    with closing(sqlite3.connect(site.database.name)) as connection:
        query = f"SELECT count(*) FROM games WHERE answers > 0 AND {where}"
        return connection.execute(query).fetchone()[0]


def test_a_desktop_shows_the_answers_at_once_and_keeps_its_filters_in_the_link(site, new_page):
    page, warnings = new_page(**DESKTOP), []
    page.on("console", lambda line: line.type == "warning" and warnings.append(line.text))
    find = visit(page, f"{site.url}/scores?difficulty=nonsense")
    games = find("headline").locator("strong").first
    expect(games).to_have_text(str(stored(site)))
    expect(page.locator(f".st-key-card-days {BARS}").first).to_be_attached()
    lengths = page.locator(".st-key-card-lengths svg.marks")
    for part in (find("daily-leaders"), find("headline"), find("top-five"), lengths):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("<b>Ada")).to_have_count(1)
    expect(find("filter-language")).to_be_hidden()  # every game is in Turkish
    assert accessibility_faults(page) == []

    find("download").scroll_into_view_if_needed()
    expect(find("filter-difficulty")).to_be_in_viewport()
    find("filter-difficulty").select_option("hard")
    hard = stored(site, where="difficulty = 'hard'")
    expect(games).to_have_text(str(hard))
    expect(page).to_have_url(f"{site.url}/scores?difficulty=hard")
    assert [row["difficulty"] for row in downloaded(page)] == ["hard"] * hard
    page.route("**/scores.csv*", lambda route: route.fulfill(status=404))  # a host without it
    assert [row["difficulty"] for row in downloaded(page)] == ["hard"] * hard

    find("reset-filters").click()
    expect(games).to_have_text(str(stored(site)))
    expect(page).to_have_url(f"{site.url}/scores")
    page.go_back()
    expect(find("filter-difficulty")).to_have_value("hard")
    expect(find("table-kind")).to_contain_text("Zor")
    assert [each for each in warnings if "preload" not in each] == []

    # A script that is still being fetched would fail with the server.
    expect(page.locator(".st-key-csv-in-memory button").first).to_be_attached()
    page.wait_for_load_state("networkidle")
    site.stop()
    site.start()
    find("filter-difficulty").select_option("easy")
    expect(find("table-kind")).to_contain_text("Kolay", timeout=60_000)


def test_back_closes_a_chain_and_closing_one_leaves_no_step_behind(site, new_page):
    page = new_page(**PHONE)
    find = visit(page, f"{site.url}/scores")
    find("kinds").get_by_role("button").first.tap()
    expect(find("table-kind")).to_have_text("Türkçe · İsimler · Orta · Rahat · Sesli")
    address, words = page.url, find("ranked-chain").locator("li")
    find("record").press("Enter")
    expect(words).to_have_count(int(find("record").locator("strong").inner_text()))
    assert accessibility_faults(page) == []
    page.go_back()
    expect(find("ranked-chain")).to_be_hidden()
    expect(page).to_have_url(address)

    find("top-five").get_by_test_id("open-chain").last.press("Enter")
    expect(words.first).to_be_visible()
    # A browser tells of a dialog's closing only later, which on a busy phone is after the next tap.
    find("top-five").get_by_text("<b>Ada").evaluate(
        """name => {
            name.getRootNode().querySelector("dialog[open]").close();
            name.click();
        }"""
    )
    expect(words).to_have_text(ADAS_CHAIN)
    page.evaluate("void (window.back = new Promise((done) => addEventListener('popstate', done)))")
    page.get_by_role("button", name="Kapat", exact=True).tap()
    page.evaluate("back.then(() => history.back())")
    expect(page).to_have_url(f"{site.url}/scores")
    expect(find("daily-leaders")).to_be_visible()


def test_a_phone_has_tabs_more_ranks_and_a_name_to_look_up(site, new_page):
    store(site.database, played(browser="me", daily=day_at(time.time()), nickname="Efe"))
    page = new_page(**PHONE)
    kept = {"version": 1, "value": {"best": 12, "longest": 15, "names": {"tr": ["Ece", "Ali"]}}}
    page.add_init_script(f"localStorage['sonharf.chain.record'] = '{json.dumps(kept)}'")
    find = visit(page, f"{site.url}/scores?period=all")
    find("more-ranks").tap()
    expect(find("ranking").locator(".medal")).to_have_text([str(rank) for rank in range(6, 16)])
    assert page.evaluate("document.querySelector('main').scrollWidth") == 360

    expect(find("answer-letters")).to_be_hidden()
    find("scores-tab").get_by_label("Kelimeler").check()
    expect(find("answer-letters")).to_be_visible()
    expect(find("top-five")).to_be_hidden()
    find("look-up").fill("ISIL")
    find("look-up").press("Enter")
    expect(find("looked-up")).to_have_text(
        re.compile("^Işıl, rakibine L harfini bırakır.*söylendi")
    )
    expect(find("answer-leads")).to_contain_text("L ile başlayan")
    find("first-letter").select_option("ş")
    expect(find("answer-leads")).to_contain_text("Ş ile başlayan")

    find("scores-tab").get_by_label("Ben").check()  # the server has no game of this browser
    expect(find("own-best")).to_have_text("12")
    expect(find("own-names")).to_have_text("2")

    find("scores-tab").get_by_label("Sıralama").check()
    find("filter-table").get_by_label("Günün zinciri").check()
    expect(find("download")).to_have_text("CSV olarak indir (1 oyun)")
    find("top-five").get_by_text("Efe").tap()
    expect(find("ranked-chain")).to_contain_text("Kendi hakkını kullandıktan sonra")


def test_deleting_takes_the_games_and_the_record_and_a_failure_is_told(site, new_page):
    store(site.database, *(played(browser="leaver", score=score) for score in range(11)))
    page = new_page(**DESKTOP)
    find = visit(page, f"{site.url}/scores", "leaver")
    expect(find("own-names")).to_have_text("1")
    expect(find("answer-trend")).to_contain_text("Belirgin bir fark yok")
    find("collection").get_by_role("button", name="N 1").click()
    expect(find("collected")).to_have_text("Niyazi")
    page.locator(".sh.mine").get_by_label("Sonraki sayfa").click()
    expect(page.locator(".sh.mine")).to_contain_text("2 / 3")

    with closing(sqlite3.connect(site.database.name)) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        find("delete-games").click()
        find("confirm-delete").press("Enter")
        expect(find("not-deleted")).to_contain_text("Oyunların silinemedi")
    expect(find("own-games")).to_have_text("11")
    find("delete-games").click()
    find("confirm-delete").press("Enter")
    expect(find("my-games")).to_have_text("Bu tarayıcıda henüz oyun oynanmadı.")
    expect(find("not-deleted")).to_be_hidden()
    expect(find("own-names")).to_be_hidden()
    expect(find("headline")).to_have_text(re.compile(rf"^{stored(site)} oyun"))


def test_after_a_backup_is_imported_the_games_of_both_browsers_can_be_deleted(site, new_page):
    store(site.database, played(browser="old phone"), played(browser="new phone"))
    before = stored(site)
    find = visit(new_page(**DESKTOP), f"{site.url}/scores", "new phone")
    expect(find("own-games")).to_have_text("1")
    profile = {"version": 1, "value": {"id": "old phone", "nickname": "", "language": ""}}
    backup = json.dumps({"format": "sonharf-backup", "version": 1, "values": {"profile": profile}})
    file = {"name": "backup.txt", "mimeType": "text/plain", "buffer": backup.encode()}
    find("import-file").set_input_files(file)
    expect(find("own-games")).to_have_text("2")
    expect(find("import-outcome")).to_have_text("Yedek yüklendi.")
    find("delete-games").click()
    find("confirm-delete").press("Enter")
    expect(find("my-games")).to_have_text("Bu tarayıcıda henüz oyun oynanmadı.")
    assert stored(site) == before - 2
