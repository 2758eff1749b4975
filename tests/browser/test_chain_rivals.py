"""The ladder, a returning player's home page, and the help that a child gets."""

import pytest
from playwright.sync_api import expect

from sonharf.games.chain.game import letter_after
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from tests.browser.chain import Player
from tests.browser.chromium import PHONE, accessibility_faults
from tests.servers import App

NAMES = word_list(Language.TURKISH)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    chain = {"turn_seconds": 90, "think_min_seconds": 0, "think_max_seconds": 0}
    settings = {f"chain__{name}": value for name, value in chain.items()}
    with App(tmp_path_factory.mktemp("rivals"), **settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def steer(player, letter):
    legal = player.legal_words()
    word = next((each for each in legal if letter_after(each, NAMES) == letter), legal[0])
    player.type(word)
    player.expect_move(word)


def test_beating_a_rival_opens_the_next_on_a_home_page_that_shows_today(app, new_page):
    player = Player(new_page(**PHONE), app.url)
    expect(player["today"]).to_have_count(0)
    expect(player["play-rival"]).to_have_attribute("data-level", "1")
    player["play-rival"].click()
    player.wait("listening")
    while "kazanırsın" not in player["stocks"].inner_text():
        steer(player, "n")
    expect(player["stocks"]).to_contain_text("N ile biten bir isim")
    assert accessibility_faults(player.page) == []
    while player.phase != "over":
        steer(player, "n")

    expect(player["outcome"]).to_contain_text("Cikcik, N ile bildiği isimleri tüketti.")
    expect(player["coach"]).to_contain_text("Tuzağın N harfiydi")
    expect(player["play-rival"]).to_have_text("Pamuk ile oyna")
    for part in ("final-score", "coach", "play-rival", "share"):
        expect(player[part]).to_be_in_viewport(ratio=1)
    expect(player["share-text"]).to_be_hidden()
    found = len(player.chain) // 2

    player.page.reload()
    expect(player["play-rival"]).to_have_attribute("data-level", "2")
    for text in ("Pamuk", "Günün zinciri", "21 Kelime", f"{found} farklı isim buldun"):
        expect(player["today"]).to_contain_text(text)
    expect(player["nickname"]).to_be_hidden()
    expect(player["settings"]).to_contain_text("İsimler · Orta · Rahat · 90 sn")
    assert accessibility_faults(player.page) == []


def test_a_child_gets_a_hint_a_question_about_a_slip_and_the_meaning_of_a_word(app, new_page):
    player = Player(new_page(**PHONE), f"{app.url}/?start=elma&list=words").choose(preset="child")
    expect(player["settings"]).to_contain_text("Kelimeler · Kolay · Rahat · Süresiz")
    player.play(typed=True)["hint"].click()
    expect(player["hint"]).to_contain_text("…")
    assert len(player["hint"].inner_text()) == len("Ab…")
    expect(player["answer"]).to_be_focused()
    player.type("ayakabı")
    expect(player["question"]).to_contain_text("Ayakkabı mı demek istedin?")
    expect(player["report-word"]).to_have_count(0)
    player["answer"].press("Enter")
    expect(player["chain"].locator(".own")).to_have_text("Ayakkabı")
    if player.wait("listening", "over").phase != "over":
        player["leave"].click()
    entry = player["chain"].get_by_role("link", name="Elma", exact=True)
    expect(entry).to_have_attribute("href", "https://sozluk.gov.tr/?ara=elma")
