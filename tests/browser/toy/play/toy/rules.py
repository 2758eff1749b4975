from dataclasses import dataclass, field, replace
from typing import Literal

from sonharf.seating import Seating, Status


@dataclass(frozen=True)
class Ring:
    type: Literal["ring"]


@dataclass(frozen=True)
class Bell:
    seating: Seating = field(default_factory=Seating)
    rung_by: tuple[str, ...] = ()


class ToyGame:
    name = "toy"
    state_type = Bell
    max_players = 4
    is_supervised = False

    def new(self, seed):
        return Bell()

    def apply(self, state, seat, turn, action, now):
        return replace(state, rung_by=(*state.rung_by, state.seating.at(seat).name))

    def advance(self, state, now):
        return state

    def end(self, state):
        return state

    def on_presence(self, state, seating, now):
        return replace(state, seating=seating)

    def status(self, state):
        return Status()

    def view_for(self, state, seat):
        return state.rung_by
