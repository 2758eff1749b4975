import pytest

from sonharf.games.hunt import seats
from sonharf.games.hunt.actions import Choose, Configure, Remove, Reset, Start, Submit
from sonharf.games.hunt.refusals import Reason
from sonharf.games.hunt.room import Ending, Phase, Presence, Rules
from sonharf.games.hunt.view import Role
from tests.games.hunt.refused import refused
from tests.games.hunt.table import Table, hunting


def ebes_until_the_end(table):
    """Let the game run by time-outs alone."""
    ebes = []
    while table.room.round:
        if table.room.phase is Phase.CHOOSING:
            ebes.append(table.ebe)
        table.run_out()
    assert table.room.phase is Phase.FINISHED
    return ebes


def test_a_game_needs_three_and_a_room_holds_ten():
    table = Table("ada", "can")
    with refused(Reason.TOO_FEW_PLAYERS):
        table.do("ada", Start())
    for number in range(8):
        table.join(f"guest {number}")
    with refused(Reason.ROOM_FULL):
        table.join("eleventh")
    table.do("ada", Start())
    table.leave("can")
    table.join("eleventh")
    assert len(table.room.players) == 10


@pytest.mark.parametrize("name", ["Çağrı", "ÇAĞRI", "cagri"])
def test_a_nickname_opens_no_seat_even_when_its_owner_is_gone(name):
    table = Table("ada", "Çağrı")
    table.drop("Çağrı")
    table.wait(20)
    with refused(Reason.NICKNAME_TAKEN):
        seats.join(table.room, "another key", name, table.now)


@pytest.mark.parametrize(
    "rules", [Rules(seconds=19), Rules(seconds=181), Rules(rounds=0), Rules(match_points=-1)]
)
def test_rules_out_of_range_are_refused(rules):
    with refused(Reason.BAD_RULES):
        Table("ada").do("ada", Configure(rules))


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
    table, rules = Table("ada", "can", "efe"), Rules(rounds=5, seconds=20, stall_points=3)
    table.do("ada", Configure(rules))
    table.do("ada", Start())
    assert ebes_until_the_end(table) == ["ada", "can", "efe", "ada", "can"]
    assert table.points == {"ada": 6, "can": 6, "efe": 3}
    assert len(table.view("efe").recaps) == 5
    table.do("ada", Start())
    assert (table.room.phase, table.room.rules, table.points) == (Phase.CHOOSING, rules, {})


def test_a_dropped_player_is_marked_then_gone_and_comes_back_to_their_points():
    table = hunting()
    table.attempt(can="kedi", efe="kedi")
    table.run_out()
    table.drop("can")
    table.do("efe", Submit("kapı"))
    table.do("nil", Submit("kapı"))
    table.wait(14)
    assert (table.player("can").presence, table.room.phase) == (Presence.AWAY, Phase.HUNTING)
    table.wait(1)
    assert (table.player("can").presence, table.room.phase) == (Presence.GONE, Phase.LAST_CALL)
    table.reconnect("can")
    assert (table.player("can").presence, table.points["can"]) == (Presence.HERE, 1)


def test_a_gone_ebe_cancels_the_round_and_the_points_stay():
    table = hunting()
    table.attempt(can="kedi", efe="kedi")
    table.leave("ada")
    assert (table.room.round.ending, table.view("can").round.secret) == (Ending.EBE_GONE, None)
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
    assert (table.room.phase, table.points) == (Phase.LOBBY, {"can": 5})
    table.join("nil")
    table.do("ada", Start())
    assert ebes_until_the_end(table) == ["can", "nil"]
    table.do("ada", Reset())
    assert (table.points, table.player("efe"), table.room.has_begun) == ({}, None, False)


def test_leaving_during_the_last_reveal_still_shows_the_ranking():
    table = Table("ada", "can", "efe")
    table.do("ada", Configure(Rules(rounds=1)))
    table.do("ada", Start())
    table.do("ada", Choose("kalem"))
    table.attempt(can="kalem")
    table.leave("efe")
    assert table.room.phase is Phase.FINISHED


def test_a_lone_masum_gets_the_watchers_as_partners():
    table = hunting(names=("ada", "can", "efe"))
    table.join("late")
    table.leave("efe")
    table.run_out()
    assert (table.ebe, len(table.room.round.masums)) == ("ada", 2)


def test_a_host_who_is_sending_the_link_keeps_the_role_for_two_minutes():
    table = Table("ada", "can")
    table.drop("ada")
    table.wait(119)
    assert table.host == "ada"
    table.wait(1)
    assert table.host == "can"


def test_a_host_who_leaves_or_drops_out_of_a_game_is_replaced_without_that_wait():
    lobby, game = Table("ada", "can"), hunting(names=("ada", "can", "efe"))
    lobby.leave("ada")
    game.drop("ada")
    game.wait(15)
    assert (lobby.host, game.host, game.room.phase) == ("can", "can", Phase.LOBBY)


def test_a_removed_player_takes_their_word_along_and_stays_out():
    table = hunting()
    table.do("can", Submit("kedi"))
    table.do("ada", Remove(table.player("can").seat))
    assert table.room.round.submissions == ()
    with refused(Reason.REMOVED):
        table.join("can")
