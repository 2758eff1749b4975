"""The messages of browser/speech/, for any session that listens."""

from typing import Literal

from sonharf.play.session import Message
from sonharf.speech.audio import RATE, from_pcm
from sonharf.speech.audio_input import AudioInput


class MicrophoneChanged(Message):
    kind: Literal["microphone"]
    live: bool
    no_webrtc: bool = False  # the page cannot share the microphone with WebRTC's frame

    def apply(self, audio: AudioInput, now: float) -> None:
        audio.set_live(self.live, now)
        if self.no_webrtc:
            audio.give_up_webrtc()


class SoundPiece(Message):
    """16-bit samples at 16 kHz, which end at `at`."""

    kind: Literal["sound"]
    attachment: bytes = b""
    last: bool = False
    held: bool = False

    def apply(self, audio: AudioInput, now: float) -> None:
        samples = from_pcm(self.attachment)
        audio.set_held(self.held)
        audio.take_piece(samples, at=self.at - len(samples) / RATE, is_last=self.last, now=now)
