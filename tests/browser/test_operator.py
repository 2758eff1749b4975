"""The operator's page, which needs no shell."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from sonharf.analytics.search import find_games
from sonharf.shares import PASSWORD_TRIES
from sonharf.store.database import Database
from sonharf.store.games import save_game
from sonharf.store.word_reports import ListedWord, accepted_spellings, add_report, open_reports
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category
from tests.browser.chromium import PHONE
from tests.records import record
from tests.servers import App

PASSWORD = "çok gizli bir parola"
MARKUP = "**b** :red[x] <i>"


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with App(tmp_path_factory.mktemp("operator"), operator_password=PASSWORD) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def log_in(page, password):
    field = page.get_by_label("Yönetici parolası")
    field.fill(password)
    page.get_by_role("button", name="Giriş yap").click()


def test_with_no_password_set_nobody_gets_in(app, new_page):
    page = new_page()
    page.goto(f"{app.url}/operator")
    expect(page.get_by_text("Bu sayfa kapalı")).to_be_visible()
    expect(page.locator("input")).to_have_count(0)


def test_the_operator_removes_games_and_takes_a_backup(guarded, new_page, tmp_path):
    games = [record(player="cheat", nickname=MARKUP, score=score) for score in (99, 98, 97)]
    games += [record(nickname="Kaba", score=5), record(nickname="Ada", score=1)]
    with closing(Database.at(guarded.data_dir / "sonharf.db")) as database:
        for game in games:
            save_game(database, game)
    page = new_page(**PHONE)
    page.goto(f"{guarded.url}/operator")
    log_in(page, PASSWORD)
    cards = page.locator("[class*=st-key-card-]").filter(has_text="puan")
    expect(cards.first).to_contain_text(MARKUP)
    expect(page.get_by_text("Veritabanı: çalışıyor")).to_be_visible()

    def remove(game, choice):
        page.locator(f".st-key-card-{game.id}").get_by_role("button", name="Kaldır").click()
        page.get_by_role("button", name=choice).filter(visible=True).click()

    remove(games[0], "Bu oyunu sil")
    expect(cards).to_have_count(4)
    remove(games[1], "bütün oyunlarını sil")
    expect(cards).to_have_count(2)
    remove(games[3], "bütün oyunlardan kaldır")
    expect(cards.first).to_contain_text("takma adı yok")
    page.get_by_label("Takma ad ya da").fill("ADA")
    page.keyboard.press("Enter")
    expect(cards).to_have_count(1)

    with page.expect_download() as download:
        page.get_by_role("button", name="Yedeği indir").click()
    download.value.save_as(tmp_path / "backup.db")
    with closing(Database.at(tmp_path / "backup.db")) as backup:
        assert [game.nickname for game in find_games(backup)] == ["", "Ada"]


def test_a_double_click_decides_one_word_and_can_be_undone(guarded, new_page):
    with closing(Database.at(guarded.data_dir / "sonharf.db")) as database:
        for word in ("azurla", "azurla", "bezurla"):
            add_report(database, ListedWord(Language.TURKISH, Category.NAMES, word))
        page = new_page(**PHONE)
        page.goto(f"{guarded.url}/operator")
        log_in(page, PASSWORD)
        card = page.locator(".st-key-card-tr-names-azurla")
        accept = card.get_by_role("button", name="Kabul et")
        accept.click(trial=True)
        place = accept.bounding_box()
        accept.click()
        expect(card).to_contain_text("Kabul edildi")
        assert accept.bounding_box() == place  # so the second click, however late, lands on it
        expect(accept).to_be_disabled()
        assert list(accepted_spellings(database).values()) == [("Azurla",)]

        card.get_by_role("button", name="Geri al").click()
        expect(card).to_contain_text("2 bildirim")
        assert accepted_spellings(database) == {}
        assert [count for _, count in open_reports(database)] == [2, 1]


def test_a_wrong_password_shows_nothing_and_guessing_is_stopped(guarded, new_page):
    page = new_page()
    page.goto(f"{guarded.url}/operator")
    log_in(page, "yanlış")
    expect(page.get_by_text("Parola yanlış")).to_be_visible()
    for _ in range(10 * PASSWORD_TRIES.per_address):  # Streamlit may fold quick clicks into one run
        if page.get_by_text("Çok fazla deneme").is_visible():
            break
        log_in(page, "yanlış")
    expect(page.get_by_text("Çok fazla deneme")).to_be_visible()
    expect(page.get_by_role("heading", name="Oyunlar")).to_have_count(0)
