"""A teacher at a projector, three phones and 37 bots play a class to its end."""

from playwright.sync_api import expect

from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from tests.browser.chromium import PHONE, accessibility_faults
from tests.browser.classroom import LONG_NAMES, PROJECTOR, Bots, Pupil, cut_off
from tests.browser.line import Line

NAMES = word_list(Language.TURKISH)
# All different, so that the first reveal is as full as one can be.
BOTS_WORDS = [word for word in NAMES.starting_with("m") if word.startswith("me")][:37]


def test_a_full_class_with_a_reload_and_a_cut_line(app, new_page, carrier):
    host = Pupil(new_page(**PROJECTOR), "")
    ada, berk, ceren = phones = [Pupil(new_page(**PHONE), name) for name in LONG_NAMES[:3]]
    host.page.goto(f"{app.url}/friends?start=kerem")
    host["create-class"].click()
    expect(host["invitation"]).to_contain_text("Kerem")
    code = host["room-code"].text_content()
    host["rules"].click()
    host["rule-rounds"].select_option("2")
    host["rule-seconds"].select_option("120")

    with Line(app.port) as line, Bots(app.url, socket=carrier == "socket") as bots:
        ada.page.goto(f"{app.url}/friends")  # a class's code works at any entrance
        ada["nickname"].fill(ada.name)
        ada.send("room-code", code)
        ada.expect_phase("lobby")
        berk.join(app.url, code)
        ceren.join(line.url, code)
        bots.join(code, LONG_NAMES[3:40])
        expect(host["players"].locator("li")).to_have_count(40)
        host["start-game"].click()

        expect(host["word"]).to_have_text("KEREM")
        ada.type("Mustfa")
        expect(ada["remark"]).to_contain_text("“Mustfa” bu oyunun listesinde yok")
        ada.type("Mustafa")
        berk.type("Maymun")
        expect(berk["remark"]).to_contain_text("listesinde yok")
        berk["give-up"].click()
        bots.answer(1, BOTS_WORDS)
        expect(host["progress"]).to_contain_text("39/40")
        assert cut_off(host.page) == []
        assert not any(page.received('"Mustafa"') for page in (host, berk, ceren))
        line.cut()
        ceren.type("Murat")
        line.mend()

        host.expect_phase("reveal")
        host["pause-game"].click()
        expect(ada["game-paused"]).to_be_visible()
        host["accept-word"].filter(has_text="Maymun").click()
        expect(berk["own-result"]).to_contain_text("+10")
        assert cut_off(host.page) == []
        assert accessibility_faults(berk.page) == []
        host["proceed"].click()
        berk.page.reload()
        host["pause-game"].click()

        for pupil in phones:
            pupil.expect_open_round()
            pupil["give-up"].click()
        bots.answer(2)
        host.expect_phase("reveal")
        host["end-game"].click()  # which only asks
        host["end-game"].click()
        host.expect_phase("finished")

        expect(berk["own-points"]).to_have_text("10")
        expect(ada["recap"]).to_contain_text("Mustfa (Mustafa?)")
        expect(ada["report"]).to_be_hidden()
        host.page.reload()
        expect(host["ranking"].locator(".name")).to_have_count(40)
        assert cut_off(host.page) == []
        host["rematch"].click()
        expect(host["rematch"]).to_have_text("Rapor silinsin mi?")
        with host.page.expect_download() as download:
            host["class-report"].click()
        text = download.value.path().read_text("utf-8-sig")
        assert f"{ada.name};;10;1;M;Mustafa;10;Mustfa (Mustafa?)\n" in text
        host["open-report"].click()
        expect(host["report-refused"]).to_contain_text("Mustafa?")
        assert accessibility_faults(host.page) == []
        host["practise-missed"].click()
        ceren.expect_open_round()

    on_disk = b"".join(path.read_bytes() for path in app.folder.rglob("*") if path.is_file())
    assert not any(private.encode() in on_disk for private in (ada.name, "ustfa", code))
