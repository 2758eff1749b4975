"""Any sequence of events in a room of Kelime Avı, against what must always hold."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from sonharf.errors import RefusedError
from sonharf.games.hunt import actions
from sonharf.games.hunt.state import Ending, Phase, Rules, TypedWord
from sonharf.games.hunt.view import view_for
from tests.games.hunt.table import WORDS, HuntTable
from tests.rooms.machine import NAMES, RoomMachine

pytestmark = pytest.mark.slow


class HuntMachine(RoomMachine):
    def play(self):
        name, round_ = self.random.choice(NAMES), self.table.game.round
        if round_ is None:
            return self.send(name, actions.Start())
        if not round_.secret:
            return self.send(name, actions.Choose(self.random.choice(["kale", "kale", "kalemlik"])))
        fresh = [w for w in WORDS[::-1] if w.startswith(round_.prefix) and w not in round_.revealed]
        word = self.random.choice(fresh[: self.random.choice([1, 1, 1, 3, 9])] or WORDS)
        if self.random.random() < 0.15:
            return self.end_the_try(self.random.choice([word, word, None]))
        return self.send(name, (actions.Guess if name == self.table.ebe else actions.Submit)(word))

    def end_the_try(self, word):
        """Everyone hands in this word, or nothing."""
        for name in NAMES if word else ():
            with suppress(RefusedError):
                self.send(name, actions.Submit(word))
        self.table.run_out()

    def any_action(self):
        word, pick = self.random.choice(WORDS), self.random.choice
        worded = (actions.Choose, actions.Submit, actions.Guess, actions.Unguess)
        rules = Rules(rounds=pick([None, 2, 7]), seconds=pick([5, 20]))
        others = [actions.Start(), actions.Reset(), actions.Proceed(), actions.Configure(rules)]
        self.send(pick(NAMES), pick([*(kind(word) for kind in worded), *others]))

    def check(self, before, game):
        check_game(game)
        if not self.is_ending:
            check_change(before, game)
        check_secrets(game)
        self.seen |= {game.phase, *(recap.ending for recap in game.recaps)}


def check_game(game):
    assert (game.round is None) == (game.deadline is None)
    assert len(set(game.been_ebe)) == len(game.been_ebe)
    if game.round:
        assert len(game.seating.present) >= 3
        assert game.round.ending or game.seating.at(game.round.ebe.seat).is_present
        assert {each.by.seat for each in game.round.submissions} <= set(game.round.masums)


def check_change(before, after):
    if len(after.recaps) < len(before.recaps) or (before.standings and not after.standings):
        return  # a new game
    assert all(after.points[seat] >= points for seat, points in before.points.items())
    if after.phase is Phase.FINISHED is before.phase:
        assert after.standings == before.standings
    if after.rules.rounds is None and after.phase is Phase.FINISHED is not before.phase:
        turns = Counter(r.ebe.seat for r in after.recaps if r.ending is not Ending.TOO_FEW)
        assert all(turns[player.seat] for player in after.seating.present)  # nobody was skipped


def check_secrets(game):
    """A view must be the same in a game where everything that it may not know is different."""
    round_, other = game.round, TypedWord("başka", "başka")
    if round_ is None or round_.disclosed_secret:
        return
    for seat in [None, *(player.seat for player in game.seating.players)]:  # None: a big screen
        twin = replace(
            round_,
            submissions=tuple(
                each if each.by.seat == seat else replace(each, reading=other)
                for each in round_.submissions
            ),
        )
        if seat != round_.ebe.seat:
            secret = round_.secret and round_.prefix + "x" * 12
            guesses = (other,) * bool(round_.guesses)
            twin = replace(twin, secret=secret, suggestions=("başka",), guesses=guesses)
        assert view_for(game, seat) == view_for(replace(game, round=twin, seed="other"), seat)


def test_any_sequence_of_events_keeps_the_room_sound():
    walks = (HuntMachine(HuntTable(*NAMES[:4]), seed).run(300) for seed in range(10))
    assert set().union(*walks) == {*Phase, *Ending}  # the walks really went everywhere
