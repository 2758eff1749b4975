"""Getting into a room of Kelime Avı, and falling out of it."""

from playwright.sync_api import expect

from tests.browser.chromium import NO_LIVE_SOCKET, PHONE, accessibility_faults
from tests.browser.hunt import Guest
from tests.browser.line import Line

MARKUP = "<img src=x onerror=alert(1)> **kalın**"


def refusal(guest):
    return guest["refusal"].filter(visible=True)


def test_the_address_follows_the_room_and_adds_no_step_for_back(app, new_page, carrier):
    host = Guest(new_page(**PHONE), "Ece")
    page = host.page
    page.goto(f"{app.url}/privacy")
    first = host.create(app.url)
    expect(page).to_have_url(f"{app.url}/hunt?room={first}")
    page.reload()
    host["leave-room"].click()
    expect(page).to_have_url(f"{app.url}/hunt")
    host["create-room"].click()
    host.expect_phase("lobby")
    second = host["room-code"].text_content()
    expect(page).to_have_url(f"{app.url}/hunt?room={second}")

    page.get_by_role("link", name="Skorlar").click()
    expect(host["room"]).to_have_count(0)
    expect(page).to_have_url(f"{app.url}/scores")
    page.go_back()
    expect(host["room-code"]).to_have_text(second)
    page.go_back()
    expect(page).to_have_url(f"{app.url}/privacy")


def test_the_way_in_and_the_hosts_part(app, new_page):
    host, guest = Guest(new_page(), "<b>Ece</b>"), Guest(new_page(**PHONE), "Fırat")
    guest.page.add_init_script(NO_LIVE_SOCKET)
    code = host.create(app.url)
    expect(host["room-link"]).to_have_text(f"{app.url}/?room={code}")
    expect(host["start-game"]).to_be_disabled()
    expect(host["room"].get_by_role("heading", level=1)).to_be_focused()

    guest.page.goto(f"{app.url}/?room=XXXXXX")
    expect(guest["lost"]).to_contain_text("Bu kodla açık bir oda yok")
    expect(guest.page.get_by_text("davetlisin")).to_have_count(0)
    guest["nickname"].fill(host.name)
    guest.send("room-code", "AAAAAA")
    expect(refusal(guest)).to_contain_text("Bu kodla açık bir oda yok")
    assert accessibility_faults(guest.page) == []
    guest.send("room-code", f" {code[:3].lower()} {code[3:]} ")
    expect(refusal(guest)).to_contain_text("bu takma ad kullanılıyor")
    guest["room-code"].fill(f"Kelime Avı oynuyoruz, sen de gel! {app.url}/?room={code}")
    guest.send("nickname", guest.name)
    expect(host.row(guest.name)).to_be_visible()
    expect(guest.row(host.name)).to_be_visible()

    guest["chat"].fill("yarım kal")
    host.send("chat", MARKUP)
    expect(guest["chat-log"]).to_contain_text(MARKUP)
    guest["language"].click()
    expect(guest["leave-room"]).to_have_text("Leave the room")
    expect(guest["chat"]).to_have_value("yarım kal")

    host["rules"].click()
    host["rule-seconds"].fill("5")
    host["rule-seconds"].blur()
    expect(refusal(host)).to_contain_text("20–180")
    expect(host["rule-seconds"]).to_have_value("45")
    host["rule-rounds"].select_option("2")
    expect(guest["rules-gist"]).to_have_text("Rounds: 2 · 45 s")
    assert accessibility_faults(host.page) == []

    host["remove-player"].dblclick()  # which only asks
    host["remove-player"].click()
    expect(guest["lost"]).to_have_text("The host removed you from the room.")
    expect(host["players"]).to_be_focused()


def test_a_cut_a_latecomer_and_too_few_players(app, new_page):
    """The ebe has the app's own socket, and the unlucky masum has Streamlit's channel."""
    ebe, masum, unlucky, late = (Guest(new_page(), name) for name in ("Gül", "Han", "Işıl", "Jale"))
    unlucky.page.add_init_script(NO_LIVE_SOCKET)
    with Line(app.port) as line:
        code = ebe.create(line.url)
        masum.join(app.url, code)
        unlucky.join(line.url, code)
        ebe.start()
        ebe.choose("limon")
        ebe.answer("lale")
        ebe["own-words"].get_by_role("button").press("Enter")
        expect(ebe["own-words"]).to_be_empty()
        expect(ebe["answer"]).to_be_focused()
        late.join(app.url, code)
        expect(late["role"]).to_have_text("İzliyorsun")
        expect(late["answer"]).to_be_hidden()

        unlucky.answer("lamba")
        expect(masum.row("Işıl")).to_have_attribute("data-ready", "true")
        line.loses_replies = True
        ebe.send("chat", "duyuyor musunuz?")
        expect(masum["chat-log"]).to_contain_text("duyuyor musunuz?")
        unlucky["answer"].fill("lah")
        line.cut()
        expect(masum["waiting"]).to_contain_text("Gül yeniden bağlanıyor")
        expect(unlucky.page.get_by_text("Bağlantı koptu")).to_be_visible()
        left = [guest.page.get_by_role("timer").inner_text() for guest in (masum, ebe)]
        masum.page.wait_for_timeout(1200)  # in which a running clock would change
        assert [guest.page.get_by_role("timer").inner_text() for guest in (masum, ebe)] == left
        line.mend()

        for guest in (ebe, unlucky):
            expect(masum.row(guest.name)).to_have_attribute("data-presence", "here")
            expect(guest.page.get_by_text("Bağlantı koptu")).to_be_hidden()
            expect(guest.page.locator('form[aria-busy="true"]')).to_have_count(0)
            expect(guest["chat-log"].locator(".line")).to_have_count(1)
            guest.expect_phase("hunting")
        expect(ebe["role"]).to_have_text("Ebe sensin")
        expect(unlucky["own-words"]).to_have_text("LAMBA")
        expect(unlucky["answer"]).to_have_value("lah")
        assert not late.received("limon")

        ebe.leave_the_game()
        expect(late["role"]).to_have_text("Masumsun")
        late.leave_the_game()
        expect(unlucky["paused"]).to_be_visible()
        expect(masum["start-game"]).to_be_visible()  # the new host's
