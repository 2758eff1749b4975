"""Playing Kelime Avı in Chromium, as a person would."""

import re

from playwright.sync_api import expect

# An ebe's suggestions are drawn at random, so one may happen to be another player's word.
_SUGGESTIONS = re.compile(rb'"suggestions": ?\[.*?\]')


class Guest:
    """One person's page. `frames` is everything that its sockets received."""

    def __init__(self, page, name):
        self.page, self.name, self.frames = page, name, []
        page.on("websocket", lambda socket: socket.on("framereceived", self._note))

    def _note(self, frame):
        self.frames.append(frame.encode() if isinstance(frame, str) else frame)

    def received(self, text):
        return any(text.encode() in _SUGGESTIONS.sub(b"", frame) for frame in self.frames)

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def create(self, url):
        """Open a room at the app's root `url`, and return its code."""
        self.page.goto(f"{url}/hunt")
        self["nickname"].fill(self.name)
        self["create-room"].click()
        self.expect_phase("lobby")
        return self["room-code"].text_content()

    def join(self, url, code):
        """Follow the link that people share."""
        self.page.goto(f"{url}/?room={code}")
        self["nickname"].fill(self.name)
        self["join-room"].click()
        expect(self["room"]).to_be_visible()

    def send(self, test_id, text):
        self[test_id].fill(text)
        self[test_id].press("Enter")

    def start(self):
        """As host. The longest turns, so that no deadline overtakes a test on a busy machine."""
        self["rules"].click()
        self["rule-seconds"].fill("180")
        self["rule-seconds"].blur()
        expect(self["rules-gist"]).to_contain_text("180")
        self["start-game"].click()
        self.expect_phase("choosing")

    def choose(self, secret):
        self.send("secret-word", secret)
        self.expect_phase("hunting")

    def answer(self, word):
        """Submit or guess, and wait until the server has taken it."""
        self.send("answer", word)
        expect(self.page.locator('form[aria-busy="true"]')).to_have_count(0)
        expect(self["answer"]).to_have_value("")

    def leave_the_game(self):
        self["leave-room"].click()  # which only asks
        self["leave-room"].click()

    def row(self, name):
        return self["players"].locator("li").filter(has=self.page.get_by_text(name, exact=True))

    def expect_phase(self, phase):
        expect(self["room"]).to_have_attribute("data-phase", phase)

    def expect_outcome(self, outcome):
        expect(self.page.locator(f'[data-outcome="{outcome}"]')).to_be_visible()

    def expect_points(self, **points):
        for name, value in points.items():
            expect(self.row(name).locator(".points")).to_have_text(str(value))

    def hurry(self):
        """As host, cut a reveal short. On a busy machine it may be over already."""
        expect(self["room"]).not_to_have_attribute("data-phase", "last_call")
        self["proceed"].evaluate("(button) => button.offsetParent && button.click()")


def gather(url, host, *others):
    """Fill a lobby, and return its code. The host will be the first ebe."""
    code = host.create(url)
    for guest in others:
        guest.join(url, code)
    return code


def attempt(words, outcome):
    """Hand in {guest: word}, the ebe's guess first, and wait for the reveal."""
    for guest, word in words.items():
        guest.answer(word)
    next(iter(words)).expect_outcome(outcome)
