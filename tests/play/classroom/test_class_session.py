"""A class through its pages' sessions: what each is sent, the host's list, and the CSV."""

import csv
from contextlib import closing
from unittest.mock import Mock

import pytest

from sonharf.games.chain.classroom.report import ClassReport, PupilReport
from sonharf.play.classroom.export import report_as_csv
from sonharf.play.classroom.plugin import ClassGame
from sonharf.play.classroom.session import ClassSession
from sonharf.play.list_shares import ListLimits
from sonharf.play.mail import to_json
from sonharf.seating import MoveRefusal
from sonharf.words.alphabet import Language
from tests.play.rooms.world import Page, World
from tests.servers import Redis


def open_world(redis_url=None):
    services = {"lists": ListLimits(), "word_reports": Mock(additions=Mock(return_value={}))}
    return closing(World([ClassGame()], ClassSession, redis_url, **services))


@pytest.fixture
def world():
    with open_world() as opened:
        yield opened


def begin(world):
    """Kerem opens the only round."""
    host, *pupils = world.party("Hoca", "Ada", "Çağrı", "Efe")
    host.play("configure", options={"rounds": 1}, opening="kerem")
    host.play("start")
    return host, *pupils


def sent(page):
    return to_json(page.view).decode().lower()


def test_no_page_is_sent_anothers_answer_or_try_before_the_reveal(world):
    host, ada, cagri, efe = begin(world)
    screen = Page(world, "screen", host.code)
    screen.send("show")
    ada.play("answer", text="Mustafa")
    cagri.play("answer", text="Mrve")
    cagri.play("answer", text="Melike")
    world.wait(5)
    assert "mustafa" in sent(ada)
    for page in (host, screen, efe):
        assert not any(word in sent(page) for word in ("mustafa", "mrve", "merve", "melike"))
    efe.play("pass")
    assert all("mustafa" in sent(page) and "mrve" not in sent(page) for page in (screen, efe))


def test_an_answer_is_pushed_to_the_host_and_the_reveal_to_everyone(world):
    host, ada, cagri, efe = pages = begin(world)
    for page in pages:
        page.report()
        page.notified.clear()
    ada.play("answer", text="Mustafa")
    cagri.play("pass")
    assert (len(host.notified), len(efe.notified)) == (2, 0)
    host.control("pause", is_paused=True)
    host.control("pause", is_paused=False)
    efe.play("pass")
    assert len(ada.notified) == 3


def test_a_big_screen_in_the_hosts_browser_has_her_controls(world):
    host, ada, *_ = begin(world)
    hers, a_pupils = Page(world, "Hoca", host.code), Page(world, "Ada", host.code)
    hers.send("show")
    a_pupils.send("show")
    assert hers.control("end_game") is None
    assert (hers.view.wants_screen, hers.view.room.seat) == (True, host.view.room.seat)
    assert (a_pupils.view.room.seat, a_pupils.game.recap, bool(ada.game.recap)) == (
        None,
        None,
        True,
    )


def test_only_the_host_gets_the_report_and_it_outlives_a_reload(world):
    host, ada, cagri, _ = begin(world)
    cagri.play("answer", text="Mustfa")
    cagri.play("answer", text="Müge")
    assert host.send("download_report", language="tr") is MoveRefusal.OUT_OF_TURN
    host.control("end_game")
    assert ada.send("download_report", language="tr") is MoveRefusal.OUT_OF_ROLE
    assert "mustfa" not in sent(ada)
    reloaded = Page(world, "Hoca", host.code)
    assert reloaded.send("download_report", language="tr") is None
    assert reloaded.reply.text.startswith("\ufeffÖğrenci;Takım;Toplam puan;Tur;Harf;Kelime;")
    assert "\r\nÇağrı;;10;1;M;Müge;10;Mustfa (Mustafa?)\r\n" in reloaded.reply.text


def test_playing_the_missed_words_keeps_the_first_game_in_the_csv(world):
    host, ada, *_ = begin(world)
    ada.play("answer", text="Müge")
    for _ in range(2):
        host.control("end_game")
        host.play("practise")
    host.control("end_game")
    host.send("download_report", language="en")
    first, practice = host.reply.text.split("Missed words only")
    assert ("Ada;;10;1;M;Müge" in first, "Ada;;0" in practice) == (True, True)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("a,=1+1", "a,'=1+1"),
        ("007", "'007"),
        ("Eylül 2", "'Eylül 2"),
        ("DOĞRU", "'DOĞRU"),
        ('Ali; "Veli" 2', 'Ali; "Veli" 2'),
    ],
)
def test_a_pupils_text_stays_text_in_the_csv(name, cell):
    report = ClassReport((PupilReport(name, "", 0, ()),), (), (), (), (), 0, 0)
    lines = report_as_csv([report], Language.TURKISH).splitlines()
    assert list(csv.reader(lines, delimiter=";"))[1][0] == cell


def test_a_class_plays_on_redis(tmp_path, patient_redis):
    with (
        Redis(tmp_path) as server,
        open_world(server.url) as world,
        open_world(server.url) as replica,
    ):
        host, ada, *_ = begin(world)
        ada.play("answer", text="Mrve")
        host.play("proceed")
        host.play("accept", word="mrve")
        moved = Page(replica, "Ada", host.code)
        moved.send("resume")
        assert (moved.game, moved.game.own.result.points) == (ada.game, 10)
