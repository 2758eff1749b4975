import pytest

from sonharf.games.hunt.actions import (
    Choose,
    Configure,
    Guess,
    Proceed,
    Reset,
    Start,
    Submit,
    Unguess,
)
from sonharf.games.hunt.refusals import HuntRefusal
from sonharf.games.hunt.state import Ending, Outcome, Phase, Rules, TypedWord
from sonharf.seating import MoveRefusal
from tests.games.hunt.table import HuntTable, hunting
from tests.refused import refused

FIVE = ("ada", "can", "efe", "nil", "ece")


def test_a_jackpot_comes_before_a_catch():
    table = hunting(names=FIVE)
    verdict = table.attempt(["kedi"], can="kalem", efe="kedi", nil="kedi", ece="kaelm")
    assert (verdict.outcome, table.game.round.ending) == (Outcome.JACKPOT, Ending.FOUND)
    assert table.points == {"can": 5, "ece": 5}


def test_a_match_opens_a_letter_and_shows_what_was_forgiven():
    table = hunting()
    verdict = table.attempt(["kedi"], can="kitap", efe="kitab", nil="kedi")
    assert (verdict.outcome, table.game.round.prefix) == (Outcome.MATCH, "ka")
    assert table.points == {"can": 1, "efe": 1}
    shown = table.view("nil").round.verdict.submissions
    assert shown[1].reading == TypedWord("kitab", "kitap")


def test_one_pair_that_escapes_is_enough_and_only_it_scores():
    table = hunting(names=FIVE)
    verdict = table.attempt(["kedi"], can="kedi", efe="kedi", nil="kum", ece="kum")
    assert verdict.outcome is Outcome.MATCH
    assert table.points == {"nil": 1, "ece": 1}


def test_the_ebe_catches_by_listing_every_word_met_on():
    table = hunting(names=FIVE)
    verdict = table.attempt(["kedi", "kum"], can="kedi", efe="kedi", nil="kum", ece="kum")
    assert (verdict.outcome, table.game.round.ending) == (Outcome.CATCH, Ending.CAUGHT)
    assert table.points == {"ada": 2}


def test_opening_the_last_letter_wins_the_round():
    table = hunting("kale")
    for word in ("kedi", "kapı", "kalp"):
        assert table.game.round.ending is None
        table.attempt(can=word, efe=word)
        ending = table.game.round.ending
        table.run_out()
    assert ending is Ending.OPENED
    assert table.game.recaps[0].bridges == ("kedi", "kapı", "kalp")


def test_only_three_misses_in_a_row_end_the_round():
    table = hunting()
    for words in ({}, {"can": "kale", "efe": "kare"}, {"can": "kum", "efe": "kum"}, {}, {}):
        table.attempt(**words)
        table.run_out()
    assert (table.ebe, table.game.round.misses) == ("ada", 2)
    assert table.attempt(can="kasa", efe="kaza").outcome is Outcome.MISS
    assert table.game.round.ending is Ending.STALLED
    assert table.points == {"ada": 1, "can": 1, "efe": 1}


def test_a_revealed_word_cannot_be_used_again():
    table = hunting()
    table.attempt(can="kedi")
    table.run_out()
    with refused(HuntRefusal.ALREADY_REVEALED):
        table.do("efe", Submit("kedi"))


def test_the_last_word_in_locks_them_all_and_gives_the_ebe_five_seconds():
    table = hunting()
    table.do("ada", Guess("kum"))
    guess_on_its_way = table.move(Guess("kedi"))
    for name, word in (("can", "kum"), ("can", "kedi"), ("efe", "kedi"), ("nil", "kapı")):
        table.do(name, Submit(word))
    assert (table.game.phase, table.seconds_left) == (Phase.LAST_CALL, 5)
    with refused(MoveRefusal.OUT_OF_TURN):
        table.do("can", Submit("kum"))
    table.wait(4)
    table.do("ada", Unguess("kum"))
    table.send("ada", guess_on_its_way)
    table.wait(1)
    assert table.game.round.verdict.guesses == (TypedWord("kedi", "kedi"),)
    assert table.points == {"ada": 2}


def test_the_ebe_has_five_different_guesses_and_not_their_own_word():
    table = hunting()
    with refused(HuntRefusal.OWN_SECRET):
        table.do("ada", Guess("kalem"))
    for word in ("kum", "kedi", "kapı", "kare"):
        table.do("ada", Guess(word))
    with refused(HuntRefusal.ALREADY_GUESSED):
        table.do("ada", Guess("keti"))
    table.do("ada", Guess("kasa"))
    with refused(HuntRefusal.TOO_MANY_GUESSES):
        table.do("ada", Guess("kaza"))


def test_an_ebe_who_does_not_choose_gets_the_first_suggestion():
    table = HuntTable("ada", "can", "efe")
    table.do("ada", Start())
    first = table.view("ada").round.suggestions[0]
    table.wait(45)
    assert (table.game.round.secret, table.view("can").round.prefix) == (first, first[0])


@pytest.mark.parametrize(
    ("name", "action", "reason"),
    [
        ("ada", Submit("kedi"), MoveRefusal.OUT_OF_ROLE),
        ("can", Guess("kedi"), MoveRefusal.OUT_OF_ROLE),
        ("can", Guess("kalem"), MoveRefusal.OUT_OF_ROLE),
        ("late", Submit("kedi"), MoveRefusal.OUT_OF_ROLE),
        ("ada", Choose("kitap"), MoveRefusal.OUT_OF_TURN),
        ("ada", Start(), MoveRefusal.OUT_OF_TURN),
        ("ada", Reset(), MoveRefusal.OUT_OF_TURN),
        ("ada", Proceed(), MoveRefusal.OUT_OF_TURN),
        ("ada", Configure(Rules()), MoveRefusal.OUT_OF_TURN),
    ],
)
def test_an_action_out_of_role_or_phase_is_refused(name, action, reason):
    table = hunting()
    table.join("late")
    with refused(reason):
        table.do(name, action)


def test_a_word_meant_for_the_last_try_does_not_count_in_this_one():
    table = hunting()
    late = table.move(Submit("kedi"))
    table.attempt()
    table.do("ada", Proceed())
    with refused(MoveRefusal.OUT_OF_TURN):
        table.send("can", late)


def test_guesses_that_hit_nothing_stay_hidden_until_the_round_is_over():
    table = hunting()
    table.attempt(["kalemlik", "kum"], can="kum")
    assert [guess.word for guess in table.view("can").round.verdict.guesses] == ["kum"]
    table.run_out()
    table.attempt(["kalemlik", "kedi"], can="kedi", efe="kedi")
    assert len(table.view("can").round.verdict.guesses) == 2
    assert table.view("can").round.secret == "kalem"


def test_views_do_not_depend_on_the_secret_or_on_the_words_of_others():
    short, long = hunting("kale"), hunting("kalemlik")
    for table, word in ((short, "kum"), (long, "köpek")):
        table.join("late")
        table.do("ada", Guess(word))
        table.do("efe", Submit(word))
    assert short.view("can") == long.view("can")
    assert short.view("late") == long.view("late")
    ready = [player.name for player in short.view("can").players if player.is_ready]
    assert ready == ["ada", "efe"]
