"""The host's list and controls in a Son Harf room, on phones."""

from playwright.sync_api import expect

from tests.browser.chain import Player
from tests.browser.chromium import PHONE
from tests.browser.friends import Friend


def with_saved_list(new_page, url, name, words):
    """Someone who has pasted a list on the Son Harf page."""
    player = Player(new_page(**PHONE), url).choose(category="own")
    player["nickname"].fill(name)
    player["own-text"].fill("\n".join(words))
    expect(player["own-report"]).to_contain_text(str(len(words)))
    return Friend(player.page, name)


def test_my_list_opens_a_room_and_a_new_host_replaces_it_only_by_a_tap(app, new_page):
    ada = with_saved_list(new_page, app.url, "Ada", ["elma", "armut", "tavuk", "kiraz"])
    can = with_saved_list(new_page, app.url, "Can", ["kedi", "inek", "koyun"])
    ada["play-friends"].click()
    expect(ada["rules-gist"]).to_contain_text("Özel liste (4)")
    can.join(app.url, ada["room-code"].text_content())

    ada["role-controls"].click()
    ada["new-host"].select_option(label="Can")
    ada["hand-over"].click()  # which only asks
    ada["hand-over"].click()
    expect(ada["host-notice"]).to_have_text("Oda sahibi artık Can.")
    can["rules"].click()
    can["rule-lives"].select_option("1")
    expect(ada["rules-gist"]).to_contain_text("Özel liste (4) · Rahat · 1 can")
    can["use-own-list"].click()
    expect(ada["rules-gist"]).to_contain_text("Özel liste (3)")


def test_the_host_moderates_and_ends_a_game(app, new_page):
    ada, can = Friend(new_page(**PHONE), "Ada"), Friend(new_page(**PHONE), "Abdurrahman")
    can.join(app.url, ada.create(app.url))
    can.send("chat", "selam")
    can.send("chat", "ikinci")
    ada["delete-line"].first.click()
    expect(can["chat-log"].locator(".line")).to_contain_text(["ikinci"])
    expect(can["chat-log"]).not_to_contain_text("selam")
    ada["switch-chat"].click()
    expect(can["chat"]).to_be_hidden()

    ada["start-game"].click()
    ada.expect_turn()
    ada["answer"].fill("Meh")
    ada["pause-game"].click()
    expect(ada["game-paused"]).to_be_visible()
    expect(can["game-paused"]).to_be_visible()
    expect(ada["answer"]).to_have_value("Meh")
    ada["remove-player"].click()  # which only asks
    question = ada["remove-player"].bounding_box()
    name = ada.row(can.name).locator(".name").bounding_box()
    assert question["y"] + question["height"] <= name["y"]
    ada["end-game"].click()
    ada["end-game"].click()
    expect(can["ranking"]).to_contain_text("Oyunu oda sahibi bitirdi")
