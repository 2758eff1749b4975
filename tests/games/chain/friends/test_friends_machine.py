"""Any sequence of events in a Son Harf room, against what must always hold."""

from collections import Counter

import pytest

from sonharf.games.chain.events import Confirmed, GaveUp, Paused, Typed, Unclear
from sonharf.games.chain.friends.actions import Configure, Reset, Start
from sonharf.games.chain.friends.state import Options, Phase
from sonharf.games.chain.game import Source
from sonharf.games.chain.rules import Ending, RuleSet
from sonharf.seating import Presence
from sonharf.words.lists import Category
from tests.games.chain.friends.table import FriendsTable
from tests.rooms.machine import NAMES, RoomMachine

pytestmark = pytest.mark.slow

_WORDS = "elma armut tere erik kiraz zeytin nar roka ayva ananas susam muz kavun nane enginar"
WORDS = _WORDS.split()


class FriendsMachine(RoomMachine):
    def __init__(self, seed):
        table = FriendsTable(*NAMES[:3])
        table.use_list(WORDS)
        super().__init__(table, seed)
        self.configure()

    def configure(self):
        pick = self.random.choice
        category, rules = pick([Category.OWN, Category.COUNTRIES]), pick(list(RuleSet))
        options = Options(category=category, rules=rules, lives=pick([1, 3]))
        self.send(self.table.host, Configure(options))

    def play(self):
        table, pick = self.table, self.random.choice
        if table.game.phase is Phase.LOBBY:
            self.configure()
        if not table.game.running_chain:
            return self.send(table.host, pick([Start(), Start(), Reset()]))
        chain = table.game.chain
        if not table.on_turn:
            return table.wait(1)
        word = pick([*[pick(chain.legal_words)] * 5, chain.word, pick(WORDS), "xyz"])
        return self.send(table.on_turn, table.attempt(Typed(word, table.now)))

    def any_action(self):
        table, pick = self.table, self.random.choice
        legal = table.game.chain.legal_words if table.on_turn else WORDS
        unclear = Unclear(table.now, table.now, legal[0], is_worth_asking=True)
        event = pick(
            [GaveUp(), Paused(table.now), unclear, Confirmed(legal[0], pick([True, False]))]
        )
        name = pick([table.on_turn or NAMES[0], pick(NAMES)])
        self.send(name, pick([table.attempt(event)] * 4 + [Start(), Reset()]))

    def check(self, before, game):
        assert (game.deadline is None) == (game.running_chain is None)
        if game.chain:
            check_chain(game.chain)
            check_lives(game)
        if before.chain and game.chain and before.games == game.games:
            assert all(
                game.chain.lives[seat] <= lives for seat, lives in before.chain.lives.items()
            )
            assert game.chain.moves[: len(before.chain.moves)] == before.chain.moves
            assert game.standings == before.standings or not before.standings
        assert all(game.wins[seat] >= wins for seat, wins in before.wins.items())
        self.seen |= {
            game.phase,
            *(loss.ending for loss in (game.chain.losses if game.chain else ())),
        }


def check_chain(chain):
    words = [move.word for move in chain.moves]
    assert len(set(words)) == len(words)
    for earlier, move in zip(words, chain.moves[1:], strict=False):
        assert move.source is Source.COMPUTER or move.word[0] in earlier


def check_lives(game):
    standing = {seat for seat, lives in game.chain.lives.items() if lives}
    assert sorted(game.chain.seats) == sorted(standing)
    assert sorted((*standing, *game.chain.out)) == sorted(game.names)
    lost = Counter(loss.seat for loss in game.chain.losses)
    assert all(game.chain.lives[seat] == game.options.lives - lost[seat] for seat in standing)
    if game.phase is Phase.FINISHED:
        assert sorted(each.seat for each in game.standings) == sorted(game.names)
        assert game.standings[0].seat in standing
    else:
        assert len(standing) >= 2
    if game.on_turn:
        assert game.chain.legal_words
        presences = [game.seating.at(seat).presence for seat in game.chain.seats]
        may_wait = presences[0] is Presence.AWAY and presences.count(Presence.HERE) < 2
        assert presences[0] is Presence.HERE or may_wait


def test_any_sequence_of_events_keeps_the_room_sound():
    seen = set().union(*(FriendsMachine(seed).run(300) for seed in range(10)))
    assert seen == {*Phase, *Ending} - {Ending.COMPUTER_FORGOT, Ending.NO_WORD_LEFT}
