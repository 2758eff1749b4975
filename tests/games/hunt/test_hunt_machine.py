"""Joins, drops, actions and time in any order, against what must always hold."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, replace
from random import Random

from sonharf.games.hunt import actions, flow
from sonharf.games.hunt.refusals import RefusedError
from sonharf.games.hunt.room import Ending, Phase, Presence, Reading, Rules
from sonharf.games.hunt.view import view_for
from tests.games.hunt.table import LEXICON, WORDS, Table

NAMES = ("ada", "can", "efe", "nil", "ece", "alp")
SEEDS = range(25)


class Machine:
    """Weighted towards legal play, since uniform choices hardly ever finish a round."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.table = Table(*NAMES[:4])
        self.sent = []
        self.seen = set()

    def step(self):
        before = self.table.room
        steps = {self.play: 30, self.any_action: 6, self.replay: 2, self.wait: 8, self.come: 4}
        steps |= {self.drop: 1, self.leave: 0.5}
        with suppress(RefusedError):
            self.random.choices(list(steps), list(steps.values()))[0]()
        check_room(self.table)
        check_change(before, self.table.room)
        check_secrets(self.table.room)
        self.seen |= {self.table.room.phase, *(recap.ending for recap in self.table.room.recaps)}

    def come(self):
        self.table.join(self.random.choice(NAMES))

    def drop(self):
        self.table.drop(self.random.choice(NAMES))

    def leave(self):
        self.table.leave(self.random.choice(NAMES))

    def wait(self):
        room, now, seconds = self.table.room, self.table.now, self.random.choice([1, 5, 9, 20])
        in_steps = room
        for second in range(1, seconds + 1):
            in_steps = flow.advance(in_steps, now + second, LEXICON)
        assert in_steps == flow.advance(room, now + seconds, LEXICON) or room.phase is Phase.LOBBY
        self.table.wait(seconds)

    def play(self):
        name, round_ = self.random.choice(NAMES), self.table.room.round
        if round_ is None:
            return self.send(name, actions.Start())
        if not round_.secret:
            return self.send(name, actions.Choose(self.random.choice(["kale", "kalemlik"])))
        fresh = [w for w in WORDS[::-1] if w.startswith(round_.prefix) and w not in round_.revealed]
        word = self.random.choice(fresh[: self.random.choice([1, 1, 3, 9])] or WORDS)
        return self.send(name, (actions.Guess if name == self.table.ebe else actions.Submit)(word))

    def any_action(self):
        word, pick = self.random.choice(WORDS), self.random.choice
        worded = (actions.Choose, actions.Submit, actions.Guess, actions.Unguess)
        rules = Rules(rounds=pick([None, 2, 7]), seconds=pick([5, 20]))
        bare = [actions.Start(), actions.Reset(), actions.Proceed(), actions.Say("ipucu")]
        others = [actions.Configure(rules), actions.Remove(self.random.randrange(30))]
        self.send(pick(NAMES), pick([*(kind(word) for kind in worded), *bare, *others]))

    def replay(self):
        if self.sent:
            before = self.table.room
            self.table.send(*self.random.choice(self.sent[-10:]))
            assert self.table.room == before

    def send(self, name, action):
        move = self.table.move(action)
        self.table.send(name, move)
        self.sent.append((name, move))
        self.table.online = [each for each in self.table.online if self.table.player(each)]


def check_room(table):
    room = table.room
    assert len({player.person.name for player in room.players}) == len(room.players) <= 10
    assert (room.round is None) == (room.deadline is None)
    assert len(set(room.been_ebe)) == len(room.been_ebe)
    if any(player.presence is Presence.HERE for player in room.players):
        host = room.player_at(room.host)
        assert host.is_present or (room.phase is Phase.LOBBY and table.now - host.last_seen < 120)
    for player in room.present:
        assert table.now - player.last_seen < room.gone_seconds
    if room.round:
        assert len(room.present) >= 3
        assert room.deadline > table.now
        assert room.round.ending or room.player_at(room.round.ebe.seat).is_present
        assert {each.by.seat for each in room.round.submissions} <= set(room.round.masums)


def check_change(before, after):
    if len(after.recaps) < len(before.recaps):
        return  # a new game
    for player in after.players:
        earlier = before.player_at(player.seat)
        assert earlier is None or (earlier.key == player.key and earlier.points <= player.points)
    if after.rules.rounds is None and after.phase is Phase.FINISHED is not before.phase:
        turns = Counter(r.ebe.seat for r in after.recaps if r.ending is not Ending.TOO_FEW)
        assert all(turns[player.seat] for player in after.present)  # nobody was skipped


def check_secrets(room):
    """A view must be the same in a room where everything that it may not know is different."""
    round_, other = room.round, Reading("başka", "başka")
    if round_ is None or round_.disclosed_secret:
        return
    for player in room.players:
        twin = replace(
            round_,
            submissions=tuple(
                each if each.by == player.person else replace(each, reading=other)
                for each in round_.submissions
            ),
        )
        if player.person != round_.ebe:
            secret = round_.secret and round_.prefix + "x" * 12
            guesses = (other,) * bool(round_.guesses)
            twin = replace(twin, secret=secret, suggestions=("başka",), guesses=guesses)
        view = view_for(room, player.seat)
        assert view == view_for(replace(room, round=twin, seed="other"), player.seat)
    assert "key-" not in json.dumps(asdict(view))


def test_any_sequence_of_events_keeps_the_room_sound():
    seen = set()
    for seed in SEEDS:
        machine = Machine(seed)
        for _ in range(400):
            machine.step()
        seen |= machine.seen
    assert seen == {*Phase, *Ending}  # the walk really went everywhere
