import pytest

from sonharf.games.hunt.actions import Choose, Configure, Reset, Start, Submit
from sonharf.games.hunt.state import Ending, Phase, Rules
from sonharf.games.hunt.view import Role
from sonharf.rooms.refusals import RoomRefusal
from sonharf.seating import MoveRefusal, Presence
from tests.games.hunt.table import HuntTable, hunting
from tests.refused import refused


def ebes_until_the_end(table):
    """Let the game run by time-outs alone."""
    ebes = []
    while table.game.round:
        if table.game.phase is Phase.CHOOSING:
            ebes.append(table.ebe)
        table.run_out()
    assert table.game.phase is Phase.FINISHED
    return ebes


def test_a_game_needs_three_and_a_room_holds_ten():
    table = HuntTable("ada", "can")
    with refused(MoveRefusal.TOO_FEW_PLAYERS):
        table.do("ada", Start())
    for number in range(8):
        table.join(f"guest {number}")
    with refused(RoomRefusal.ROOM_FULL):
        table.join("eleventh")
    table.do("ada", Start())
    table.leave("can")
    table.join("eleventh")
    assert len(table.room.members) == 10


@pytest.mark.parametrize(
    "rules", [Rules(seconds=19), Rules(seconds=181), Rules(rounds=0), Rules(match_points=-1)]
)
def test_rules_out_of_range_are_refused(rules):
    with refused(MoveRefusal.BAD_RULES):
        HuntTable("ada").do("ada", Configure(rules))


def test_everyone_is_ebe_once_and_a_latecomer_watches_first():
    table = hunting(names=("ada", "can", "efe"))
    table.join("late")
    assert table.view("late").players[-1].role is Role.WATCHER
    assert table.view("late").rounds == 4
    table.attempt(can="kalem")
    table.run_out()
    assert table.view("late").players[-1].role is Role.MASUM
    assert ebes_until_the_end(table) == ["can", "efe", "late"]


def test_set_rounds_go_round_again_and_a_rematch_keeps_the_rules():
    table, rules = HuntTable("ada", "can", "efe"), Rules(rounds=5, seconds=20, stall_points=3)
    table.do("ada", Configure(rules))
    table.do("ada", Start())
    assert ebes_until_the_end(table) == ["ada", "can", "efe", "ada", "can"]
    assert table.points == {"ada": 6, "can": 6, "efe": 3}
    assert len(table.view("efe").recaps) == 5
    table.do("ada", Start())
    assert (table.game.phase, table.game.rules, table.points) == (Phase.CHOOSING, rules, {})


def test_a_dropped_player_is_marked_then_gone_and_comes_back_to_their_points():
    table = hunting()
    table.attempt(can="kedi", efe="kedi")
    table.run_out()
    table.drop("can")
    table.do("efe", Submit("kapı"))
    table.do("nil", Submit("kapı"))
    table.wait(29)
    assert (table.member("can").presence, table.game.phase) == (Presence.AWAY, Phase.HUNTING)
    table.wait(1)
    assert (table.member("can").presence, table.game.phase) == (Presence.GONE, Phase.LAST_CALL)
    table.reconnect("can")
    assert (table.member("can").presence, table.points["can"]) == (Presence.HERE, 1)


def test_a_gone_ebe_cancels_the_round_and_the_points_stay():
    table = hunting()
    table.attempt(can="kedi", efe="kedi")
    table.leave("ada")
    assert (table.game.round.ending, table.view("can").round.secret) == (Ending.EBE_GONE, None)
    assert (table.host, table.points) == ("can", {"can": 1, "efe": 1})
    table.join("ada")
    assert ebes_until_the_end(table) == ["can", "efe", "nil"]


def test_someone_gone_at_their_turn_gets_it_later():
    table = hunting()
    table.drop("can")
    table.attempt(efe="kalem")
    table.run_out()
    table.reconnect("can")
    assert ebes_until_the_end(table) == ["efe", "can", "nil"]


def test_too_few_players_wait_in_the_lobby_and_go_on_where_they_were():
    table = hunting(names=("ada", "can", "efe"))
    table.attempt(can="kalem")
    table.run_out()
    table.leave("efe")
    assert (table.game.phase, table.points) == (Phase.LOBBY, {"can": 5})
    table.join("nil")
    table.do("ada", Start())
    assert ebes_until_the_end(table) == ["can", "nil"]
    table.do("ada", Reset())
    assert (table.points, table.member("efe"), table.game.has_begun) == ({}, None, False)


def test_leaving_during_the_last_reveal_still_shows_the_ranking():
    table = HuntTable("ada", "can", "efe")
    table.do("ada", Configure(Rules(rounds=1)))
    table.do("ada", Start())
    table.do("ada", Choose("kalem"))
    table.attempt(can="kalem")
    table.leave("efe")
    assert table.game.phase is Phase.FINISHED


def test_a_lone_masum_gets_the_watchers_as_partners():
    table = hunting(names=("ada", "can", "efe"))
    table.join("late")
    table.leave("efe")
    table.run_out()
    assert (table.ebe, len(table.game.round.masums)) == ("ada", 2)


def test_a_removed_player_takes_their_word_along_and_stays_out():
    table = hunting()
    table.do("can", Submit("kedi"))
    table.remove("can", by="ada")
    assert table.game.round.submissions == ()
    with refused(RoomRefusal.REMOVED):
        table.join("can")


def test_the_final_ranking_stays_whoever_is_removed_or_leaves():
    table = HuntTable("ada", "can", "efe")
    table.do("ada", Configure(Rules(rounds=1)))
    table.do("ada", Start())
    table.do("ada", Choose("kalem"))
    table.attempt(can="kalem")
    table.run_out()
    ranking = table.view("ada").standings
    table.remove("can", by="ada")
    table.leave("efe")
    table.join("late")
    assert [(each.name, each.points) for each in ranking] == [("can", 5), ("ada", 0), ("efe", 0)]
    assert table.view("ada").standings == table.view("late").standings == ranking
