"""A person at the Son Harf page, with a microphone that says what the test wants."""

import base64
from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect

from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import word_list
from tests.speech.sounds import CLEAR_NAMES, encoded, spoken

# Every frame is given a copy of one stream, into which `speak` plays its clips.
MICROPHONE = """
if (navigator.mediaDevices) {
  let home = window;
  try { while (home !== home.parent && home.parent.fakeMicrophone) home = home.parent; } catch {}
  window.fakeMicrophone = home.fakeMicrophone ?? (() => {
    if (!window.room) {
      const context = new AudioContext();
      const out = context.createMediaStreamDestination();
      const hum = new ConstantSourceNode(context, { offset: 0.00002 });
      hum.connect(out);
      hum.start();
      window.room = { context, out, tracks: [] };
    }
    const stream = window.room.out.stream.clone();
    window.room.tracks.push(...stream.getTracks());
    return stream;
  });
  navigator.mediaDevices.getUserMedia = async () => window.fakeMicrophone();
  window.speak = async (text, delay) => {
    const { context, out } = home.room;
    const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    const buffer = await context.decodeAudioData(bytes.buffer);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(out);
    source.start(context.currentTime + delay);
    return performance.now() + 1000 * delay;
  };
}
"""

# Counts the pieces of sound that the page sends over the app's own socket.
COUNT_SOUND = """
window.soundFrames = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (frame) {
  if (this.url.endsWith("sonharf-live") && typeof frame !== "string") soundFrames++;
  send.call(this, frame);
};
"""

_HAS_VERDICT = """([length, remark]) =>
  document.querySelectorAll("[data-testid=chain] li").length > length
  || document.querySelector("[data-testid=yes]")
  || document.querySelector("[data-testid=remark]").innerText !== remark"""


class Player:
    """`page` may be a frame. Without `microphone`, the browser has none."""

    def __init__(self, page, url=None, *, microphone=True):
        self.page, self.language = page, Language.TURKISH
        if url:
            if microphone:
                page.add_init_script(MICROPHONE)
            page.goto(url)
        self.stage = self["stage"]
        self.wait("idle")

    def __getitem__(self, name):
        return self.page.get_by_test_id(name)

    def unfold(self):
        """Open the settings, which hold the nickname too once a game has been played."""
        self["settings"].evaluate("(summary) => (summary.parentElement.open = true)")
        return self

    def choose(self, **choices):
        self.unfold()
        for name, value in choices.items():
            self[f"game-{name}"].locator(f"[value='{value}']").check()
        self.language = Language(choices.get("language", self.language))
        return self

    def play(self, *, typed=False, nickname=None):
        if nickname is not None:
            self.unfold()["nickname"].fill(nickname)
        if not typed:
            expect(self["model"]).to_have_count(0, timeout=120_000)
        self["play-typed" if typed else "play"].click()
        return self.wait("listening")

    def wait(self, *phases):
        selector = ",".join(f"[data-testid=stage][data-phase={phase}]" for phase in phases)
        self.page.wait_for_selector(selector, timeout=60_000)
        return self

    @property
    def phase(self):
        return self.stage.get_attribute("data-phase")

    @property
    def chain(self):
        return self["chain"].locator("li").all_inner_texts()

    @property
    def letter(self):
        return normalise(self["letter"].inner_text(), self.language)

    def legal_words(self):
        words = word_list(self.language)
        played = [normalise(word, self.language) for word in self.chain]
        used = {twin for word in played for twin in words.sounding_like(word)}
        return [word for word in words.starting_with(self.letter) if word not in used]

    def shown(self, word):
        return word_list(self.language).shown(word)

    def type(self, text):
        self["answer"].fill(text)
        self["answer"].press("Enter")

    def speak(self, sound, delay=0):
        """Words for espeak-ng, or a sound file's bytes. Returns its start on the page's clock."""
        clip = sound if isinstance(sound, bytes) else encoded(spoken(sound, self.language.value))
        text = base64.b64encode(clip).decode()
        return self.page.evaluate("([clip, delay]) => speak(clip, delay)", [text, delay])

    def expect_move(self, word):
        """The word has joined the chain, and the computer has answered or lost."""
        link = self["chain"].locator("li.own").get_by_text(self.shown(word), exact=True)
        expect(link).to_be_attached(timeout=40_000)
        return self.wait("listening", "over")

    def type_a_name(self):
        word = self.legal_words()[0]
        self.type(word)
        self.expect_move(word)
        return word

    def reach_a_clear_name(self):
        """It types until a letter comes that the robot voice has a name for."""
        while not (clear := [word for word in self.legal_words() if word in CLEAR_NAMES]):
            self.type_a_name()
        return clear[0]

    def say_a_name(self):
        word, links = self.reach_a_clear_name(), self["chain"].locator("li")
        length = links.count()
        for _ in range(2):  # a busy machine can drop part of a word
            before = self["remark"].inner_text()
            self.speak(word, delay=0.4)
            with suppress(PlaywrightTimeoutError):
                self.page.wait_for_function(_HAS_VERDICT, arg=[length, before], timeout=10_000)
            if self["question"].get_by_text(self.shown(word)).is_visible():
                self["yes"].click()
                break
            if links.count() > length:
                break
            self.wait("listening")
        self.expect_move(word)
        return word

    def route(self):
        """How its audio travels now: "webrtc" or "socket"."""
        return self.stage.get_attribute("data-route")
