"""One player's microphone, by WebRTC while that works, and otherwise over the page's socket."""

import threading
import time
from collections import deque
from collections.abc import Callable
from enum import StrEnum

from av import AudioFrame

from sonharf.speech.audio import RATE, Samples
from sonharf.speech.heard import Question
from sonharf.speech.levels import Levels
from sonharf.speech.service import RecognitionService
from sonharf.speech.stream import Report, UtteranceStream

CONNECT_SECONDS = 10.0

_STREAM_LAG = 0.15  # from the microphone to a frame's arrival
_STALE_SECONDS = 1.0
_RECENT_FRAMES = 150  # three seconds, for a word begun before the order to listen arrived
_SOCKET_SLACK = 3.0


class Route(StrEnum):
    WEBRTC = "webrtc"
    SOCKET = "socket"


class AudioInput:
    def __init__(self, hearing: RecognitionService, notify: Callable[[], None]) -> None:
        self.hearing = hearing
        self._notify = notify
        self._lock = threading.Lock()
        self._recent: deque[tuple[float, AudioFrame]] = deque(maxlen=_RECENT_FRAMES)
        self._levels = Levels()
        self._last_frame_at = 0.0
        self._live_since: float | None = None
        self._has_given_up = False
        self._listening: UtteranceStream | None = None
        self._route, self._since, self._socket_seconds = Route.SOCKET, 0.0, 0.0

    @property
    def is_live(self) -> bool:
        """Whether the browser holds the microphone."""
        return self._live_since is not None

    def set_live(self, is_live: bool, now: float) -> None:
        self._live_since = (self._live_since or now) if is_live else None
        if not is_live:
            with self._lock:
                self._recent.clear()

    def give_up_webrtc(self) -> None:
        self._has_given_up, self._route = True, Route.SOCKET

    def wants_stream(self, now: float) -> bool:
        """Where WebRTC has not connected in a while, it is not tried again."""
        if self._live_since is None:
            return False
        if now - max(self._live_since, self._last_frame_at) > CONNECT_SECONDS:
            self.give_up_webrtc()
        return not self._has_given_up

    def route(self, now: float) -> Route:
        """It never changes to WebRTC in mid-turn, where that could cut a word in two."""
        return self._route if self._listening else self._best_route(now)

    def open(self, question: Question, *, since: float, now: float) -> None:
        self.close()
        listening = UtteranceStream(self.hearing, self._levels, question, self._notify)
        with self._lock:
            self._listening, self._route = listening, self._best_route(now)
            self._since, self._socket_seconds = since, 0.0
            for at, frame in self._recent if self._route is Route.WEBRTC else ():
                if at >= since:
                    listening.take(at, frame)

    def revise(self, question: Question) -> None:
        """Go on listening, but judge the words from now on by another question."""
        if self._listening:
            self._listening.question = question

    def close(self) -> None:
        with self._lock:
            if self._listening:
                self._listening.close()
            self._listening = None

    def report(self) -> Report:
        return self._listening.report() if self._listening else Report()

    def fall_back_if_stalled(self, now: float) -> float | None:
        """Switch to the socket if WebRTC has stalled, and return the time of its last frame."""
        is_streaming = self._listening and self._route is Route.WEBRTC
        if not self._listening or not is_streaming or self._best_route(now) is Route.WEBRTC:
            return None
        self._route = Route.SOCKET
        self._listening.take(self._last_frame_at, None)
        return self._last_frame_at

    def take_frame(self, frame: AudioFrame) -> None:
        """Called on the server's event loop."""
        self._last_frame_at = time.time()
        at = self._last_frame_at - _STREAM_LAG
        with self._lock:
            self._recent.append((at, frame))
            if self._listening and self._route is Route.WEBRTC and at >= self._since:
                self._listening.take(at, frame)

    def set_held(self, is_held: bool) -> None:
        """What is said while the button is held is the player's, however loud the room is."""
        self._levels.is_held = is_held

    def take_piece(self, samples: Samples, *, at: float, is_last: bool, now: float) -> None:
        """A piece from the socket. Audio that comes faster than real time is dropped."""
        if not self._listening or self._route is not Route.SOCKET:
            return
        seconds = len(samples) / RATE
        if self._socket_seconds + seconds <= now - self._since + _SOCKET_SLACK:
            self._socket_seconds += seconds
            self._listening.take(at, samples)
            if is_last:
                self._listening.take(at + seconds, None)

    def _best_route(self, now: float) -> Route:
        flows = now - self._last_frame_at < _STALE_SECONDS and not self._has_given_up
        return Route.WEBRTC if flows else Route.SOCKET
