"""The microphone check: say a name before playing, and see what was heard."""

from sonharf.play.session import Model
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.service import Readiness
from sonharf.speech.stream import Verdict
from sonharf.words.lists import WordList

CHECK_SECONDS = 60.0


class CheckView(Model):
    listening: bool
    kind: str | None = None  # "heard", "unlisted", "unsure", or a `HearingFault`
    word: str = ""
    seconds: float = 0.0  # from the end of the word to its verdict


class MicrophoneCheck:
    def __init__(self, audio: AudioInput, words: WordList, now: float) -> None:
        self.view = CheckView(listening=False)
        self._audio, self._words, self._began_at = audio, words, now

    def is_over(self, now: float) -> bool:
        return now > self._began_at + CHECK_SECONDS or not self._audio.is_live

    def advance(self, now: float) -> None:
        if self._audio.hearing.readiness is not Readiness.READY:
            return
        if not self.view.listening:
            self.view = CheckView(listening=True)
            self._audio.open(Question(self._words), since=now, now=now)
        self._audio.fall_back_if_stalled(now)
        for verdict in self._audio.report().verdicts:
            self.view = self._described(verdict, now) or self.view

    def _described(self, verdict: Verdict, now: float) -> CheckView | None:
        if not isinstance(heard := verdict.result, Heard):
            return CheckView(listening=True, kind=heard)
        if heard.said:
            kind, word = "heard", heard.said[0].word
        elif other := (heard.unlisted.word if heard.unlisted else heard.aside):
            kind, word = "unlisted", other
        elif heard.status is Status.UNSURE:
            kind, word = "unsure", heard.best or "?"
        else:
            return None
        seconds = now - verdict.ended_at
        return CheckView(listening=True, kind=kind, word=self._words.shown(word), seconds=seconds)
