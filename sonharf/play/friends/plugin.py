"""Son Harf's rules, in the shape that a room takes."""

from sonharf.games.chain.friends import actions, flow
from sonharf.games.chain.friends.state import MAX_PLAYERS, Contest, Options
from sonharf.play.friends import view


class FriendsGame:
    name = "friends"
    state_type = Contest
    max_players = MAX_PLAYERS
    is_supervised = False

    end = staticmethod(flow.end)
    on_presence = staticmethod(flow.on_presence)
    status = staticmethod(flow.status)
    view_for = staticmethod(view.view_for)

    def __init__(self, turn_seconds: float) -> None:
        self._options = Options(seconds=turn_seconds)

    def new(self, seed: str) -> Contest:
        return Contest(seed, self._options)

    def apply(
        self, state: Contest, seat: int, turn: int, action: actions.Action, now: float
    ) -> Contest:
        return actions.apply(state, seat, turn, action, now)

    def advance(self, state: Contest, now: float) -> Contest:
        return flow.advance(state, now)
