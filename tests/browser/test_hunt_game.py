"""One whole game of Kelime Avı between four browsers, with a watch on all that they receive."""

from playwright.sync_api import expect

from tests.browser.chromium import NO_LIVE_SOCKET, PHONE, accessibility_faults
from tests.browser.hunt import Guest, attempt, gather

# Notes the pitch of every note that is played, and whether the screen is kept on.
EARS = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  notes.push(this.frequency.value);
  start.call(this, when);
};
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""
TUNES = {"miss": "220,185", "match": "660,990", "catch": "587,440,587,294", "last seconds": "880"}
AN_HOUR_FAST = """
window.Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : [Date.now()])); }
  static now() { return super.now() + 3600e3; }
};
"""
CLUE = "geceleri miyavlar"


def test_a_whole_game_keeps_its_secrets(app, new_page):
    """Two of the players have the app's own socket, and two Streamlit's channel."""
    ada, berk, ceren, doruk = guests = [
        Guest(new_page(**PHONE), "Adalet"),
        Guest(new_page(**PHONE, locale="en-GB", color_scheme="dark"), "Berkant"),
        Guest(new_page(), "Ceren"),
        Guest(new_page(), "Doruk"),
    ]
    for guest in guests:
        guest.page.add_init_script(EARS)
    for guest in (berk, doruk):
        guest.page.add_init_script(NO_LIVE_SOCKET)
    doruk.page.add_init_script(AN_HOUR_FAST)
    gather(app.url, *guests)
    doruk["mute"].click()
    ada.start()

    ada.choose("kelebek")
    expect(doruk["prefix"]).to_have_text("K")
    assert 90 < int(doruk.page.get_by_role("timer").inner_text()) <= 180
    assert [guest.page.evaluate("locks") for guest in (ada, doruk)] == [1, 1]
    a_miss_across_a_reload(*guests)
    a_match_with_a_slip(*guests)
    a_catch(*guests)
    an_ebe_who_leaves(*guests)
    two_jackpots(ada, ceren, doruk)

    ada.expect_phase("finished")
    expect(doruk["ranking"].locator("li")).to_have_text(
        ["1AAdalet12 puan", "2CCeren6 puan", "3BBerkant1 puan", "4DDoruk0 puan"]
    )
    expect(doruk["recap"].locator(".word")).to_have_text(["KELEBEK", "Z…", "PORTAKAL", "YUMURTA"])
    assert accessibility_faults(ada.page) == []
    assert ada.page.evaluate("locks") == 0
    assert doruk.page.evaluate("notes") == []

    assert berk.received("zeytin")
    assert not any(guest.received("zeytin") for guest in (ada, ceren, doruk))
    for guest in guests:
        token = guest.page.evaluate("JSON.parse(localStorage['sonharf.hunt']).value.token")
        assert not any(other.received(token) for other in guests if other is not guest)
    on_disk = b"".join(path.read_bytes() for path in app.folder.rglob("*") if path.is_file())
    for private in ("Adalet", "Berkant", "kelebek", "zeytin", "kaplan", CLUE):
        assert private.encode() not in on_disk

    ada["rematch"].click()
    doruk.expect_phase("choosing")
    doruk.expect_points(Adalet=0, Ceren=0)
    assert int(doruk.page.get_by_role("timer").inner_text()) > 90


def a_miss_across_a_reload(ada, berk, ceren, doruk):
    doruk["answer"].fill("kavu")
    ada.answer("kanguru")
    berk.send("chat", CLUE)
    berk.answer("kedi")
    ceren.answer("kaplan")
    expect(ada["chat-log"]).to_contain_text(CLUE)
    expect(doruk.row("Ceren")).to_have_attribute("data-ready", "true")
    expect(doruk["answer"]).to_have_value("kavu")

    ceren.page.reload()
    expect(ceren["own-words"]).to_have_text("KAPLAN")
    expect(ceren["chat-log"]).to_contain_text(CLUE)
    ceren["chat-log"].click()  # a browser plays no sound before a click
    assert accessibility_faults(berk.page) == []

    guests = (ada, berk, ceren, doruk)
    for word, owner in {"kelebek": ada, "kanguru": ada, "kedi": berk, "kaplan": ceren}.items():
        assert [guest.name for guest in guests if guest.received(word)] == [owner.name]
    attempt({doruk: "kavun"}, "miss")
    expect_tune("miss", ada, berk, ceren)
    ada.hurry()


def a_match_with_a_slip(ada, berk, ceren, doruk):
    berk.send("answer", "kedi")
    expect(berk.page.get_by_text("already used in this round")).to_be_visible()
    attempt({berk: "kitap", ceren: "kitab", doruk: "kale"}, "match")
    expect_tune("match", ada, berk, ceren)
    expect(berk["forgiven"]).to_have_text("typed “kitab”, forgiven")
    expect(doruk["prefix"]).to_have_text("KE")
    ada.hurry()


def a_catch(ada, berk, ceren, doruk):
    ada.answer("kemer")
    berk.answer("kemer")
    ceren.answer("kemer")
    for masum in (berk, ceren, doruk):
        assert not masum.received("kelebek")
        assert not masum.received("kanguru")
    attempt({doruk: "kestane"}, "catch")
    expect(berk["prefix"]).to_have_text("KELEBEK")
    assert clipped_names(berk) == []
    assert accessibility_faults(berk.page) == []
    expect_tune("last seconds", ada, berk, ceren)
    expect_tune("catch", ada, berk, ceren)
    ada.hurry()


def an_ebe_who_leaves(ada, berk, ceren, doruk):
    berk.choose("zeytin")
    ada.answer("zil")
    berk.leave_the_game()
    ada.expect_outcome("cancelled")
    ada.hurry()
    expect(berk["create-room"]).to_be_visible()
    expect(doruk.row("Berkant")).to_have_attribute("data-presence", "left")
    ceren.expect_points(Adalet=2, Berkant=1, Ceren=1, Doruk=0)


def two_jackpots(ada, ceren, doruk):
    ceren.choose("portakal")
    attempt({ada: "portakal", doruk: "pencere"}, "jackpot")
    ada.hurry()
    doruk.choose("yumurta")
    attempt({ada: "yumurta", ceren: "yumurta"}, "jackpot")
    ada.hurry()


def expect_tune(name, *guests):
    """Call it before the host cuts a reveal short, or a page that polls may never see that."""
    for guest in guests:
        guest.page.wait_for_function("(tune) => String(notes).includes(tune)", arg=TUNES[name])


def clipped_names(guest):
    return guest.page.locator(".name").evaluate_all(
        "(all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
    )
