"""Real Chromium, the real server and the default Whisper model; the voice is espeak-ng's."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.chain import Player
from tests.browser.chromium import PHONE
from tests.servers import App, wait_until

TURN_SECONDS = 120  # so that no clock overtakes a test on a busy machine

NO_WEBRTC = """
const Connection = RTCPeerConnection;
window.RTCPeerConnection = class extends Connection {
  constructor() { super({ iceServers: [], iceTransportPolicy: "relay" }); }
};
"""

# Everything that the page plays also reaches its microphone, a little later.
LOUDSPEAKER = """
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  if (window.room && this.context !== room.context) {
    const echo = new AudioBufferSourceNode(room.context, { buffer: this.buffer });
    echo.connect(room.out);
    start.call(echo, room.context.currentTime + 0.1);
    window.echoes = (window.echoes ?? 0) + 1;
  }
  start.apply(this, when);
};
"""

NOTE_MISSES = """(remark) => {
  window.misses = [];
  const observer = new MutationObserver(() => misses.push(remark.dataset.miss));
  observer.observe(remark, { attributes: true });
}"""


@pytest.fixture(scope="module")
def hearing(tmp_path_factory):
    chain = {"turn_seconds": TURN_SECONDS, "think_max_seconds": 0.5, "easy_chance": 1}
    settings = {f"chain__{name}": value for name, value in chain.items()}
    with App(tmp_path_factory.mktemp("hearing"), model="small", **settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log
    assert not [path for path in server.folder.rglob("*") if path.suffix in {".wav", ".pcm"}]


def over_webrtc(player):
    """A turn keeps the route that it began with, so this plays on until one begins with WebRTC."""
    wait_until(lambda: player.route() == "webrtc" or not player.type_a_name(), 60)
    return player


def test_three_spoken_turns_through_webrtc_with_the_computer_on_loudspeaker(hearing, new_page):
    page = new_page(**PHONE)
    page.add_init_script(LOUDSPEAKER)
    player = over_webrtc(Player(page, hearing.url).choose(difficulty="hard").play())
    player["remark"].evaluate(NOTE_MISSES)
    for _ in range(3):
        player.reach_a_clear_name()
        assert player.route() == "webrtc"
        player.say_a_name()
    assert page.evaluate("echoes") >= 4
    assert "thinking_aloud" not in page.evaluate("misses")  # as the computer's own word would be
    player["leave"].click()
    expect(player["top-five"]).to_contain_text("anonim")


def test_without_webrtc_a_game_is_won_hands_free_and_the_next_begins(hearing, new_page, carrier):
    page = new_page()
    page.add_init_script(NO_WEBRTC)
    player = Player(page, f"{hearing.url}/?start=kerem").choose(difficulty="easy")
    name = player.play(nickname="Ada").say_a_name()
    expect(player["outcome"]).to_contain_text("Kazandın!")
    assert (player.chain, player.route()) == (["Kerem", player.shown(name)], "socket")
    expect(player["top-five"].locator(".mine")).to_contain_text("Ada")
    player.choose(difficulty="hard").play()
    for _ in range(3):
        player.say_a_name()
        assert player.route() == "socket"


def test_in_classic_thinking_aloud_is_free_and_a_wrong_letter_loses(hearing, new_page):
    player = Player(new_page(), f"{hearing.url}/?start=abdullah").choose(rules="classic").play()
    player.speak("Abdullah", delay=0.6)
    expect(player["remark"]).to_have_text("“Abdullah” duydum: sesli düşünmek serbest.")
    player.speak("Mustafa")
    expect(player["outcome"]).to_contain_text("“Mustafa” duydum: H ile başlamıyor.")


def test_an_english_name_is_heard(hearing, new_page):
    player = Player(new_page(locale="en-US"), f"{hearing.url}/?start=george")
    player.choose(language="en", difficulty="hard").play().speak("Elizabeth", delay=0.6)
    player.expect_move("elizabeth")


def test_the_microphone_check_shows_the_level_and_the_name(hearing, new_page):
    page = new_page()
    player = Player(page, hearing.url)
    player.unfold()["check"].click()
    expect(player["check-result"]).to_contain_text("bir isim söyle", timeout=90_000)
    player.speak("Mustafa", delay=0.3)
    page.wait_for_function(
        "[...document.querySelectorAll('.meter')].some((m) => "
        " m.style.getPropertyValue('--level') > 0.3)"
    )
    expect(player["check-result"]).to_contain_text("“Mustafa” duydum (")


def test_an_idle_tab_lets_the_microphone_go_and_takes_it_again(hearing, new_page):
    page = new_page()
    page.clock.install()
    player = Player(page, hearing.url)
    player.play()["leave"].click()
    player.wait("over")
    assert page.evaluate("room.tracks.some((track) => track.readyState === 'live')")
    page.clock.fast_forward(61_000)
    page.wait_for_function("room.tracks.every((track) => track.readyState === 'ended')")
    over_webrtc(player.choose(difficulty="hard").play()).say_a_name()


def test_two_games_are_played_with_no_touch_after_the_first(hearing, new_page):
    page = new_page(**PHONE)
    page.add_init_script(NO_WEBRTC + LOUDSPEAKER)
    player = Player(page, f"{hearing.url}/?start=kerem").choose(difficulty="easy").play()
    player.speak("Abdullah", delay=0.6)
    expect(player["remark"]).to_contain_text("M ile başlamıyor")
    player.wait("listening").speak("tekrar", delay=0.6)
    player.wait("speaking").wait("listening").speak("Mustafa Kemal", delay=0.6)
    expect(player["outcome"]).to_contain_text("Kazandın!")
    assert player.chain == ["Kerem", "Mustafa Kemal"]
    expect(player["offer"]).to_have_attribute("data-listening", "true")
    player.unfold()["nickname"].fill("Yeni")
    player.choose(rules="classic").speak("evet", delay=0.6)
    player.wait("listening")
    assert (len(player.chain), player["remark"].get_attribute("data-miss")) == (1, "")
    player.speak("pes", delay=0.6)
    expect(player["outcome"]).to_have_attribute("data-ending", "gave_up")
    expect(player["offer"]).to_have_attribute("data-listening", "true")
    player.speak("hayır", delay=0.6)
    expect(player["offer"]).to_have_count(0, timeout=10_000)
    assert (player.phase, page.evaluate("echoes")) == ("over", 6)
    # "evet" took the nickname and the rules that were on screen
    with closing(sqlite3.connect(hearing.data_dir / "sonharf.db")) as stored:
        assert ("Yeni", "classic") in stored.execute("SELECT nickname, rules FROM games")


def test_a_call_stops_the_clock_and_a_tap_brings_the_microphone_back(hearing, new_page):
    """In an Android app's browser, which also gets a new audio context with each microphone."""
    page = new_page(**PHONE, user_agent="Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0")
    player = Player(page, f"{hearing.url}/?start=kerem").choose(difficulty="hard").play()
    page.evaluate("""() => {
      const track = room.tracks.at(-1);
      Object.defineProperty(track, "muted", { value: true });
      track.dispatchEvent(new Event("mute"));
    }""")
    expect(player["deafness"]).to_contain_text("Mikrofon kesildi")
    player["letter"].click()
    expect(player["deafness"]).to_have_count(0)
    player.say_a_name()
