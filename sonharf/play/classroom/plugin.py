"""A class's rules, in the shape that a room takes."""

from sonharf.games.chain.classroom import actions, rounds, view
from sonharf.games.chain.classroom.state import MAX_PUPILS, Lesson


class ClassGame:
    name = "classroom"
    state_type = Lesson
    max_players = MAX_PUPILS
    is_supervised = True

    apply = staticmethod(actions.apply)
    advance = staticmethod(rounds.advance)
    end = staticmethod(rounds.end)
    on_presence = staticmethod(rounds.on_presence)
    status = staticmethod(rounds.status)
    view_for = staticmethod(view.view_for)

    def new(self, seed: str) -> Lesson:
        return Lesson(seed)
