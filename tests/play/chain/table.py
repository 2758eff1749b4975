"""A Son Harf session on a clock of the test's own. The recogniser's answers are scripted here;
tests/speech and tests/browser use the real one."""

import queue
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from sonharf.play.chain.session import ChainSession
from sonharf.play.session import Visit
from sonharf.speech.heard import Heard, Status
from sonharf.speech.service import Readiness
from sonharf.words.sounds import Spoken
from tests.servers import wait_until
from tests.speech.sounds import silence, spoken

T = 4e9  # the test's zero, far enough ahead that the writer's thread gives up on no game


class ScriptedHearing:
    def __init__(self):
        self.readiness, self.progress, self.has_room = Readiness.READY, 1.0, True
        self.segmenting, self.jobs = ThreadPoolExecutor(1), queue.Queue()

    is_idle = True

    def offer(self, _, job):
        self.jobs.put(job)
        return self.has_room


class Table:
    """Ahmet is on screen, the rules are Classic, and the page reports in every second."""

    def __init__(self, services):
        self.results = services.results
        self.hearing, self.now = ScriptedHearing(), 0.0
        self.services = replace(services, hearing=self.hearing)
        self.start(difficulty="hard", rules="classic")

    def start(self, **choices):
        self.session = ChainSession(self.services, Visit(player="me", query={"start": "ahmet"}))
        self.send("microphone", live=True)
        self.send("start", **{"voice": True, "speaks": True, "speaks_locally": True} | choices)
        return self

    @property
    def live(self):
        return self.session.live

    @property
    def game(self):
        return self.live.game

    @property
    def view(self):
        """With the computer's line, whose audio another thread makes."""
        wait_until(lambda: self.page().game.speech or not self.live.narration.line)
        return self.page().game

    def page(self):
        self.session.advance(T + self.now)
        return self.session.view(T + self.now)

    def send(self, kind, at=None, **data):
        fields = {"kind": kind, "at": T + (self.now if at is None else at), **data}
        fields |= {"game": self.live.id} if self.live and "game" not in data else {}
        return self.session.handle(ChainSession.messages.validate_python(fields), T + self.now)

    def begin(self):
        """The page has said the computer's line."""
        self.send("said", line=self.live.narration.number)
        return self

    def type(self, text, turn=1, at=None):
        self.send("play", turn=turn, action={"type": "answer", "text": text}, at=at)

    def act(self, name, **fields):
        self.send("play", turn=self.game.turn, action={"type": name, **fields})

    def run(self, at, sent_at=None):
        self.now = at
        self.session.note_contact(T + (sent_at or at), T + at)
        self.session.advance(T + at)

    def until(self, at):
        while self.now < at:
            self.run(min(at, self.now + 1))
        return self.game

    def speak(self, began_at):
        """Returns the recogniser's job, for the test to answer."""
        self.until(began_at)
        sound = np.concatenate([spoken("Tuna"), silence(0.5)])
        self.session.audio.take_piece(sound, at=T + began_at, is_last=True, now=T + began_at + 1)
        self.hearing.segmenting.submit(int).result()
        return self.hearing.jobs.get(timeout=20)

    def hear(self, verdict):
        """A word is said in a second from now, and judged a second later."""
        self.speak(self.now + 1).deliver(verdict)
        self.until(self.now + 1)
        return self.view


def heard(word):
    return Heard(Status.HEARD, (Spoken(word, certain=True),), word, 1.0)
