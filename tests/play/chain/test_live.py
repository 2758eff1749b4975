"""A live game on a clock of the test's own. The recogniser's answers are scripted here;
tests/speech and tests/browser use the real one."""

import queue
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import av
import numpy as np
import pytest

from sonharf.games.chain.game import Phase
from sonharf.games.chain.rules import Difficulty, Ending, Miss, RuleSet
from sonharf.play.chain.desk import Desk
from sonharf.play.chain.setup import Setup
from sonharf.play.services import running
from sonharf.settings import Settings
from sonharf.speech.audio import RATE
from sonharf.speech.audio_input import CONNECT_SECONDS, Route
from sonharf.speech.heard import Heard, Status
from sonharf.speech.hearing import Readiness
from sonharf.speech.listening import HearingFault
from sonharf.words.lists import Category
from sonharf.words.sounds import Spoken
from tests.games.chain.games import NAMES
from tests.servers import wait_until
from tests.speech.sounds import silence, spoken

T = 4e9  # the test's zero, far enough ahead that the writer's thread gives up on no game


class ScriptedHearing:
    def __init__(self):
        self.readiness, self.has_room = Readiness.READY, True
        self.segmenting, self.jobs = ThreadPoolExecutor(1), queue.Queue()

    def offer(self, _, job):
        self.jobs.put(job)
        return self.has_room


class Table:
    """Ahmet is on screen, the rules are Classic, and the browser beats its heart every second."""

    def __init__(self, services):
        self.results = services.results
        self.hearing, self.now = ScriptedHearing(), 0.0
        self.desk = Desk(replace(services, hearing=self.hearing))
        self.desk.ear.set_live(True, T)
        setup = Setup(NAMES, Category.NAMES, Difficulty.HARD, RuleSet.CLASSIC, True, "me")
        self.live = self.desk.start(setup, "ahmet", T)

    @property
    def game(self):
        return self.live.game

    def begin(self):
        self.live.note_said(1, at=T + self.now, now=T + self.now)
        return self

    def run(self, at):
        self.now = at
        self.live.note_contact(T + at)
        self.desk.catch_up(T + at)

    def until(self, at):
        while self.now < at:
            self.run(min(at, self.now + 1))
        return self.game

    def speak(self, began_at):
        """Returns the recogniser's job, for the test to answer."""
        self.until(began_at)
        sound = np.concatenate([spoken("Tuna"), silence(0.5)])
        self.desk.ear.take_piece(sound, at=T + began_at, is_last=True, now=T + began_at + 1)
        job = self.hearing.jobs.get(timeout=20)
        self.hearing.segmenting.submit(int).result()
        return job


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr("sonharf.play.chain.live.Random", lambda: Random(0))
    settings = Settings(data_dir=tmp_path, cache_dir=tmp_path, model="none", gtts=False)
    with running(settings) as services:
        yield Table(services)


def heard(word):
    return Heard(Status.HEARD, (Spoken(word, certain=True),), word, 1.0)


def test_the_clock_starts_when_the_computer_has_spoken_and_the_model_is_ready(table):
    assert table.until(3).phase is Phase.SPEAKING
    table.hearing.readiness = Readiness.LOADING
    assert table.begin().until(40).phase is Phase.SPEAKING
    table.hearing.readiness = Readiness.READY
    assert table.until(41).clock.deadline == T + 49


def test_a_browser_that_never_finishes_speaking_cannot_hold_the_game(table):
    assert table.until(20).ending is Ending.OUT_OF_TIME


def test_a_word_begun_in_time_is_waited_for(table):
    job = table.begin().speak(7.7)
    assert table.until(13).phase is Phase.LISTENING
    job.deliver(heard("tuna"))
    assert table.until(13.1).word == "tuna"


def test_recognising_begins_in_the_pause_and_is_dropped_if_the_speaker_goes_on(table):
    def send(*parts):
        for piece in np.array_split(np.concatenate(parts), 30):
            table.desk.ear.take_piece(piece, at=T + 1, is_last=False, now=T + 5)
        return table.hearing.jobs.get(timeout=20)

    table.begin()
    early = send(spoken("Tuna"), silence(0.27))
    early.deliver(heard("tuna"))
    assert table.until(2).word == "ahmet"
    send(spoken("han"), silence(1)).deliver(heard("tunahan"))
    table.hearing.segmenting.submit(int).result()
    assert table.until(2.1).word == "tunahan"


def test_a_recogniser_that_hangs_holds_the_game_only_so_long(table):
    table.begin().speak(7)
    assert table.until(26).ending is Ending.OUT_OF_TIME


def test_the_wait_for_a_verdict_is_given_back_and_noise_is_ignored(table):
    job = table.begin().speak(1)
    table.until(5)
    job.deliver(Heard(Status.SILENCE))
    game = table.until(5.1)
    assert game.remark is None
    assert game.clock.deadline - T == pytest.approx(
        8 + 5.1 - 1 - len(spoken("Tuna")) / RATE, abs=0.3
    )


def test_a_sound_right_after_the_computers_voice_cannot_lose_but_a_later_one_can(table):
    table.begin().speak(0.05).deliver(heard("kemal"))
    assert (table.until(1.5).ending, table.game.remark.miss) == (None, Miss.WRONG_LETTER)
    table.speak(2).deliver(heard("kemal"))
    assert table.until(3.5).ending is Ending.WRONG_LETTER


@pytest.mark.parametrize("deafness", [HearingFault.FAILED, HearingFault.BUSY])
def test_when_the_recogniser_fails_or_is_full_the_clock_waits_for_typing(table, deafness):
    table.hearing.has_room = deafness is not HearingFault.BUSY
    job = table.begin().speak(6)
    if table.hearing.has_room:
        job.deliver(None)
    assert (table.until(20).phase, table.live.deafness) == (Phase.LISTENING, deafness)
    table.live.type_word(1, "Tuna", at=T + 20, now=T + 20)
    assert table.game.word == "tuna"


def test_a_word_typed_while_the_bar_stands_still_counts(table):
    table.begin().speak(5)
    table.until(10)
    table.live.type_word(1, "Tuna", at=T + 10, now=T + 10)
    assert table.game.word == "tuna"


def test_a_typo_while_the_model_loads_starts_no_clock(table):
    table.hearing.readiness = Readiness.LOADING
    table.live.game = replace(table.game, rules=replace(table.game.rules, rule_set=RuleSet.RELAXED))
    table.begin().live.type_word(1, "Tunaaa", at=T, now=T)
    assert table.until(30).remark.miss is Miss.NOT_LISTED
    table.hearing.readiness = Readiness.READY
    table.speak(32).deliver(heard("tuna"))
    assert table.until(33).word == "tuna"


def test_a_late_heartbeat_does_not_end_the_wait_for_typing(table):
    table.begin().speak(6).deliver(None)
    table.until(7)
    table.run(11)
    assert table.until(20).phase is Phase.LISTENING


def test_an_answer_for_an_earlier_turn_is_dropped(table):
    table.begin().live.type_word(1, "Tuna", at=T, now=T)
    game = table.until(3)
    table.live.type_word(1, "Tuna", at=T + 3, now=T + 3)
    assert table.game == game


def test_a_dropped_socket_pauses_the_turn_within_a_bound(table):
    table.begin().live.type_word(1, "Tuna", at=T, now=T)
    table.until(3)
    table.live.note_said(3, at=T + 3, now=T + 3)
    table.until(5)
    table.run(20)
    assert table.game.clock.deadline == T + 26
    table.run(45)
    assert (table.game.ending, table.live.receipt.record.score) == (Ending.LEFT, 1)
    assert wait_until(lambda: table.live.receipt.standing).games == 1


def test_a_running_game_is_watched_with_its_points_and_its_last_heartbeat(table, monkeypatch):
    watched = []
    monkeypatch.setattr(table.results, "watch", watched.append)
    table.begin().until(1)
    table.live.type_word(1, "Tuna", at=T + 1, now=T + 1)
    table.until(5)
    assert [(each.ending, each.score) for each in watched] == [("left", 0), *[("left", 1)] * 4]
    assert (len(watched[-1].moves), watched[-1].finished_at) == (3, T + 5)


def test_webrtc_is_used_while_it_flows_and_given_up_when_it_never_does(table):
    ear = table.desk.ear
    assert (ear.wants_stream(T + 1), ear.route(T + 1)) == (True, Route.SOCKET)
    ear.take_frame(av.AudioFrame(samples=960))
    assert ear.route(0) is Route.WEBRTC
    assert not ear.wants_stream(T + CONNECT_SECONDS + 1)
    assert ear.route(0) is Route.SOCKET


def test_the_socket_takes_no_more_sound_than_could_have_been_spoken(table):
    table.begin()
    for _ in range(50):
        table.desk.ear.take_piece(spoken("Mustafa"), at=T + 1, is_last=True, now=T + 1)
    table.hearing.segmenting.submit(int).result()
    assert 1 <= table.hearing.jobs.qsize() <= 4 * RATE / len(spoken("Mustafa"))
