"""Links and Back on a slow line, where a page arrives after the player has left it."""

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.chromium import PHONE
from tests.browser.hunt import Guest
from tests.browser.line import Line
from tests.servers import wait_until


class Stream:
    """Stands between a page and Streamlit, to deliver their frames late."""

    def __init__(self, page):
        self.requests = []
        self._page, self._held, self._is_holding = page, [], False
        page.route_web_socket("**/_stcore/stream", self._connect)

    def hold_replies(self):
        self._is_holding = True

    def wait_for(self, kind):
        def is_held():
            self._page.evaluate("0")  # Playwright delivers frames only during a call
            return any(ForwardMsg.FromString(frame).HasField(kind) for frame in self._held)

        wait_until(is_held)

    def release(self, without=None):
        while self._held:
            frame = self._held.pop(0)
            if ForwardMsg.FromString(frame).WhichOneof("type") != without:
                self._socket.send(frame)
        self._is_holding = False

    def send(self, request):
        self.requests.append(request)
        self._server.send(request)

    def cut(self):
        self._server.close()
        self._socket.close()

    def _connect(self, socket):
        self._socket, self._server = socket, socket.connect_to_server()
        self._server.on_message(self._receive)
        socket.on_message(self.send)

    def _receive(self, frame):
        if self._is_holding:
            self._held.append(frame)
        else:
            self._socket.send(frame)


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
    page, stream = host.page, Stream(host.page)
    page.goto(f"{app.url}/health")
    code = host.create(app.url)
    room = f"{app.url}/hunt?room={code}"
    expect(page).to_have_url(room)
    stream.hold_replies()
    follow(page, "Skorlar")
    stream.wait_for("navigation")
    page.go_back()
    stream.release()
    expect_settled(page, "Kelime Avı")
    expect(host["room-code"]).to_have_text(code)
    expect(page).to_have_url(room)
    page.go_back()
    expect(page).to_have_url(f"{app.url}/health")


def test_a_page_that_arrives_after_another_link_adds_no_step(app, new_page):
    page = new_page(**PHONE)
    stream = Stream(page)
    page.goto(f"{app.url}/privacy")
    expect(page.get_by_test_id("privacy")).to_be_visible()
    steps = page.evaluate("history.length")
    stream.hold_replies()
    follow(page, "Skorlar")
    stream.wait_for("navigation")
    follow(page, "Kelime Avı")
    stream.release()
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


def test_a_late_request_for_the_old_page_does_not_bring_it_back(app, new_page):
    """Streamlit makes one when it reconnects in the middle of a change."""
    page = new_page(**PHONE)
    stream = Stream(page)
    page.goto(f"{app.url}/privacy")
    expect(page.get_by_test_id("privacy")).to_be_visible()
    for_old_page = stream.requests[-1]
    follow(page, "Kelime Avı")
    expect_settled(page, "Kelime Avı")
    steps = page.evaluate("history.length")
    stream.hold_replies()
    stream.send(for_old_page)
    stream.wait_for("script_finished")
    stream.release()
    expect_settled(page, "Kelime Avı")
    assert (page.url, page.evaluate("history.length")) == (f"{app.url}/hunt", steps)


def test_a_page_that_a_cut_left_empty_is_drawn_again(app, new_page):
    """Streamlit stops a run when its connection breaks, and then reports the run as finished."""
    page = new_page(**PHONE)
    stream = Stream(page)
    page.goto(f"{app.url}/privacy")
    expect(page.get_by_test_id("privacy")).to_be_visible()
    stream.hold_replies()
    stream.send(stream.requests[-1])
    stream.wait_for("script_finished")
    stream.release(without="delta")
    expect(page.get_by_role("navigation")).to_have_count(0)
    stream.cut()
    expect(page.get_by_test_id("language")).to_be_visible()
    expect(page.get_by_test_id("privacy")).to_be_visible()
