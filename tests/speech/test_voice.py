"""The real gTTS client, against a stand-in for Google on loopback."""

import io
from contextlib import closing

import pytest

from sonharf.speech import voice as voices
from sonharf.speech.audio import RATE, decode_audio
from sonharf.speech.pending_speech import GOOGLE_PATIENCE_SECONDS, PendingSpeech, Speech
from sonharf.words.alphabet import Language
from tests.servers import wait_until
from tests.speech.google import google_stand_in

TURKISH = Language.TURKISH


@pytest.fixture
def google(monkeypatch):
    with google_stand_in(monkeypatch) as server:
        yield server


@pytest.fixture
def voice(tmp_path, google):
    with closing(voices.Voice(tmp_path, may_use_google=True)) as opened:
        yield opened


def cue(voice, *, is_private=False):
    text = "Hasan" if is_private else voices.PublicText("Hasan")
    return PendingSpeech(voice, text, TURKISH, notify=lambda: None)


def test_a_word_is_fetched_once(voice, google):
    assert [voice.from_google("Hasan", TURKISH).result() for _ in range(2)] == [google.audio] * 2
    assert len(google.asked) == 1
    assert b"Hasan" in google.asked[0]


@pytest.mark.parametrize("mood", ["429", "hang", "empty", "garbage"])
def test_after_a_failure_google_is_left_alone(voice, google, mood, monkeypatch, tmp_path):
    monkeypatch.setattr(voices, "TIMEOUT_SECONDS", 0.5)
    google.mood = mood
    assert voice.from_google("Hasan", TURKISH).result() is None
    google.mood = "well"
    assert voice.from_google("Niyazi", TURKISH).result() is None
    assert (len(google.asked), list(tmp_path.iterdir())) == (1, [])


def test_a_cached_word_does_not_wait_for_fetches_that_hang(voice, google):
    voice.from_google("Hasan", TURKISH).result()
    google.mood = "hang"
    for word in ("Ali", "Veli", "Can", "Su"):
        voice.from_google(word, TURKISH)
    assert voice.from_google("Hasan", TURKISH).result(timeout=0) == google.audio


def test_the_cache_is_bounded(voice, google, monkeypatch, tmp_path):
    monkeypatch.setattr(voices, "MAX_CACHE_BYTES", 2 * len(google.audio))
    for word in ("Ali", "Veli", "Can", "Su"):
        assert voice.from_google(word, TURKISH).result()
    assert len(list(tmp_path.iterdir())) == 2


def test_a_slow_google_gives_way_to_the_browser(voice, google):
    google.mood = "hang"
    waiting = cue(voice)
    assert waiting.speech(waited=0, browser_speaks=True) is None
    assert waiting.speech(waited=GOOGLE_PATIENCE_SECONDS, browser_speaks=True) == Speech(None)


def test_a_private_word_never_goes_to_google_and_espeak_says_it(voice, google):
    private = cue(voice, is_private=True)
    speech = wait_until(lambda: private.speech(waited=0, browser_speaks=False))
    assert 0.3 < len(decode_audio(io.BytesIO(speech.audio))) / RATE < 2
    assert google.asked == []


def test_with_no_voice_at_all_the_word_is_only_shown(voice, monkeypatch):
    monkeypatch.setenv("PATH", "")
    voices.espeak.cache_clear()
    silent = cue(voice, is_private=True)
    assert wait_until(lambda: silent.speech(waited=0, browser_speaks=False)) == Speech(None)
    voices.espeak.cache_clear()
