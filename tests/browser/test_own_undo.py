"""Nothing loses an own list, and what the reader left out can be put back."""

from playwright.sync_api import expect

from tests.browser.chain import Player
from tests.browser.chromium import PHONE, accessibility_faults

PICTURE = {"name": "page.png", "mimeType": "image/png", "buffer": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"}


def test_a_list_survives_an_older_tab_a_refused_file_a_stray_word_and_removal(app, new_page):
    player = Player(new_page(**PHONE), app.url).choose(category="own")
    older = Player(player.page.context.new_page(), app.url)
    player["own-text"].fill("Hafta 2\nelma - apple\narmut - pear")
    player["own-left-out"].locator("summary").click()
    assert accessibility_faults(player.page) == []
    player["own-keep"].click()
    expect(player["own-entries"]).to_have_value("Hafta 2\nelma\narmut")
    player["own-entries"].fill("elma\narmut\nturp")

    older.choose(rules="classic")
    expect(older["own-entries"]).to_have_value("elma\narmut\nturp")
    older["own-file"].set_input_files(PICTURE)
    expect(older["own-report"]).to_contain_text("page.png: Bu bir resim")
    expect(older["own-report"]).to_contain_text("3 kelime okundu")

    player["own-text"].fill("k")
    player["own-text"].press_sequentially("edi")
    player["own-undo"].click()
    expect(player["own-entries"]).to_have_value("elma\narmut\nturp")

    player["own-clear"].click()
    expect(older["own-entries"]).to_be_hidden()
    player.page.reload()
    player.unfold()["own-undo"].click()
    expect(player["own-entries"]).to_have_value("elma\narmut\nturp")
