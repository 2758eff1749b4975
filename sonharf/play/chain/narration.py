"""The line that the computer is saying. The page says when it has finished."""

from collections.abc import Callable

from sonharf.play.chain.lines import Line
from sonharf.play.session import Model
from sonharf.speech.pending_speech import GOOGLE_PATIENCE_SECONDS, PendingSpeech
from sonharf.speech.voice import Voice
from sonharf.words.alphabet import Language

# The page takes at least this long over a line, even with the sound off.
_SHORTEST_SECONDS = 0.8
# The slowest that a working page says a line: a delay before its voice starts, and its pace.
_START_SECONDS, _SECONDS_A_CHARACTER = 3.0, 0.1


class SpeechView(Model):
    """With no audio, the browser says the text if it can."""

    line: int
    text: str
    is_private: bool
    seconds: float
    audio: bytes | None


class Narration:
    def __init__(
        self,
        voice: Voice,
        language: Language,
        notify: Callable[[], None],
        *,
        browser_speaks: bool,
        browser_speaks_locally: bool,
    ) -> None:
        self.number = 0
        self.line: Line | None = None
        self._began_at = 0.0
        self._voice, self._language, self._notify = voice, language, notify
        self._speaks, self._speaks_locally = browser_speaks, browser_speaks_locally
        self._speeches: dict[Line, PendingSpeech] = {}  # of the current line, and of the next
        self._is_delivered = False

    @property
    def ready_by(self) -> float:
        return self._began_at + GOOGLE_PATIENCE_SECONDS

    @property
    def shortest_seconds(self) -> float:
        return max(_SHORTEST_SECONDS, self.line.seconds if self.line else 0)

    @property
    def longest_seconds(self) -> float:
        """After this long, the game goes on without the page's report."""
        speaking = _SECONDS_A_CHARACTER * len(self.line.text if self.line else "")
        return GOOGLE_PATIENCE_SECONDS + _START_SECONDS + speaking

    def prepare(self, line: Line) -> None:
        """Make a line's audio while the computer still thinks, so that it comes with the word."""
        self._speech_of(line).speech(waited=0, browser_speaks=self._browser_speaks(line))

    def begin(self, line: Line, now: float) -> None:
        self.number, self.line, self._began_at = self.number + 1, line, now
        self._is_delivered = False

    def end(self) -> None:
        self.line = None

    def note_saying(self, number: int) -> None:
        """The page has the audio, so later views can do without it."""
        self._is_delivered |= number == self.number

    def do_without_browser_voice(self) -> None:
        self._speaks = self._speaks_locally = self._is_delivered = False

    def view(self, now: float) -> SpeechView | None:
        """None when there is no line, or while its audio is still being made."""
        if not (line := self.line):
            return None
        audio = None
        if line.text and not self._is_delivered:
            waited, speaks = now - self._began_at, self._browser_speaks(line)
            if not (speech := self._speech_of(line).speech(waited=waited, browser_speaks=speaks)):
                return None
            audio = speech.audio
        return SpeechView(
            line=self.number,
            text=line.text,
            is_private=line.is_private,
            seconds=line.seconds,
            audio=audio,
        )

    def _note_audio(self) -> None:
        """Audio that is ready before its line begins does not change the view."""
        if self.line:
            self._notify()

    def _browser_speaks(self, line: Line) -> bool:
        return self._speaks_locally if line.is_private else self._speaks

    def _speech_of(self, line: Line) -> PendingSpeech:
        if line not in self._speeches:
            speech = PendingSpeech(self._voice, line.text, self._language, notify=self._note_audio)
            self._speeches = dict([*self._speeches.items()][-1:]) | {line: speech}
        return self._speeches[line]
