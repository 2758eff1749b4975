"""The daily chain, a dare, the learners' clocks, and what the lobby and the ending say."""

import pytest
from playwright.sync_api import expect

from sonharf.games.chain.opponent import daily_opening
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from tests.browser.chain import Player
from tests.browser.chromium import PHONE, accessibility_faults
from tests.browser.daily.player import ClockedApp

NAMES = word_list(Language.TURKISH)
# As the first release stored them.
FIRST_CHOICES = (
    '{"version":1,"value":{"language":"en","difficulty":"usta","rules":"relaxed",'
    '"category":"countries","people":"2","party":["Ada","Cem"]}}'
)
CHOICES = ("language", "category", "difficulty", "rules", "turn", "people")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Turns that no busy machine runs out of, and on Easy a computer that always forgets."""
    chain = {"turn_seconds": 90, "think_min_seconds": 0, "think_max_seconds": 0, "easy_chance": 1}
    settings = {f"chain__{name}": value for name, value in chain.items()}
    with ClockedApp(tmp_path_factory.mktemp("modes"), day=40, **settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def leave(player):
    player["leave"].click()
    player.wait("over")


def play_daily(player, day, answers):
    player["play-daily"].click()
    assert player.wait("listening").chain == [NAMES.shown(daily_opening(NAMES, day))]
    for _ in range(answers):
        player.type_a_name()


def chosen(player):
    return [player[f"game-{name}"].locator(":checked").input_value() for name in CHOICES]


def test_a_daily_chain_across_midnight_a_streak_a_record_and_a_second_try(app, new_page):
    player = Player(new_page(**PHONE), f"{app.url}/?start=kerem").choose(category="countries")
    expect(player["invitation"]).to_contain_text("“Kerem” seçili listede yok")
    expect(player["public-note"]).to_contain_text("herkes görebilir")
    app.set_clock(40, hours=24 - 17 / 3600)  # a longer leap would look like a lost connection
    play_daily(player, 40, answers=0)
    app.set_clock(41, hours=0)
    player.type_a_name()
    leave(player)
    expect(player["top-five"].locator(".mine")).to_be_visible()
    expect(player["share-text"]).to_contain_text("Günün zinciri #40 · 1 puan")
    card = player["share-text"].inner_text().lower()
    assert not [name for name in player.chain if name.lower() in card.split()]
    assert card.endswith(f"{app.url}/")
    expect(player["daily-caption"]).to_have_text("#41 · 1 günlük seri")
    expect(player["play-typed"]).to_have_text("Serbest oyun")

    play_daily(player, 41, answers=2)
    leave(player)
    expect(player["streak"]).to_have_text("2")
    expect(player["record"]).to_have_text("Yeni rekorun! Önceki: 1")
    expect(player["top-five"].locator("tbody td:last-child")).to_have_text(["2"])
    assert accessibility_faults(player.page) == []

    play_daily(player, 41, answers=3)
    expect(player["goal"]).to_contain_text("bu deneme sıralamaya girmez")
    leave(player)
    expect(player["not-ranked"]).to_contain_text("yalnızca ilk denemen")
    expect(player["record"]).to_be_hidden()
    player.page.reload()
    expect(player["share-text"]).to_contain_text("#41 · 2 puan")
    expect(player["share-text"]).to_contain_text("2 günlük seri")


def test_a_dare_is_played_by_its_rules_and_leaves_the_friends_choices_alone(app, new_page):
    ada = Player(new_page(), f"{app.url}/?start=kerem").choose(difficulty="hard", rules="classic")
    ada.play(typed=True, nickname="<i>Ada</i>").type_a_name()
    ada.type("kerem")
    expect(ada["coach"]).to_contain_text("Şunları söyleyebilirdin")
    link = ada["share-text"].inner_text().split()[-1]

    page = new_page(**PHONE)
    page.add_init_script(f"localStorage['sonharf.chain.choices'] ??= '{FIRST_CHOICES}'")
    friend = Player(page, link)
    expect(friend["dare"]).to_contain_text("<i>Ada</i> sana meydan okuyor!")
    assert chosen(friend) == ["tr", "names", "hard", "classic", "standard", "1"]
    friend.choose(difficulty="usta")
    friend["back-to-dare"].click()
    assert friend.play(typed=True).chain == ["Kerem"]
    friend.type_a_name()
    friend.type_a_name()
    friend.type("kerem")
    expect(friend["duel"]).to_have_text("Meydan okumayı sen kazandın! Sen: 2, <i>Ada</i>: 1.")
    assert chosen(friend) == ["en", "countries", "usta", "relaxed", "standard", "2"]
    assert page.evaluate("localStorage['sonharf.chain.choices']").count("Cem") == 1


def test_a_learner_wins_with_everyday_words_and_no_clock_and_is_not_ranked(app, new_page):
    page = new_page(**PHONE | {"viewport": {"width": 844, "height": 340}})
    player = Player(page, f"{app.url}/?start=elma&list=words")
    player.choose(turn="none", difficulty="easy").play(typed=True)
    expect(page.get_by_role("timer")).to_be_hidden()
    for part in ("face", "word", "letter", "answer"):
        expect(player[part]).to_be_in_viewport(ratio=0.99)
    page.evaluate(
        "new MutationObserver(() => window.fell ||= !!document.querySelector('.confetti'))"
        ".observe(document.body, { subtree: true, childList: true })"
    )
    player.type("araba")
    expect(player["outcome"]).to_contain_text("Kazandın!")
    expect(player["outcome"].get_by_test_id("face")).to_have_attribute("data-mood", "beaten")
    assert page.evaluate("window.fell")
    expect(player.stage).to_contain_text("süresiz oyunlar sıralamaya girmez")
    expect(page.get_by_label("Takma ad")).to_be_attached()


def test_a_refused_nickname_does_not_block_pass_and_play_whose_ending_names_the_loser(
    app, new_page
):
    player = Player(new_page(), f"{app.url}/?start=kerem")
    player["nickname"].fill("0r0spu")
    player["play-typed"].click()
    expect(player["refusal"]).to_be_visible()
    expect(player["nickname"]).to_be_focused()
    player.choose(people="2", turn="none")
    expect(player["nickname"]).to_be_hidden()
    player.page.get_by_label("1. oyuncu").fill("Ayşe")
    player.play(typed=True).type("Kereem")
    expect(player["remark"]).to_have_text("“Kereem” adını listemde bulamadım.")
    player.type("pes")
    expect(player["outcome"]).to_contain_text("Ayşe elendi.")
