"""Any sequence of events in a class, against what must always hold."""

from dataclasses import replace

from sonharf.games.chain.classroom import actions
from sonharf.games.chain.classroom.state import Origin, Phase
from sonharf.games.chain.classroom.view import view_for
from tests.games.chain.classroom.table import ANIMALS, ClassTable
from tests.rooms.machine import NAMES, RoomMachine


class ClassMachine(RoomMachine):
    def play(self):
        game, pick = self.table.game, self.random.choice
        if game.phase is not Phase.ANSWERING:
            return self.send(
                self.table.host, pick([actions.Start(), actions.Practise(), actions.Proceed()])
            )
        legal = game.position(len(game.rounds) - 1).legal_words
        words = [*legal * 3, pick(ANIMALS), pick(legal) + pick(["s", "ly"])]
        return self.send(pick(NAMES), actions.Answer(pick(words)))

    def any_action(self):
        game, pick = self.table.game, self.random.choice
        tried = [each.word for round_ in game.rounds for each in round_.tries] or ["toad"]
        teams = pick([(), ("A", "B"), ("A", "B", "C")])
        options = replace(game.options, rounds=pick([2, 20]), teams=teams)
        choices = [actions.Accept(pick(tried)), actions.Practise(), actions.Pass()] * 2
        choices += [actions.Reset(), actions.Configure(options), actions.JoinTeam(pick([0, 2]))]
        self.send(pick([*NAMES, *[self.table.host] * 9]), pick(choices))

    def check(self, before, game):
        check_game(game)
        check_secrets(game)
        if (game.rounds and game.rounds[:1] == before.rounds[:1]) or game.turn == before.turn:
            assert all(game.points_of(seat) >= before.points_of(seat) for seat in before.names)
        self.seen |= {game.phase, *(each.prompt.origin for each in game.rounds)}
        self.seen |= {name for name in ("accepted", "original") if getattr(game, name)}


def check_game(game):
    assert (game.deadline is None) == (game.phase in {Phase.LOBBY, Phase.FINISHED})
    assert len(game.rounds) <= game.length
    assert game.seating.at(game.seating.host) is None
    assert not game.options.teams or all(each.seat in game.teams for each in game.seating.players)
    chain = [each.prompt.word for each in game.rounds if each.prompt.word]
    assert len(set(chain)) == len(chain)
    for index, round_ in enumerate(game.rounds):
        position = game.position(index)
        assert position.has_legal_word
        assert not any(map(position.fault_in, round_.answers.values()))
        assert set(round_.answers) <= set(round_.seats)
        assert round_.points == (game.points_in(round_) if index < len(game.revealed) else {})
        if round_.prompt.origin is Origin.ANSWER and not game.accepted:
            assert round_.prompt.word in game.rounds[index - 1].answers.values()
    view_for(game, game.seating.host)  # the report can be made of any game


def check_secrets(game):
    """A view must be the same in a game where everyone else has answered and tried other words."""
    if game.phase is not Phase.ANSWERING:
        return
    round_ = game.rounds[-1]
    for seat in [None, game.seating.host, *round_.seats]:
        answers = {by: word if by == seat else "other" for by, word in round_.answers.items()}
        tries = tuple(each for each in round_.tries if each.seat == seat)
        twin = replace(round_, answers=answers, tries=tries)
        other = replace(game, seed="other", rounds=(*game.rounds[:-1], twin))
        assert view_for(game, seat) == view_for(other, seat)


def test_any_sequence_of_events_keeps_the_class_sound():
    tables = (ClassTable(*NAMES[:4], words=ANIMALS[seed % 2 * 12 :], rounds=5) for seed in range(8))
    walks = (ClassMachine(table, seed).run(300) for seed, table in enumerate(tables))
    assert set().union(*walks) == {*Phase, *Origin, "accepted", "original"}
