"""Two whole days, from the first tile to what is shared."""

from itertools import permutations
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect

from sonharf.play.daily.puzzles import calendar, rounds
from sonharf.words.alphabet import upper
from sonharf.words.dictionary import accepted_words
from tests.browser.chromium import PHONE, accessibility_faults
from tests.browser.daily.player import answer
from tests.browser.daily.traffic import Traffic


@pytest.mark.parametrize("carrier", ["streamlit"])  # the day by touch takes the socket
def test_a_day_by_keyboard_in_which_no_open_answer_reaches_the_browser(player_on, app, carrier):
    player = player_on(150, permissions=["clipboard-read", "clipboard-write"])
    traffic = Traffic(player.page)
    player.open()
    expect(player["day"]).to_have_text("#150 · 9 Aralık 2026")
    player.start()
    assert 20 < player.seconds_left() <= 30

    for number, word in enumerate(calendar().words(150), 1):
        player.wait_for("playing", number)
        if number == 1:  # üvey
            player.type("yevü")
            expect(player["message"]).to_have_text("YEVÜ sözlükte yok")
            player.expect_word("")
        elif number == 4:
            word = "hasar"  # for sahra
        elif number == 5:  # vahşi
            player.type("vaşh")
            player.press("ArrowUp", "ArrowUp")
            player.expect_word("VAH")
            player.wait_for("playing")
            player.press("Backspace", "Backspace")
            player.expect_word("VAH")
            word = "şi"
        player.type(word[:-1])
        still_open = {each for puzzle in rounds(150)[number - 1 :] for each in puzzle.answers}
        assert traffic.words() & still_open == set()
        player.type(word[-1])

    expect(player["score"]).to_have_text("21/21")
    expect(player["streak"]).to_have_text("1")
    expect(player["answer-list"].locator("li")).to_have_count(21)
    received = traffic.words()
    assert received >= {"karıştır", *calendar().words(150)}, "the search must be able to find words"
    assert received.isdisjoint(word for word in calendar().words(152) if len(word) > 6)
    long_words = {word for word in accepted_words() if len(word) > 6}
    assert len(received & long_words) < len(long_words) / 200  # what the page itself says

    player["copy-result"].click()
    expect(player["copy-result"]).to_contain_text("Kopyalandı")
    grid = ["🟩🟩🟩🟩💡🟩🟩", "🟩" * 7, "🟩" * 7]
    card = "\n".join(["21 Kelime #150 · 21/21", *grid, f"{app.url}/?day=150&score=21"])
    assert player.page.evaluate("navigator.clipboard.readText()") == card
    player["share-text"].click()
    assert player.page.evaluate("getSelection().toString()").strip() == card


def test_a_relaxed_day_by_touch_on_a_phone(player_on, app):
    player = player_on(33, **PHONE, reduced_motion="no-preference").open().start("relaxed")
    expect(player.page.locator(".countdown")).to_be_hidden()

    spellings = {"".join(order) for order in permutations(answer(33, 1))} & accepted_words()
    orders = set()
    for _ in range(4):
        orders.add(player["rack"].text_content())
        player["shuffle"].tap()
    assert len(orders) > 1
    assert orders.isdisjoint(map(upper, spellings))
    # A press on one tile can end as a click on its neighbour, which must not be taken too.
    tiles = player["rack"].locator(".tile")
    tiles.nth(0).dispatch_event("pointerdown", {"button": 0})
    tiles.nth(1).dispatch_event("click", {"detail": 1})
    player.expect_word(tiles.nth(0).text_content())
    tiles.nth(1).tap()
    player["erase"].tap()
    player["word"].locator(".tile").first.tap()
    player.expect_word("")

    player.solve(33, range(1, 4), player.tap)
    player.wait_for("playing", 4)
    player["pass"].tap()
    expect(player["answers"]).to_have_text("kâğıt")
    player.skip_answer(lambda: player.page.touchscreen.tap(180, 215))
    player.solve(33, range(5, 21), player.tap)
    player.wait_for("playing", 21)
    boxes = player.page.locator(".board :is(.tile, button)").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 9 + 9 + 5
    assert all(box["left"] >= 0 and box["right"] <= 360 and box["bottom"] <= 640 for box in boxes)
    player.tap(answer(33, 21))

    expect(player["score"]).to_have_text("20/21")
    expect(player["streak"]).to_have_text("1")
    expect(player["share-text"]).to_contain_text("21 Kelime #33 · 20/21 · rahat mod")
    expect(player["share-text"]).to_contain_text(f"{app.url}/?day=33&score=20&mode=relaxed")
    expect(player["answer-list"].get_by_text("kâğıt")).to_have_attribute(
        "href", f"https://sozluk.gov.tr/?ara={quote('kâğıt')}"
    )
    player.page.evaluate("""() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.drawn = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        drawn.push(text);
        fillText.call(this, text, ...place);
      };
    }""")
    with player.page.expect_download() as download:
        player["picture"].tap()
    with Image.open(download.value.path()) as picture:
        assert picture.size == (1080, 1920)
    assert {"20/21", "rahat mod"} <= set(player.page.evaluate("drawn"))
    assert accessibility_faults(player.page) == []
