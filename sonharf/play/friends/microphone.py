"""A player's microphone in a room. It is listened to in that player's turns alone."""

from collections.abc import Callable

from sonharf.games.chain.events import Confirmed, Event, GaveUp
from sonharf.games.chain.game import Chain
from sonharf.play.chain.listener import TurnListener
from sonharf.play.chain.verdicts import Command
from sonharf.play.microphone import MicrophoneChanged, SoundPiece
from sonharf.play.services import Services
from sonharf.play.session import Model
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.service import Readiness
from sonharf.speech.stream import HearingFault

_EVENTS: dict[Command, Event] = {
    Command.YES: Confirmed(is_right=True),
    Command.NO: Confirmed(is_right=False),
    Command.GIVE_UP: GaveUp(),
}


class MicrophoneView(Model):
    readiness: Readiness
    is_listening: bool
    is_full: bool  # no place is left for another speaker
    fault: HearingFault | None
    is_too_loud: bool


class TurnMicrophone:
    """Sound comes in the page's mail. WebRTC would have thirty phones stream all the time."""

    def __init__(self, services: Services, notify: Callable[[], None]) -> None:
        self._speakers = services.speakers
        self._audio = AudioInput(services.hearing, notify)
        self._audio.give_up_webrtc()
        self.listener = TurnListener(self._audio)
        self._turn: tuple[str, int] | None = None
        self._chain: Chain | None = None
        self._is_full = False

    @property
    def view(self) -> MicrophoneView:
        return MicrophoneView(
            readiness=self._audio.hearing.readiness,
            is_listening=self.listener.is_open,
            is_full=self._is_full,
            fault=self.listener.fault,
            is_too_loud=self.listener.is_too_loud,
        )

    def handle(self, message: MicrophoneChanged | SoundPiece, now: float) -> None:
        message.apply(self._audio, now)
        if not self._audio.is_live:
            self.rest()

    def listen(self, code: str, turn: int, chain: Chain, now: float) -> None:
        """It is this player's turn. All of a room's players share one speaker's place."""
        can_hear = self._audio.is_live and self._audio.hearing.readiness is Readiness.READY
        if self._turn != (code, turn):
            self.rest()
        self._is_full = can_hear and not self._speakers.take(("room", code), now)
        if self._turn is None and can_hear and not self._is_full:
            self._turn = code, turn
            self.listener.open(chain, since=now, now=now)
        elif self._turn and chain != self._chain:
            self.listener.follow(chain)
        self._chain = chain

    def rest(self) -> None:
        self._turn = self._chain = self.listener.fault = None
        self._is_full = False
        self.listener.close()
        self.listener.forget_tries()

    def collect(self, now: float) -> tuple[Event, ...]:
        """What was heard since the last call. "Tekrar" means nothing where no computer speaks."""
        news = self.listener.collect(self._chain, now) if self._chain else []
        events = (_EVENTS.get(each) if isinstance(each, Command) else each for each in news)
        return tuple(event for event in events if event)
