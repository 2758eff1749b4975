"""Which room is closed to make way for a new one, when the server holds as many as it may."""

from collections.abc import Iterable

from sonharf.rooms.presence import away_seconds
from sonharf.rooms.room import AnyRoom, Contacts

# How long a room that nobody has joined is safe, even though its creator keeps the page open.
UNJOINED_SECONDS = 5 * 60


def room_to_close(rooms: Iterable[tuple[AnyRoom, Contacts]], now: float) -> AnyRoom | None:
    """An unused room, if there is one. Those that nobody joined go first, the oldest first."""
    unused = [room for room, contacts in rooms if _is_unused(room, contacts, now)]
    return min(unused, key=lambda room: (_was_joined(room), room.active_at), default=None)


def _is_unused(room: AnyRoom, contacts: Contacts, now: float) -> bool:
    silence = now - max([room.active_at, *(contact.heard_at for contact in contacts.values())])
    if _was_joined(room):
        return silence >= room.gone_seconds
    return silence >= away_seconds(room) or now - room.active_at >= UNJOINED_SECONDS


def _was_joined(room: AnyRoom) -> bool:
    return room.seats_given > 1
