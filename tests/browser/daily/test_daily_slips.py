"""Slips of the thumb cost nothing."""

from playwright.sync_api import expect

from sonharf.play.daily.puzzles import rounds
from sonharf.words.alphabet import upper
from tests.browser.chromium import PHONE
from tests.browser.daily.player import answer, game, result
from tests.browser.taps import double_tap

ALL_IN_VIEW = """(parts) => parts.every((part) => {
  const { top, left, bottom, right } = part.getBoundingClientRect();
  return top >= -0.5 && left >= -0.5 && bottom <= innerHeight + 0.5 && right <= innerWidth + 0.5;
})"""


def test_a_second_tap_does_nothing_except_on_tiles_and_erase(player_on):
    player = player_on(152, **PHONE).open().start("relaxed")
    player.tap("obu")  # obua
    player.expect_word("OBU")
    double_tap(player["erase"])
    player.expect_word("O")

    double_tap(player["hint"])
    player.expect_word("OB")
    expect(player["hint"]).to_have_text("İpucu · 2")

    double_tap(player["pause"])
    player.wait_for("paused")
    double_tap(player["proceed"])
    player.wait_for("playing", 1)
    player.expect_word("OB")

    player["pass"].tap()
    expect(player["answers"]).to_be_visible()
    player.page.wait_for_timeout(700)  # the answers ignore taps at first; a longer wait is harmless
    double_tap(player["proceed"])
    player.wait_for("playing", 2)
    player.expect_word("")


def board(player):
    tiles = player["rack"].locator(".tile")
    rack = tiles.evaluate_all("(all) => all.map((each) => [each.textContent, each.ariaDisabled])")
    return player["word"].text_content(), rack


def test_the_board_and_a_challenge_outlast_a_reload_and_another_page(player_on):
    player = player_on(152, **PHONE)
    player.open("/?day=152&score=9", games={152: game(152, "s" * 20, mode="relaxed")}).start()
    word = answer(152, 21)
    player.tap(word[:5])
    double_tap(player["word"].locator(".tile").nth(3))
    player.expect_word(upper(word[:3] + word[4]))
    unshuffled = board(player)
    player["shuffle"].tap()
    laid = board(player)
    assert laid != unshuffled

    player.page.reload()
    player.wait_for("playing", 21)
    assert board(player) == laid
    player.page.locator("nav [data-page=hunt]").click()
    expect(player["board"]).to_have_count(0)
    player.page.locator("nav [data-page=daily]").click()
    player.wait_for("playing", 21)
    assert board(player) == laid

    player["mute"].click()
    player.page.keyboard.press("Space")
    assert board(player) != laid
    expect(player["mute"]).to_have_attribute("aria-pressed", "true")

    player["pause"].tap()
    player["leave"].tap()
    expect(player["challenge"]).to_contain_text("9/21")
    player.start()["erase"].tap()
    player.type(word[3:])
    expect(player["duel"]).to_contain_text("Arkadaşını geçtin!")
    expect(player["result"]).to_contain_text("Yeni bulmacaya kalan süre")
    assert "molalı" not in player["share-text"].text_content()


def test_back_and_a_reload_keep_to_the_archive_and_to_a_practice_result(player_on):
    practice = game(110, "s" * 20, practice=True, onTime=False)
    player = player_on(110).open(results={3: result(onTime=False)}, games={"practice": practice})
    player["tab-archive"].click()
    player["month"].select_option(index=0)
    player["day-3"].click()
    player.page.reload()
    expect(player["result"]).to_contain_text("#3 ·")
    player.page.go_back()
    player["day-4"].click()
    player.start().page.go_back()
    expect(player["day-4"]).to_contain_text("yarım kaldı")
    player.page.go_back()
    expect(player["day"]).to_contain_text("#110 ·")

    player["tab-practice"].click()
    player.start().type(rounds(110, practice["attempt"])[20].word)
    expect(player["score"]).to_have_text("21/21")
    player.page.reload()
    expect(player["share-text"]).to_contain_text("Antrenman · 21/21")
    player.page.locator("nav [data-page=hunt]").click()
    expect(player["create-room"]).to_be_visible()
    player.page.wait_for_url("**/hunt")
    player.page.go_back()
    expect(player["share-text"]).to_contain_text("Antrenman · 21/21")


def test_the_whole_board_is_on_a_small_or_sideways_screen(player_on):
    player = player_on(33, **PHONE)

    def expect_in_view(count):
        parts = player["board"].locator(":is(.tile, button, a, .countdown):visible")
        expect(parts).to_have_count(count)
        for width, height in [(844, 340), (568, 320), (320, 568)]:
            player.page.set_viewport_size({"width": width, "height": height})
            player.page.wait_for_function(ALL_IN_VIEW, arg=parts.element_handles())

    player.resume(33, "s" * 20)
    expect_in_view(9 + 9 + 5)
    player["pause"].tap()
    expect_in_view(4)
    player["leave"].tap()
    player.resume(33, "s" * 20, mode="relaxed")
    expect_in_view(9 + 9 + 5)
    player["pass"].tap()
    expect_in_view(9 + 3)
