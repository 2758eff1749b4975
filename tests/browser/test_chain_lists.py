"""A teacher's own list, and a name that the built-in list lacks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chain import Player
from tests.browser.chromium import PHONE, accessibility_faults
from tests.servers import App, wait_until

PASSWORD = "a long enough password"
ROSTER = """No;Veli;Adı Soyadı
1;Ece Taslak;Arda Taslak
2;Efe Misal;Ayla Misal
3;Nil Deneme;Asya Deneme
;Toplam;3"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    with App(folder, operator_password=PASSWORD, chain__turn_seconds=60) as app:
        yield app
    assert "Traceback" not in app.log, app.log


def test_a_roster_is_cut_to_given_names_edited_and_remembered(server, new_page, carrier):
    player = Player(new_page(**PHONE), server.url).choose(category="own")
    roster = {"name": "5-A.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1254")}
    player["own-file"].set_input_files(roster)
    expect(player["own-entries"]).to_have_value("Arda Taslak\nAyla Misal\nAsya Deneme")
    player["own-column"].select_option("2")
    player["own-given-names"].check()
    expect(player["own-entries"]).to_have_value("Ece\nEfe\nNil")
    assert accessibility_faults(player.page) == []

    player.choose(language="en").page.reload()
    expect(player.unfold()["own-entries"]).to_have_value("Ece\nEfe\nNil")
    expect(player["own-column"]).to_have_value("2")
    expect(player.stage).to_contain_text("5-A.csv")

    player["own-entries"].fill("Élodie-Rose\nÉmile")
    player.play(typed=True)  # at once, before the edit has been sent
    expect(player["word"]).to_have_text(re.compile("ÉLODIE-ROSE|ÉMILE"))
    player.type("emile" if player.chain == ["Élodie-Rose"] else "elodie rose")
    expect(player["chain"].locator("li")).to_have_count(2)
    assert sorted(player.chain) == ["Élodie-Rose", "Émile"]

    player.page.reload()
    expect(player.unfold()["own-entries"]).to_have_value("Élodie-Rose\nÉmile")
    player["own-undo"].click()
    expect(player["own-entries"]).to_have_value("Ece\nEfe\nNil")
    player["own-clear"].click()
    player.page.wait_for_function("JSON.parse(localStorage['sonharf.own_list']).value === null")


def test_another_column_of_an_uploaded_table_can_be_chosen(server, new_page):
    player = Player(new_page(), server.url).choose(category="own")
    table = "Hafta 3\n\ntree;ala\nlight;ana\nsun;ara\nsea;aba\nsky;ALA\n".encode("utf-16")
    player["own-file"].set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": table})
    player["own-column"].select_option("2")
    expect(player["own-report"]).to_contain_text("4 kelime okundu: ala, ana, ara, aba")
    expect(player["own-report"]).to_contain_text("Alınmayanlar: 2")
    assert accessibility_faults(player.page) == []


def test_a_list_that_cannot_be_played_says_why(server, new_page):
    player = Player(new_page(), server.url).choose(category="own")
    player["own-text"].fill("kalem\ndefter")
    expect(player["own-report"]).to_contain_text("zincir kurulamıyor")
    large = {"name": "b.txt", "mimeType": "text/plain", "buffer": b"a" * 5_000_001}
    player["own-file"].set_input_files(large)
    expect(player["own-report"]).to_contain_text("5 MB")


def test_english_words_in_a_turkish_game_get_a_warning_and_a_way_out(server, new_page):
    player = Player(new_page(), server.url).choose(category="own")
    player["own-text"].fill("Taxi\nIce\nEgg\nGarden")
    expect(player["own-report"]).to_contain_text("İngilizce gibi")
    expect(player["own-entries"]).to_be_hidden()
    player["own-language"].click()
    expect(player["game-language"].locator("[value=en]")).to_be_checked()
    expect(player["own-language"]).to_have_count(0)


def test_a_reported_name_counts_once_the_operator_accepts_it(server, new_page):
    def answer():
        player = Player(new_page(**PHONE), f"{server.url}?start=kerem")
        player.choose(rules="classic", difficulty="hard").play(typed=True).type("Mizgüner")
        return player

    player = answer().wait("over")
    expect(player["report-word"]).to_have_text("Bu gerçek bir isim")
    player["report-word"].click()
    expect(player["reported"]).to_contain_text("Mizgüner")

    operator = new_page(**PHONE)
    operator.goto(f"{server.url.rstrip('/')}/operator")
    operator.get_by_label("Yönetici parolası").fill(PASSWORD)
    operator.get_by_role("button", name="Giriş yap").click()
    expect(operator.get_by_text("Mizgüner")).to_contain_text("1 bildirim")
    operator.get_by_role("button", name="Kabul et").click()
    expect(operator.get_by_text("Mizgüner")).to_contain_text("Kabul edildi")
    wait_until(lambda: is_accepted(answer()))


def is_accepted(player):
    """A server looks for accepted words when a game starts, and does not await a slow look."""
    player.page.wait_for_selector("[data-phase=over], [data-testid=chain] li.own")
    return "Mizgüner" in player.chain
