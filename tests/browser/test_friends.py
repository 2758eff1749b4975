"""Three phones and a big screen play a Son Harf room to its end, with the default Whisper model."""

import pytest
from playwright.sync_api import expect

from tests.browser.chain import COUNT_SOUND, MICROPHONE
from tests.browser.chromium import NO_LIVE_SOCKET, PHONE, accessibility_faults
from tests.browser.friends import Friend
from tests.browser.line import Line
from tests.servers import App

PROJECTOR = {"viewport": {"width": 1280, "height": 720}, "color_scheme": "dark"}


@pytest.fixture
def hearing(tmp_path):
    """Patient, so that no clock overtakes the test on a busy machine."""
    with App(tmp_path, model="small", chain__turn_seconds=300, hunt__gone_seconds=600) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def test_a_room_by_voice_and_typing_with_a_reload_and_a_cut_line(hearing, new_page):
    ada, berk = Friend(new_page(**PHONE), "Adnan"), Friend(new_page(**PHONE), "Berkant")
    ceren = Friend(new_page(**PHONE, locale="en-GB"), "Cerenay")
    screen = Friend(new_page(**PROJECTOR), "")
    ada.page.add_init_script(MICROPHONE + NO_LIVE_SOCKET)
    berk.page.add_init_script(MICROPHONE + COUNT_SOUND)
    with Line(hearing.port) as line:
        code = ada.create(hearing.url)
        berk.join(hearing.url, code)
        ceren.join(line.url, code)
        screen.page.goto(ada["big-screen"].get_attribute("href"))
        expect(screen["players"].locator("li")).to_have_count(3)
        ada["rules"].click()
        ada["rule-lives"].select_option("1")
        ada["start-game"].click()

        ada.expect_turn()
        expect(screen["word"]).to_have_text("KEREM")
        expect(berk["stage"]).to_have_attribute("data-phase", "waiting")
        berk.make_a_sound("Muhammed")
        ada.say("Mustafa")
        assert berk.page.evaluate("soundFrames") == 0
        berk.say("Adalet")
        assert berk.page.evaluate("soundFrames") > 0

        ceren.type("ayşe")
        expect(screen["turn"]).to_contain_text("Sıra: Cerenay")
        expect(screen["remark"]).to_have_text("“Ayşe”: T ile başlamıyor.")
        assert accessibility_faults(ceren.page) == []
        line.cut()
        ceren.type("tarık")
        expect(ceren.page.get_by_text("Connection lost")).to_be_visible()
        line.mend()
        expect(screen["word"]).to_have_text("TARIK")

        ada.page.reload()
        ada.say("Kemal")
        screen.expect_lives(Adnan=1, Berkant=1, Cerenay=1)
        berk.give_up()
        expect(berk["watching"]).to_contain_text("Canın bitti")
        ceren.expect_turn()
        ceren["answer"].fill("ley")
        ceren.give_up()

        expect(screen["ranking"].locator(".name")).to_have_text(["Adnan", "Cerenay", "Berkant"])
        expect(screen["recap"]).to_be_hidden()
        expect(ada["own-words"]).to_have_text("2")
        expect(ceren["recap"]).to_contain_text("You could have said: L")
        assert accessibility_faults(screen.page) == []
        ada["rematch"].click()
        berk.expect_turn()
        expect(ceren["answer"]).to_have_value("")

    on_disk = b"".join(path.read_bytes() for path in hearing.folder.rglob("*") if path.is_file())
    for private in ("Adnan", "Berkant", "Cerenay", "mustafa", "tarık", code):
        assert private.encode() not in on_disk
