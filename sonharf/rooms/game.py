"""What a game offers so that it can be played in a room."""

from typing import Any, Protocol, TypeVar

from sonharf.seating import Seating, Status

StateT = TypeVar("StateT")
ActionT_contra = TypeVar("ActionT_contra", contravariant=True)


class RoomGame(Protocol[StateT, ActionT_contra]):
    """Pure rules over a frozen state that pydantic can write as JSON.

    Every `now` is on the room's clock, which stands still while the game waits for a connection.
    """

    name: str
    state_type: type[StateT]
    max_players: int
    # As in a class: the host only watches and has no stand-in, and the chat starts off.
    is_supervised: bool

    def new(self, seed: str) -> StateT:
        """A lobby with nobody in it. All chance must follow from `seed`, which is secret."""

    def apply(
        self, state: StateT, seat: int, turn: int, action: ActionT_contra, now: float
    ) -> StateT:
        """Play an action that was meant for `turn`, or raise `RefusedError`."""

    def advance(self, state: StateT, now: float) -> StateT:
        """The deadline has passed."""

    def end(self, state: StateT) -> StateT:
        """The host has ended the running game. It is ranked as it stands."""

    def on_presence(self, state: StateT, seating: Seating, now: float) -> StateT:
        """Someone came, went, dropped out, changed their name or became the host."""

    def status(self, state: StateT) -> Status: ...

    def view_for(self, state: StateT, seat: int | None) -> object:
        """What this player may know. With no seat, what everybody may know."""


AnyGame = RoomGame[Any, Any]
