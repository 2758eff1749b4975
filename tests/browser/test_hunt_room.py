"""Getting into a room of Kelime Avı, and falling out of it."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, accessibility_faults
from tests.browser.hunt import Guest, gather

MARKUP = "<img src=x onerror=alert(1)> **kalın**"


class Line:
    """A page's sockets, which a test can cut and mend."""

    def __init__(self, page):
        self._is_cut, self._ends = False, []
        page.route_web_socket("**/*", self._connect)

    def _connect(self, socket):
        if not self._is_cut:
            self._ends += [socket.connect_to_server(), socket]
        else:
            socket.on_message(lambda _: None)
            self._ends.append(socket)

    def cut(self):
        self._is_cut = True
        self._hang_up()

    def mend(self):
        self._is_cut = False
        self._hang_up()

    def _hang_up(self):
        ends, self._ends = self._ends, []
        for end in ends:
            end.close()


def refusal(guest):
    return guest["refusal"].filter(visible=True)


def test_the_way_in_and_the_hosts_part(app, new_page):
    host, guest = Guest(new_page(), "<b>Ece</b>"), Guest(new_page(**PHONE), "Fırat")
    code = host.create(app.url)
    expect(host["room-link"]).to_have_text(f"{app.url}/?room={code}")
    expect(host["start-game"]).to_be_disabled()
    expect(host["room"].get_by_role("heading", level=1)).to_be_focused()

    guest.page.goto(f"{app.url}/hunt")
    guest["nickname"].fill(host.name)
    guest.send("room-code", "AAAAAA")
    expect(refusal(guest)).to_contain_text("Bu kodla açık bir oda yok")
    assert accessibility_faults(guest.page) == []
    guest.send("room-code", f" {code[:3].lower()} {code[3:]} ")
    expect(refusal(guest)).to_contain_text("bu takma ad kullanılıyor")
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


def test_a_drop_a_latecomer_and_too_few_players(app, new_page):
    ebe, masum, unlucky, late = (Guest(new_page(), name) for name in ("Gül", "Han", "Işıl", "Jale"))
    line = Line(unlucky.page)
    code = gather(app.url, ebe, masum, unlucky)
    ebe.start()
    ebe.choose("limon")
    ebe.answer("lale")
    ebe["own-words"].get_by_role("button").press("Enter")
    expect(ebe["own-words"]).to_be_empty()
    expect(ebe["answer"]).to_be_focused()
    unlucky["answer"].fill("lah")

    line.cut()
    late.join(app.url, code)
    expect(late["role"]).to_have_text("İzliyorsun")
    expect(late["answer"]).to_be_hidden()
    expect(masum.row("Işıl")).not_to_have_attribute("data-presence", "here")
    expect(unlucky.page.get_by_text("Bağlantı koptu")).to_be_visible()
    line.mend()
    expect(masum.row("Işıl")).to_have_attribute("data-presence", "here")
    expect(unlucky.page.get_by_text("Bağlantı koptu")).to_be_hidden()
    expect(unlucky["answer"]).to_have_value("lah")
    assert not late.received("limon")

    ebe.leave_the_game()
    expect(late["role"]).to_have_text("Masumsun")
    late.leave_the_game()
    expect(unlucky["paused"]).to_be_visible()
    expect(masum["start-game"]).to_be_visible()  # the new host's
