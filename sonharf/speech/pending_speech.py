"""Chooses the voice for one line: gTTS, then the browser's own, then espeak-ng, then none."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from sonharf.speech.voice import PublicText, Voice
from sonharf.words.alphabet import Language

GOOGLE_PATIENCE_SECONDS = 1.5


@dataclass(frozen=True)
class Speech:
    """With no audio, the browser says the line if it can."""

    audio: bytes | None


class PendingSpeech:
    def __init__(
        self, voice: Voice, text: str, language: Language, *, notify: Callable[[], None]
    ) -> None:
        self._text = text
        self._voice, self._language, self._notify = voice, language, notify
        self._google: Future[bytes | None] | None = None
        if isinstance(text, PublicText):
            self._google = self._watched(voice.from_google(text, language))
        self._espeak: Future[bytes | None] | None = None

    def speech(self, *, waited: float, browser_speaks: bool) -> Speech | None:
        """None while the audio is still being made."""
        if self._google and not self._google.done() and waited < GOOGLE_PATIENCE_SECONDS:
            return None
        if self._google and self._google.done() and (audio := self._google.result()):
            return Speech(audio)
        self._google = None  # too late: the line must not be said twice
        if browser_speaks:
            return Speech(None)
        self._espeak = self._espeak or self._watched(
            self._voice.from_espeak(self._text, self._language)
        )
        return Speech(self._espeak.result()) if self._espeak.done() else None

    def _watched(self, future: Future[bytes | None]) -> Future[bytes | None]:
        future.add_done_callback(lambda _: self._notify())
        return future
