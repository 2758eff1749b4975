"""Slips of the thumb in Kelime Avı, on phones and over a slow line."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.hunt import Guest, attempt
from tests.browser.line import Line
from tests.browser.taps import double_tap

SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 340}}


def test_slips_cost_nothing(app, new_page):
    ebe, late = Guest(new_page(**PHONE), "Nur"), Guest(new_page(**PHONE), "Jale")
    ali, emin = (
        Guest(new_page(**PHONE), "Muhammed Ali"),
        Guest(new_page(**SIDEWAYS), "Muhammed Emin"),
    )
    with Line(app.port) as line, Line(app.port) as alis_line:
        code = ebe.create(line.url)
        ali.join(alis_line.url, code)
        emin.join(app.url, code)
        a_turn_time_out_of_range(ebe)
        ebe["rule-rounds"].select_option("1")
        ebe["rules"].click()
        ebe.start()
        ebe.choose("kelebek")
        late.join(app.url, code)
        expect(late.page.get_by_text("Bu son tur; izliyorsun.")).to_be_visible()
        all_can_be_read_and_reached(ali, emin)
        double_taps_that_only_ask(ebe, ali)
        guesses_over_a_slow_line(ebe, line)
        text_that_outlives_its_turn(ebe, ali, emin, alis_line)

        attempt({ali: "kelebek", emin: "kemer"}, "jackpot")
        double_tap(ebe["proceed"])
        ranking = ["1MMuhammed Ali6 puan", "2MMuhammed Emin1 puan", "3NNur0 puan"]
        expect(ali["ranking"].locator("li")).to_have_text(ranking)
        remove = ebe.row(emin.name).get_by_test_id("remove-player")
        remove.tap()
        remove.tap()
        expect(emin["lost"]).to_be_visible()
        for guest in (ebe, ali):
            expect(guest["ranking"].locator("li")).to_have_text(ranking)
            guest.expect_phase("finished")


def a_turn_time_out_of_range(host):
    host["rules"].click()
    host["rule-seconds"].fill("300")
    host["start-game"].tap()
    expect(host["refusal"].filter(has_text="20–180")).to_be_in_viewport()
    host.expect_phase("lobby")


def all_can_be_read_and_reached(upright, sideways):
    names = upright["players"].locator(".name")
    assert names.evaluate_all("(all) => all.every((e) => e.scrollWidth <= e.clientWidth)")
    expect(upright.page.get_by_role("img", name="Iska: 0/3")).to_have_text("Iska")
    expect(upright.page.get_by_text("Gizli: yalnızca sen görürsün").last).to_be_visible()
    expect(upright.page.get_by_text("Sohbet: herkes görür")).to_be_visible()
    for part in (sideways["prefix"], sideways["answer"], sideways.page.get_by_role("timer")):
        expect(part).to_be_in_viewport(ratio=1)


def double_taps_that_only_ask(host, masum):
    double_tap(host.row(masum.name).get_by_test_id("remove-player"))
    double_tap(masum["leave-room"])
    expect(masum["leave-room"]).to_contain_text("yeniden bas")
    masum.send("chat", "buradayım")
    expect(host["chat-log"]).to_contain_text("buradayım")
    expect(host.row(masum.name)).to_have_attribute("data-presence", "here")


def guesses_over_a_slow_line(ebe, line):
    line.delay = 0.35
    ebe["answer"].focus()
    ebe.page.keyboard.type("kedi\nkuş\nkapı\n", delay=40)
    expect(ebe["own-words"].locator(".word")).to_have_text(["KEDİ", "KUŞ", "KAPI"])
    line.delay = 0


def text_that_outlives_its_turn(ebe, one, other, ones_line):
    ebe["answer"].fill("kuzu")
    one.answer("kitap")
    ones_line.stall()
    other.answer("kitap")
    one.send("answer", "kale")
    ones_line.mend()
    expect(one["late"]).to_have_text("“kale” yetişmedi, sayılmadı.")
    expect(one["reveal"]).to_contain_text("Buluştunuz!")
    expect(ebe["late"]).to_have_text("“kuzu” yetişmedi, sayılmadı.")
    expect(ebe["answer"]).to_have_value("")
    ebe.hurry()
    ebe.expect_phase("hunting")
    expect(ebe["answer"]).to_have_value("")
