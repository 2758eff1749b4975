"""All that one tab has on the Son Harf page: a microphone, a game, perhaps an own list."""

import secrets
from dataclasses import dataclass, field

from sonharf.play.chain.live import LiveGame
from sonharf.play.chain.setup import Setup
from sonharf.play.services import Services
from sonharf.speech.audio_input import AudioInput
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.hearing import Readiness
from sonharf.speech.listening import HearingFault
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList
from sonharf.words.own_list import Reading, linked_share, read_own_list
from sonharf.words.tables import MAX_BYTES, ListError, ListFault

CHECK_SECONDS = 60.0


@dataclass
class MicrophoneCheck:
    words: WordList
    began_at: float
    is_listening: bool = False
    result: Heard | HearingFault | None = None
    seconds: float = 0.0  # from the end of the word to its verdict


@dataclass
class OwnList:
    """It lives in this session's memory and nowhere else."""

    data: bytearray = field(default_factory=bytearray)
    reading: Reading | None = None
    fault: ListFault | None = None
    linked_share: float = 0.0

    def extend(self, piece: bytes) -> None:
        self.data += piece[: MAX_BYTES + 1 - len(self.data)]

    def read(self, language: Language, column: int | None) -> None:
        try:
            self.reading, self.fault = read_own_list(bytes(self.data), language, column), None
            self.linked_share = linked_share(self.reading.words)
        except ListError as error:
            self.reading, self.fault = None, error.fault


class Desk:
    def __init__(self, services: Services) -> None:
        self.topic = f"chain {secrets.token_hex(8)}"
        topic = self.topic  # worker threads hold this function, and must not hold the desk
        self._notify = lambda: services.bell.ring(topic)
        self._services = services
        self.ear = AudioInput(services.hearing, self._notify)
        self.live: LiveGame | None = None
        self.check: MicrophoneCheck | None = None
        self.own = OwnList()

    @property
    def is_playing(self) -> bool:
        return self.live is not None and not self.live.game.ending

    def start(self, setup: Setup, opening: str | None, now: float) -> LiveGame:
        self.clear(now)
        self.live = LiveGame(
            self._services, setup, self.ear, self._notify, opening=opening, now=now
        )
        return self.live

    def begin_check(self, words: WordList, now: float) -> None:
        if not self.is_playing:
            self.check = MicrophoneCheck(words, now)

    def end_check(self) -> None:
        if self.check:
            self.check = None
            self.ear.close()

    def clear(self, now: float) -> None:
        """A running game is stored with the points made so far."""
        self.end_check()
        if self.live:
            self.live.leave(now)
        self.live = None

    def catch_up(self, now: float) -> None:
        if self.live:
            self.live.catch_up(now)
        if self.check and (now > self.check.began_at + CHECK_SECONDS or not self.ear.is_live):
            self.end_check()
        if self.check and self.ear.hearing.readiness is Readiness.READY:
            self._hear_check(self.check, now)

    def _hear_check(self, check: MicrophoneCheck, now: float) -> None:
        if not check.is_listening:
            check.is_listening = True
            self.ear.open(Question(check.words), since=now, now=now)
        self.ear.fall_back_if_stalled(now)
        for event in self.ear.report().events:
            heard = event.result
            if not isinstance(heard, Heard) or heard.status is not Status.SILENCE or heard.aside:
                check.result, check.seconds = heard, now - event.ended_at
