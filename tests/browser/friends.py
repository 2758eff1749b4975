"""Playing Son Harf with friends in Chromium, as a person would."""

import base64

from playwright.sync_api import expect

from tests.browser.hunt import Guest
from tests.speech.sounds import encoded, spoken


class Friend(Guest):
    def create(self, url):
        """Open a room from the Son Harf page, with Kerem as its first word."""
        self.page.goto(f"{url}/?start=kerem")
        self["nickname"].fill(self.name)
        self["play-friends"].click()
        expect(self["invitation"].filter(visible=True)).to_contain_text("Kerem")
        return self["room-code"].text_content()

    def expect_turn(self):
        expect(self["stage"]).to_have_attribute("data-phase", "listening", timeout=40_000)

    def expect_lives(self, **lives):
        for name, count in lives.items():
            expect(self.row(name)).to_have_attribute("data-lives", str(count))

    def type(self, word):
        self.expect_turn()
        self.send("answer", word)

    def give_up(self):
        self.expect_turn()
        self["give-up"].click()  # which only asks
        self["give-up"].click()

    def make_a_sound(self, word):
        """The page needs `MICROPHONE` of tests/browser/chain.py."""
        clip = base64.b64encode(encoded(spoken(word))).decode()
        self.page.evaluate("(clip) => speak(clip, 0.4)", clip)

    def say(self, word):
        """A busy machine can drop part of a word. A person would confirm it, or say it again."""
        self.expect_turn()
        expect(self["level"]).to_be_visible(timeout=120_000)
        link = self["chain"].get_by_text(word, exact=True)
        question = self["question"].get_by_text(word)
        for _ in range(3):
            self.make_a_sound(word)
            try:
                expect(link.or_(question)).to_be_visible(timeout=15_000)
                break
            except AssertionError:
                continue
        if question.is_visible():
            self["yes"].click()
        expect(link).to_be_visible()
