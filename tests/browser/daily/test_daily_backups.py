"""What an earlier release stored, and the way of a backup from one phone to another.

The files stored/*-1.json were written by the first release, db4c00a, in Chromium on day 89.
"""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.daily.player import answer, result

STORED = Path(__file__).with_name("stored")
FIRST_STORAGE = json.loads((STORED / "storage-1.json").read_text("utf-8"))
SHARE_SHEET = """
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  shared.push({ name: file.name, mimeType: file.type, text: await file.text() });
};
"""


def test_first_release_storage_opens_and_its_backup_saves_the_streak_on_a_new_phone(player_on):
    old = player_on(90)
    old.page.add_init_script(SHARE_SHEET)
    old.open(raw=FIRST_STORAGE)
    expect(old["streak"]).to_have_text("1")  # day 88's, since day 89 can still be finished
    expect(old["storage-trouble"]).to_have_count(0)
    old["tab-statistics"].click()
    expect(old["safari-note"]).to_contain_text("Ana Ekrana Ekle")
    old["export"].click()
    sent = old.page.wait_for_function("shared[0]").json_value()
    assert re.fullmatch(r"son-harf-\d{4}-\d\d-\d\d\.txt", sent["name"])
    assert sent["mimeType"] == "text/plain"

    new = player_on(90).open(results={88: result(onTime=False)})
    new["tab-statistics"].click()
    new["import-file"].set_input_files({"buffer": sent.pop("text").encode(), **sent})
    expect(new["import-outcome"]).to_contain_text("Yedek yüklendi.")
    new["tab-today"].click()
    new["finish-yesterday"].click()
    new.wait_for("playing", 21)
    new.expect_word("S")
    expect(new["hint"]).to_have_text("İpucu · 2")
    new.type(answer(89, 21)[1:])
    expect(new["streak"]).to_have_text("2")


def test_a_first_release_backup_imports_and_the_picture_takes_the_share_sheet(player_on):
    player = player_on(88)
    player.page.add_init_script(SHARE_SHEET)
    player.open()["tab-statistics"].click()
    resaved = (STORED / "backup-1.json").read_text("utf-8").encode("utf-16")  # as Notepad can
    player["import-file"].set_input_files({"name": "a.json", "mimeType": "", "buffer": resaved})
    expect(player["import-outcome"]).to_contain_text("yeni eklenen: 1")
    assert player.stored("results") == json.loads((STORED / "backup-1.json").read_bytes())["days"]

    player["tab-today"].click()
    player["picture"].click()
    sent = player.page.wait_for_function("shared[0]").json_value()
    assert (sent["name"], sent["text"][1:4]) == ("21-kelime-88.png", "PNG")
    player.page.evaluate("window.refusal = 'NotAllowedError'")
    with player.page.expect_download() as download:
        player["picture"].click()
    assert download.value.suggested_filename == "21-kelime-88.png"
