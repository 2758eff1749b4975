"""Links and Back on a slow line, where a page arrives after the player has left it."""

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.chromium import PHONE
from tests.browser.hunt import Guest
from tests.browser.line import Line
from tests.servers import wait_until


class LateReplies:
    """Holds Streamlit's replies to a page back, from `hold` until `release`."""

    def __init__(self, page):
        self._page, self._held = page, None
        page.route_web_socket("**/_stcore/stream", self._connect)

    def hold(self):
        self._held = []

    def wait_for(self, kind):
        def is_held():
            self._page.evaluate("0")  # Playwright delivers frames only during a call
            return any(ForwardMsg.FromString(frame).HasField(kind) for frame in self._held)

        wait_until(is_held)

    def release(self):
        while self._held:
            self._socket.send(self._held.pop(0))
        self._held = None

    def _connect(self, socket):
        self._socket = socket
        socket.connect_to_server().on_message(self._receive)

    def _receive(self, frame):
        if self._held is None:
            self._socket.send(frame)
        else:
            self._held.append(frame)


def follow(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def expect_settled(page, name):
    """A change of language is answered only after every earlier request."""
    switch = page.get_by_test_id("language")
    for label in ("TR", "EN"):
        switch.click()
        expect(switch).to_have_text(label)
    expect(page.locator("nav [aria-current=page]")).to_have_text(name)


def test_a_page_that_arrives_after_back_adds_no_step(app, new_page):
    host = Guest(new_page(**PHONE), "Ece")
    page, replies = host.page, LateReplies(host.page)
    page.goto(f"{app.url}/health")
    code = host.create(app.url)
    room = f"{app.url}/hunt?room={code}"
    expect(page).to_have_url(room)
    replies.hold()
    follow(page, "Skorlar")
    replies.wait_for("navigation")
    page.go_back()
    replies.release()
    expect_settled(page, "Kelime Avı")
    expect(host["room-code"]).to_have_text(code)
    expect(page).to_have_url(room)
    page.go_back()
    expect(page).to_have_url(f"{app.url}/health")


def test_a_page_that_arrives_after_another_link_adds_no_step(app, new_page):
    page = new_page(**PHONE)
    replies = LateReplies(page)
    page.goto(f"{app.url}/privacy")
    expect(page.get_by_test_id("privacy")).to_be_visible()
    steps = page.evaluate("history.length")
    replies.hold()
    follow(page, "Skorlar")
    replies.wait_for("navigation")
    follow(page, "Kelime Avı")
    replies.release()
    expect_settled(page, "Kelime Avı")
    expect(page).to_have_url(f"{app.url}/hunt")
    assert page.evaluate("history.length") == steps + 2


def test_back_on_a_cut_line_opens_its_page_when_the_line_returns(app, new_page):
    page = new_page(**PHONE)
    with Line(app.port) as line:
        page.goto(f"{line.url}/privacy")
        follow(page, "Kelime Avı")
        expect_settled(page, "Kelime Avı")
        line.cut()
        expect(page.get_by_test_id("stApp")).not_to_have_attribute(
            "data-test-connection-state", "CONNECTED"
        )
        page.go_back()
        line.mend()
        expect(page.get_by_test_id("privacy")).to_be_visible()
        expect(page).to_have_url(f"{line.url}/privacy")
        page.wait_for_load_state("networkidle")
