from dataclasses import replace

import pytest

from sonharf.games.chain.classroom.actions import (
    Accept,
    Answer,
    ClassRefusal,
    Configure,
    JoinTeam,
    Practise,
    Start,
)
from sonharf.games.chain.classroom.state import Origin, Phase
from sonharf.games.chain.rules import Miss
from sonharf.rooms.host import EndGame, HandOver, Watch
from sonharf.rooms.refusals import RoomRefusal
from sonharf.seating import MoveRefusal
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category
from tests.games.chain.classroom.table import HOST, ClassTable, playing
from tests.refused import refused


def test_a_class_seats_forty_beside_its_host_and_starts_with_the_chat_off():
    table = ClassTable(*(f"pupil {number}" for number in range(40)))
    assert (len(table.view(HOST).players), table.room.is_chat_on) == (40, False)
    with refused(RoomRefusal.ROOM_FULL):
        table.join("one too many")
    with refused(MoveRefusal.OUT_OF_ROLE):
        table.control(HOST, Watch(False))


def test_no_pupil_stands_in_for_the_host():
    table = playing()
    table.drop(HOST)
    table.wait(600)
    assert (table.host, table.game.phase) == (HOST, Phase.FINISHED)
    assert table.view("ada").class_report is None


def test_whoever_is_handed_a_class_stops_playing():
    table = playing()
    table.control(HOST, HandOver(table.member("ada").seat))
    table.answer(can="tiger", efe="turtle")
    assert [each.name for each in table.view("ada").players] == ["can", "efe"]
    assert table.game.phase is Phase.REVEAL


def test_a_word_that_nobody_else_gave_scores_more():
    table = playing()
    table.answer(ada="tiger", can="TIGER")
    assert (table.game.phase, set(table.points.values())) == (Phase.ANSWERING, {0})
    table.answer(efe="turtle")
    assert (table.game.phase, table.points) == (Phase.REVEAL, {"ada": 5, "can": 5, "efe": 10})


def test_another_spelling_or_a_second_name_makes_no_answer_unique():
    table = playing(language=Language.TURKISH, category=Category.NAMES, opening="kerem")
    table.answer(ada="Mehmet", can="Mehmet Efe", efe="Merve")
    assert table.points == {"ada": 5, "can": 5, "efe": 10}


def test_a_pupil_may_try_until_a_word_counts_and_then_no_more():
    table = playing()
    for word, miss in (
        ("tigre", Miss.NOT_LISTED),
        ("dog", Miss.WRONG_LETTER),
        ("cat", Miss.REPEATED),
    ):
        table.answer(ada=word)
        assert table.view("ada").own.last_try.miss is miss
    table.answer(ada="tiger")
    with refused(MoveRefusal.OUT_OF_ROLE):
        table.answer(ada="turtle")


def test_a_round_ends_when_its_time_is_up_and_nobody_goes_out():
    table = playing(seconds=10)
    table.answer(ada="tiger")
    table.wait(11)
    assert table.view("can").own.result.examples == ("tiger", "turkey", "turtle")
    table.run_out()
    assert len(table.game.rounds[1].seats) == 3


def test_only_the_word_that_continues_the_chain_is_used_up():
    table = playing(words=("cat", "tiger", "toad", "rat", "ram"))
    table.answer(ada="tiger", can="tiger", efe="toad")
    table.proceed()
    assert table.view("ada").round.chain == ("cat", "tiger")
    table.answer(ada="rat", can="rat", efe="rat")
    table.proceed()
    table.answer(ada="tiger", can="toad")
    assert table.view("ada").own.last_try.miss is Miss.REPEATED
    assert table.view("can").own.word == "toad"


def test_a_skipped_letter_says_whether_it_has_no_words_or_none_left():
    table = playing("ada", words=("cat", "tactix", "ant"))
    table.answer(ada="tactix")
    prompt = table.view("ada").round.next_prompt
    skipped = [(each.letter, each.is_used_up) for each in prompt.skipped]
    assert (prompt.letter, skipped) == ("A", [("X", False), ("I", False), ("T", True), ("C", True)])


def test_the_computer_continues_the_chain_if_nobody_answers():
    table = playing("ada")
    table.answer(ada=None)
    prompt = table.game.next_prompt
    assert (prompt.origin, prompt.word[0]) == (Origin.EXAMPLE, "t")


def test_a_locked_phone_holds_up_neither_the_clock_nor_the_round():
    table = playing()
    table.drop("efe")
    table.answer(ada="tiger")
    table.wait(10)
    assert table.seconds_left == 21
    table.answer(can="turtle")
    assert table.game.phase is Phase.REVEAL


def test_who_drops_or_comes_late_plays_the_next_round_with_their_points():
    table = playing(seconds=120)
    table.answer(ada="tiger", can="turtle", efe="turkey")
    table.drop("efe")
    table.wait(60)
    table.join("nil")
    with refused(MoveRefusal.OUT_OF_ROLE):
        table.answer(nil="eagle")
    table.answer(ada=None, can=None)
    table.reconnect("efe")
    table.proceed()
    assert all(table.game.rounds[-1].is_open_to(table.member(n).seat) for n in ("efe", "nil"))
    assert table.points["efe"] == 10
    table.control(HOST, EndGame())
    assert [each.number for each in table.view("efe").recap.rounds] == [1]  # no letter stopped them


def test_teams_are_even_and_score_their_members_mean():
    table = ClassTable("ada", "can", "efe", "nil", teams=("Reds", "Blues"))
    assert [each.team for each in table.view(HOST).players] == [0, 1, 0, 1]
    table.do("nil", JoinTeam(0))
    table.do(HOST, Start())
    table.answer(ada="tiger", can="turtle", efe="tiger", nil="turkey")
    table.join("late")
    view = table.view(HOST)
    assert [(each.points, each.rank) for each in view.teams] == [(6.7, 2), (10, 1)]
    assert view.players[-1].team == 1


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"topic": "Bizim 0rospular"}, ClassRefusal.OFFENSIVE),
        ({"teams": ("Aslanlar", "İbneler")}, ClassRefusal.OFFENSIVE),
        ({"teams": ("A", " A ")}, ClassRefusal.BAD_TEAM_NAMES),
        ({"teams": ("A", "\u200b")}, ClassRefusal.BAD_TEAM_NAMES),
        ({"teams": ("A",)}, MoveRefusal.BAD_RULES),
        ({"rounds": 21}, MoveRefusal.BAD_RULES),
    ],
)
def test_bad_options_are_refused(changes, reason):
    table = ClassTable()
    with refused(reason):
        table.do(HOST, Configure(replace(table.game.options, **changes)))


def test_pupils_see_the_list_only_in_the_lobby_and_only_if_the_host_allows():
    hidden, shown = ClassTable("ada"), ClassTable("ada", shows_list=True)
    assert (len(hidden.view("ada").study_list), len(shown.view("ada").study_list)) == (0, 20)
    shown.do(HOST, Start())
    assert shown.view("ada").study_list == ()


def test_an_accepted_word_scores_and_counts_for_the_rest_of_the_game():
    table = playing(words=("cat", "tiger", "rat", "turtle", "eel"))
    table.answer(ada="toad", can="tiger", efe="tiger")
    table.answer(ada=None)
    (offered,) = table.view(HOST).acceptable
    with refused(MoveRefusal.OUT_OF_ROLE):
        table.do("ada", Accept(offered.key))
    table.do(HOST, Accept(offered.key))
    assert table.points == {"ada": 10, "can": 5, "efe": 5}
    table.proceed()
    table.answer(ada="rat", can="rat", efe="rat")
    table.proceed()
    table.answer(can="Toad")
    assert table.view("can").own.word == "Toad"


@pytest.mark.parametrize("word", ["twat", "frog"])
def test_a_slur_or_a_word_with_the_wrong_letter_cannot_be_accepted(word):
    table = playing("ada")
    table.do("ada", Answer(word))
    table.proceed()
    assert table.view(HOST).acceptable == ()
    with refused(ClassRefusal.NOT_ACCEPTABLE):
        table.do(HOST, Accept(word))


@pytest.fixture
def finished():
    table = playing(words=("cat", "tiger", "turtle", "turkey", "rat"), rounds=1)
    table.answer(ada="tigre", can="twat", efe="turtle")
    table.answer(ada="tiger", can=None)
    table.proceed()
    return table


def test_the_report_has_the_words_the_tries_the_letters_and_what_nobody_used(finished):
    report = finished.view(HOST).class_report
    assert {each.word for each in report.given} == {"tiger", "turtle"}
    assert [(each.word, each.meant) for each in report.refused] == [("Tigre", "tiger"), ("…", "")]
    assert [(each.letter, each.asked, each.stopped) for each in report.letters] == [("T", 3, 1)]
    assert report.unused == ("rat", "turkey")
    assert finished.view("can").recap == report.pupils[1]


def test_practice_plays_the_unused_and_the_misspelt_words(finished):
    finished.do(HOST, Practise())
    assert finished.game.words.words == {"rat", "turkey", "tiger"}
    assert finished.view("ada").round.prompt.letter == "T"
    finished.control(HOST, EndGame())
    finished.do(HOST, Start())
    assert len(finished.game.words.words) == 5


def test_a_pupil_who_leaves_stays_in_the_report(finished):
    finished.leave("efe")
    finished.remove("can", by=HOST)
    assert [each.name for each in finished.view(HOST).class_report.pupils] == ["ada", "can", "efe"]
