"""Speaking in a Son Harf room. The recogniser's answers are scripted; tests/browser has Whisper."""

from concurrent.futures import Future
from contextlib import closing
from unittest.mock import Mock

import numpy as np
import pytest
from pydantic import TypeAdapter, ValidationError

from sonharf.games.chain.friends.state import Contest
from sonharf.play.capacity import CapacityLimit
from sonharf.play.chain.known_words import KnownWords
from sonharf.play.friends.plugin import FriendsGame
from sonharf.play.friends.session import FriendsSession
from sonharf.play.list_shares import ListLimits
from sonharf.shares import SPEAKERS
from sonharf.speech.heard import Heard, Status
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category
from tests.play.chain.table import ScriptedHearing, heard
from tests.play.rooms.world import World
from tests.speech.sounds import silence, spoken


def stored(*words):
    future = Future()
    future.set_result(frozenset(words))
    return future


@pytest.fixture
def world():
    services = {
        "hearing": ScriptedHearing(),
        "speakers": CapacityLimit(1, SPEAKERS),
        "lists": ListLimits(),
        "word_reports": Mock(additions=Mock(return_value={})),
    }
    services["known_words"] = Mock(of=lambda _: KnownWords(stored("tülin")))
    with closing(World([FriendsGame(8)], FriendsSession, **services)) as opened:
        yield opened


def speakers(world, *names):
    """Ahmet is on screen, and it is the first one's turn."""
    pages = world.party(*names)
    for page in pages:
        page.send("microphone", live=True)
    pages[0].play("configure", options={}, opening="ahmet")
    pages[0].play("start")
    world.wait(3)
    return pages


def speak(page):
    """Two seconds of sound that begin now. Returns the recogniser's job, if there is one."""
    hearing, sound = page.world.services.hearing, np.concatenate([spoken("Tuna"), silence(2)])
    pcm = (sound[:32_000] * 32767).astype("<i2").tobytes()
    page.send("sound", attachment=pcm, at=page.world.now + 2, last=True)
    hearing.segmenting.submit(int).result()
    return None if hearing.jobs.empty() else hearing.jobs.get()


def test_only_the_player_on_turn_is_listened_to_and_a_room_takes_one_place(world):
    ada, can, efe = pages = speakers(world, "ada", "can", "efe")
    assert [page.view.page.listener.is_listening for page in pages] == [True, False, False]
    assert speak(can) is None
    speak(ada).deliver(heard("tuna"))
    world.wait(1)
    assert efe.game.board.word == "TUNA"
    assert [page.view.page.listener.is_listening for page in pages] == [False, True, False]

    nil, _ = speakers(world, "nil", "alp")
    assert (nil.view.page.listener.is_listening, nil.view.page.is_full) == (False, True)
    assert nil.play("answer", text="tuna") is None
    assert nil.game.board.word == "TUNA"


def test_a_word_begun_in_time_counts_and_every_countdown_waits_for_it(world):
    ada, can = speakers(world, "ada", "can")
    world.wait(7)
    job = speak(ada)
    world.wait(6)
    assert (can.game.board.is_recognising, can.game.board.clock.held < 1) == (True, True)
    job.deliver(heard("tuna"))
    world.wait(1)
    assert (can.game.board.word, can.game.players[0].lives) == ("TUNA", 3)


def test_a_speaker_is_known_by_their_stored_words_and_their_own_in_this_room(world):
    ada, can = speakers(world, "ada", "can")
    ada.play("answer", text="tuna")
    can.play("answer", text="aslı")
    world.wait(1)
    assert speak(ada).question.known == {"tülin", "tuna"}


def test_a_silent_speaker_runs_out_of_time(world):
    _, can = speakers(world, "ada", "can")
    world.wait(9)
    assert can.game.players[0].lives == 2


def test_an_accepted_word_is_stored_with_the_game_and_so_counts_on_every_replica(world):
    accepted = {(Language.TURKISH, Category.NAMES): ("Tazurla",)}
    world.services.word_reports.additions.return_value = accepted
    ada, _ = speakers(world, "ada", "can")
    stored = TypeAdapter(Contest)
    as_redis_has_it = stored.dump_json(world.rooms.store.load(ada.code)[0].state)
    assert stored.validate_json(as_redis_has_it).chain.words.accepts("tazurla")
    ada.play("answer", text="tazurla")
    assert ada.game.board.word == "TAZURLA"


def test_a_question_is_for_the_speaker_alone(world):
    ada, can = speakers(world, "ada", "can")
    speak(ada).deliver(Heard(Status.UNSURE, (), "tuna", 0.5, ask="tuna"))
    world.wait(3)
    assert (ada.game.board.question.text, can.game.board.question) == ("Tuna mı?", None)
    assert can.play("confirm", word="tuna", is_right=True) == "out_of_role"
    ada.play("confirm", word="tuna", is_right=True)
    assert can.game.board.word == "TUNA"


def test_a_tapped_yes_does_not_confirm_a_word_that_was_asked_about_later(world):
    ada, _ = speakers(world, "ada", "can")
    for word in ("tuna", "tülin"):
        speak(ada).deliver(Heard(Status.UNSURE, (), word, 0.5, ask=word))
        world.wait(3)
    ada.play("confirm", word="tuna", is_right=True)
    assert (ada.game.board.word, ada.game.board.question.word) == ("AHMET", "tülin")


def test_a_spoken_yes_does_not_confirm_a_word_that_was_asked_about_later(world):
    ada, _ = speakers(world, "ada", "can")
    speak(ada).deliver(Heard(Status.UNSURE, (), "tuna", 0.5, ask="tuna"))
    world.wait(3)
    other_word = speak(ada)
    world.wait(2)
    yes = speak(ada)
    world.wait(2)
    other_word.deliver(Heard(Status.UNSURE, (), "tülin", 0.5, ask="tülin"))
    world.wait(1)
    yes.deliver(Heard(Status.HEARD, command="evet"))
    world.wait(1)
    assert (ada.game.board.word, ada.game.board.question.word) == ("AHMET", "tülin")


@pytest.mark.parametrize("rules", ["relaxed", "classic"])
def test_only_its_player_can_report_a_refused_name(world, rules):
    ada, can = world.party("ada", "can")
    ada.play("configure", options={"rules": rules}, opening="ahmet")
    ada.play("start")
    world.wait(3)
    ada.play("answer", text="Tazurla")
    assert can.view.page.refused_words == []
    assert can.send("report_word", word="tazurla") == "not_reportable"
    assert ada.send("report_word", word="tazurla") is None
    assert [(each.shown, each.is_reported) for each in ada.view.page.refused_words] == [
        ("Tazurla", True)
    ]
    assert world.services.word_reports.report.call_args.args[0] == "tazurla"


def test_the_hosts_own_list_becomes_the_rooms_and_a_guests_does_not(world):
    ada, can = world.party("ada", "can")
    for page, text in ((ada, "elma\narmut\ntere\nerik"), (can, "nar\nroka")):
        page.send("own_piece", first=True, attachment=text.encode())
        page.send("own_read")
    ada.play("configure", options={"category": "own"}, opening="elma")
    ada.play("start")
    world.wait(3)
    ada.play("answer", text="armut")
    assert (can.game.own_words, can.game.board.word) == (4, "ARMUT")


@pytest.mark.parametrize(
    "action",
    [
        {"type": "attempt", "events": []},
        {"type": "answer", "text": "x" * 201},
        {"type": "configure", "options": {"category": "animals"}},
        {"type": "configure", "options": {"seconds": float("nan")}},
    ],
)
def test_a_page_cannot_send_what_only_the_server_makes_nor_nonsense(world, action):
    (ada,) = world.party("ada")
    with pytest.raises(ValidationError):
        ada.send("play", turn=0, action=action)


def test_a_stand_ins_list_never_replaces_the_creators(world):
    ada, can = world.party("ada", "can")
    ada.send("own_piece", first=True, attachment=b"elma\narmut\ntavuk\nkiraz")
    ada.send("own_read")
    world.pages.remove(ada)
    world.wait(120)
    assert can.view.room.host == can.view.room.seat
    can.send("own_piece", first=True, attachment=b"kedi\ninek")
    can.send("own_read")
    assert can.game.own_words == 4


def test_nobody_is_listened_to_while_the_game_is_paused(world):
    ada, _ = speakers(world, "ada", "can")
    ada.control("pause", is_paused=True)
    assert not ada.view.page.listener.is_listening
    ada.control("pause", is_paused=False)
    assert ada.view.page.listener.is_listening


def test_a_game_that_the_host_ends_is_ranked_by_lives_and_nobody_wins(world):
    ada, *_ = speakers(world, "ada", "can", "efe")
    ada.play("give_up")
    ada.control("end_game")
    game = ada.game
    ranks = [(each.name, each.rank, each.wins) for each in game.standings]
    assert ranks == [("can", 1, 0), ("efe", 1, 0), ("ada", 3, 0)]
    assert (game.is_cut_short, game.is_draw) == (True, False)
