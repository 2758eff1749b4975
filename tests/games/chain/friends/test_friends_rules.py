import pytest

from sonharf.games.chain.events import GaveUp, Said, ThoughtAloud, Typed
from sonharf.games.chain.friends.actions import Attempt, Configure, FriendsRefusal, Reset, Start
from sonharf.games.chain.friends.state import MAX_PLAYERS, Options, Phase
from sonharf.games.chain.game import Source
from sonharf.games.chain.rules import Ending, Miss, RuleSet
from sonharf.rooms.refusals import RoomRefusal
from sonharf.seating import MoveRefusal
from sonharf.words.lists import Category
from sonharf.words.sounds import Spoken
from tests.games.chain.friends.table import FriendsTable, playing
from tests.refused import refused
from tests.rooms.table import GONE_SECONDS

FULL = {"ada": 3, "can": 3, "efe": 3}


def test_a_game_needs_two_and_a_room_holds_thirty():
    table = FriendsTable("ada")
    with refused(MoveRefusal.TOO_FEW_PLAYERS):
        table.do("ada", Start())
    for number in range(1, MAX_PLAYERS):
        table.join(f"oyuncu {number}")
    with refused(RoomRefusal.ROOM_FULL):
        table.join("fazla")
    table.do("ada", Start())
    assert len(table.lives) == 30


def test_only_the_host_sets_options_and_only_sound_ones():
    table = FriendsTable("ada", "can")
    with refused(MoveRefusal.OUT_OF_ROLE):
        table.do("can", Configure(Options(lives=1)))
    for options in (Options(lives=0), Options(lives=6), Options(seconds=0), Options(seconds=601)):
        with refused(MoveRefusal.BAD_RULES):
            table.do("ada", Configure(options))
    table.do("ada", Configure(Options(category=Category.OWN)))
    with refused(FriendsRefusal.OWN_MISSING):
        table.do("ada", Start())


def test_the_turn_goes_round_and_nobody_plays_out_of_it():
    table = playing()
    assert (table.game.chain.word, table.on_turn) == ("kerem", "ada")
    with refused(MoveRefusal.OUT_OF_ROLE):
        table.type("mert", by="can")
    twice = table.move(table.attempt(Typed("mert", table.now)))
    table.type("mert")
    with refused(MoveRefusal.OUT_OF_TURN):
        table.send("ada", twice)
    table.type("tarık")
    table.type("kemal")
    assert (table.on_turn, table.seconds_left, table.lives) == ("ada", 8, FULL)


def test_time_costs_a_life_and_the_letter_passes_on():
    table = playing()
    table.run_out()
    assert table.view("efe").board.loss.ending is Ending.OUT_OF_TIME
    assert table.view("ada").recap is None  # its examples would be the next player's answer
    table.run_out()
    assert (table.on_turn, table.game.chain.letter, table.lives["ada"]) == ("can", "m", 2)


@pytest.mark.parametrize(("rules", "lives"), [(RuleSet.RELAXED, 3), (RuleSet.CLASSIC, 2)])
def test_everyone_sees_a_miss_and_classic_rules_take_a_life_for_it(rules, lives):
    table = playing(rules=rules)
    table.type("ayşe")
    board = table.plugin.view_for(table.game, None).board
    assert ((board.remark or board.loss).word, table.lives["ada"]) == ("Ayşe", lives)


def test_the_others_see_neither_thinking_aloud_nor_a_rude_word():
    table = playing()
    table.do("ada", table.attempt(ThoughtAloud(table.now, table.now, "bir dakika")))
    assert table.view("ada").board.remark.miss is Miss.THINKING_ALOUD
    assert table.view("can").board.remark is None
    table.type("orospu")
    assert table.view("can").board.remark.word == "…"


def test_the_last_one_standing_wins_and_a_rematch_keeps_the_tally():
    table = playing(lives=1)
    table.type("mert")
    table.do("can", table.attempt(GaveUp()))
    table.run_out()
    table.join("nil")
    assert table.view("nil").players[-1].lives is None
    table.lose_a_life()
    assert table.ranks == [(1, "ada"), (2, "efe"), (3, "can")]
    assert table.view("ada").recap.words == ("Mert",)
    (lost,) = table.view("can").recap.losses
    assert (lost.loss.letter, {word[0] for word in lost.examples}) == ("T", {"T"})
    assert table.view("nil").recap is None

    table.leave("efe")
    assert len(table.ranks) == 3
    table.do("ada", Start())
    table.run_out()
    assert (table.on_turn, table.lives) == ("can", {"ada": 1, "can": 1, "nil": 1})
    table.lose_a_life()
    table.type()
    table.lose_a_life()
    table.do("ada", Reset())
    assert [(each.name, each.wins) for each in table.view("ada").players if each.wins] == [
        ("ada", 1),
        ("nil", 1),
    ]


def test_a_word_that_beats_everyone_is_replaced():
    table = playing()
    for _ in range(3):
        assert table.game.chain.word == "kerem"
        table.lose_a_life()
    assert [move.source for move in table.game.chain.moves] == [Source.COMPUTER] * 2
    assert table.game.chain.legal_words


def test_a_dead_end_brings_a_fresh_word_and_a_spent_list_is_a_draw():
    table = playing(opening="elma", entries=["elma", "armut", "tere", "kiraz", "zeytin"])
    table.type("armut")
    table.lose_a_life()
    table.type("tere")
    assert table.game.chain.word == "kiraz"
    table.type("zeytin")
    assert table.ranks == [(1, "can"), (1, "efe"), (1, "ada")]
    assert (table.view("ada").is_draw, table.game.wins) == (True, {})


def test_the_lobby_warns_of_a_list_that_is_short_for_its_players():
    table = FriendsTable("ada", "can")
    table.use_list([f"a{first}{second}a" for first in "bcd" for second in "klmn"])
    table.do("ada", Configure(Options(category=Category.OWN)))
    assert not table.view("ada").is_list_short
    table.join("efe")
    assert table.view("ada").is_list_short


def test_a_cut_of_20_seconds_costs_nothing_and_holds_the_others_up_for_six():
    table = playing()
    table.drop("ada")
    table.wait(6)
    assert table.on_turn == "can"
    for _ in range(19):
        table.type()
        table.wait(1)
        assert table.on_turn != "ada"
    table.reconnect("ada")
    while table.on_turn != "ada":
        table.type()
    assert (table.lives, table.seconds_left) == (FULL, 8)


def test_between_two_players_the_clock_waits_out_a_cut():
    table = playing(names=("ada", "can"))
    table.wait(5)
    table.drop("ada")
    table.wait(25)
    table.reconnect("ada")
    assert (table.on_turn, table.seconds_left, table.lives["ada"]) == ("ada", 3, 3)


def test_a_reload_in_ones_own_turn_costs_a_second_at_most():
    table = playing()
    table.drop("ada")
    table.wait(5)
    table.reconnect("ada")
    assert (table.on_turn, table.seconds_left) == ("ada", 7)


def test_someone_who_is_gone_keeps_their_seat_but_cannot_win_by_it():
    table = playing(seconds=60)
    table.drop("ada")
    table.wait(GONE_SECONDS)
    table.type()
    table.type()
    assert (table.game.phase, table.lives["ada"]) == (Phase.PAUSE, 2)
    table.reconnect("ada")
    table.run_out()
    table.type()
    table.type()
    assert table.on_turn == "ada"


def test_leaving_passes_the_turn_on_and_may_decide_the_game():
    table = playing()
    table.type()
    table.type()
    table.lose_a_life()
    table.leave("ada")
    assert (table.on_turn, table.seconds_left) == ("can", 8)
    table.remove("efe", by="can")
    assert table.ranks == [(1, "can"), (2, "efe"), (3, "ada")]
    assert table.view("can").board.loss is None  # efe's lost life is not why it ended


def test_a_word_is_judged_by_when_it_was_given_even_after_the_clock_has_stood():
    table = playing(names=("ada", "can"))
    table.drop("ada")
    table.wait(15)
    table.reconnect("ada")
    table.wait(7)
    said = Said(table.now, table.now + 0.5, (Spoken("mert", certain=True),))
    table.drop("ada")
    table.wait(2)
    table.do("ada", Attempt((said,), table.now))
    assert (table.game.chain.word, table.game.chain.moves[-1].seconds) == ("mert", 7)
