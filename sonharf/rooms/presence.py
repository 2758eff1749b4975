"""Time in a room: who is still there, who is host, and when the game's clock runs.

There are no timers. Whoever reads a room calls `catch_up`, and `settle` after changing it. The
game's clock stops while the host has paused it, while a player who can still act is reconnecting,
and while no page reports in at all, as when the store is down.
"""

from dataclasses import replace

from sonharf.rooms.game import AnyGame
from sonharf.rooms.room import AnyRoom, Contacts, Member
from sonharf.seating import Presence, Status

HOST_GRACE_SECONDS = 120
# A deadline waits this long at most for an answer that is on its way or being recognised.
MAX_OVERTIME_SECONDS = 20
_AWAY_SECONDS = 6.0
_HEARTBEAT_SECONDS = 2.0


def away_seconds(room: AnyRoom) -> float:
    """The silence after which a player is shown as reconnecting: 6 s with the default settings."""
    return max(0.2 * room.gone_seconds, min(0.4 * room.gone_seconds, _AWAY_SECONDS))


def heartbeat_seconds(room: AnyRoom, *, is_awaited: bool = False) -> float:
    """How often a page reports in. Twice as often if a deadline waits for its report."""
    return min(_HEARTBEAT_SECONDS, away_seconds(room) / 3) / (2 if is_awaited else 1)


def excuse_silence(
    room: AnyRoom, contacts: Contacts, now: float, *, is_back: bool, failed_at: float
) -> AnyRoom:
    """Discount a period in which no page reported in: it costs no game time and drops nobody.

    This applies if the store failed in that period, or if one of the room's own pages `is_back`.
    A newcomer's visit does not count, since the players may really have left.
    """
    heard = [_heard_at(member, contacts) for member in room.members]
    latest = max([room.running_since, *heard, *(each.heard_at for each in contacts.values())])
    gap = now - latest
    if failed_at <= latest and not (is_back and gap > 2 * heartbeat_seconds(room)):
        return room
    members = tuple(
        replace(member, silent_from=at + gap) if member.player.is_present else member
        for member, at in zip(room.members, heard, strict=True)
    )
    clock = room.clock.stopped(latest).resumed(now)
    return replace(room, members=members, clock=clock, running_since=now)


def excuse_gap(room: AnyRoom, game: AnyGame, contacts: Contacts, seat: int, now: float) -> AnyRoom:
    """Refund the time that an awaited player lost to a reload or stall of a few seconds."""
    member = room.member_at(seat)
    if member is None or room.clock.stopped_at is not None:
        return room
    heartbeat = heartbeat_seconds(room, is_awaited=True)
    missed_at = max(_heard_at(member, contacts), room.running_since) + heartbeat
    if now - missed_at < 1.5 * heartbeat or seat not in game.status(room.state).awaited:
        return room
    return replace(room, clock=room.clock.stopped(missed_at).resumed(now), running_since=now)


def catch_up(room: AnyRoom, game: AnyGame, contacts: Contacts, now: float) -> AnyRoom:
    """Mark who has fallen silent or come back, and move the game on if its deadline has passed."""
    before = room
    for member in room.members:
        if (presence := _presence(room, member, contacts, now)) is not member.presence:
            room = room.with_member(replace(member, presence=presence))
    room = settle(before, room, game, contacts, now)
    if _is_overdue(room, game.status(room.state), contacts, now):
        advanced = replace(room, state=game.advance(room.state, room.clock.read(now)))
        room = settle(room, advanced, game, contacts, now)
    return room


def settle(
    before: AnyRoom, room: AnyRoom, game: AnyGame, contacts: Contacts, now: float
) -> AnyRoom:
    """After a change, free the seats that were left, choose the host, and update game and clock."""
    status = game.status(room.state)
    for member in room.members:
        if member.presence is Presence.LEFT and member.seat not in status.scored:
            room = room.without_member(member.seat)
    room = _with_host(room, game, status, contacts, now)
    if room is before:
        return _with_fair_clock(room, status, contacts, now)
    if (seating := room.seating) != before.seating:
        room = replace(room, state=game.on_presence(room.state, seating, room.clock.read(now)))
        status = game.status(room.state)
    if status.deadline != game.status(before.state).deadline:
        room = replace(room, running_since=now)
    if not status.is_running:
        room = unpause(room, now)
    return _with_fair_clock(room, status, contacts, now)


def unpause(room: AnyRoom, now: float) -> AnyRoom:
    """Phones lock during a break, so each silent player gets the full time to reconnect."""
    if not room.is_paused:
        return room
    for member in room.members:
        if member.presence is Presence.AWAY:
            room = room.with_member(replace(member, silent_from=now - away_seconds(room)))
    return replace(room, is_paused=False)


def _heard_at(member: Member, contacts: Contacts) -> float:
    contact = contacts.get(member.seat)
    return max(member.silent_from, contact.heard_at) if contact else member.silent_from


def _presence(room: AnyRoom, member: Member, contacts: Contacts, now: float) -> Presence:
    silence = now - _heard_at(member, contacts)
    if member.presence is Presence.LEFT:
        return Presence.LEFT
    if silence < away_seconds(room):
        return Presence.HERE
    is_excused = room.is_paused and member.player.is_present
    return Presence.AWAY if is_excused or silence < room.gone_seconds else Presence.GONE


def _with_host(
    room: AnyRoom, game: AnyGame, status: Status, contacts: Contacts, now: float
) -> AnyRoom:
    """The owner is the host whenever they are connected. Otherwise the next member stands in."""
    if (owner := room.owner) and owner.presence is Presence.HERE:
        return room if room.host == owner.seat else replace(room, host=owner.seat)
    # Before the first game, the host may well be in another app, sending the link.
    patience = room.gone_seconds if status.scored else max(room.gone_seconds, HOST_GRACE_SECONDS)
    host = room.member_at(room.host)
    is_expected = host and host.presence is not Presence.LEFT
    if game.is_supervised or (host and is_expected and now - _heard_at(host, contacts) < patience):
        return room
    stand_in = next((member for member in room.members if member.presence is Presence.HERE), None)
    return replace(room, host=stand_in.seat) if stand_in else room


def _with_fair_clock(room: AnyRoom, status: Status, contacts: Contacts, now: float) -> AnyRoom:
    """Stop or restart the clock. For a lost connection, it stops as of the last heartbeat."""
    stop_times = [
        _heard_at(member, contacts)
        for member in room.members
        if member.seat in status.awaited and member.presence is Presence.AWAY
    ]
    if room.is_paused:
        stop_times.append(now)
    is_stopped = room.clock.stopped_at is not None
    if stop_times and not is_stopped:
        return replace(room, clock=room.clock.stopped(max(min(stop_times), room.running_since)))
    if is_stopped and not stop_times:
        return replace(room, clock=room.clock.resumed(now), running_since=now)
    return room


def _is_overdue(room: AnyRoom, status: Status, contacts: Contacts, now: float) -> bool:
    """A deadline applies once each awaited page has reported that no earlier move is on its way."""
    if status.deadline is None or room.clock.stopped_at is not None:
        return False
    due = status.deadline + room.clock.lag
    has_reported = (
        seat in contacts and contacts[seat].complete_until >= due for seat in status.awaited
    )
    return now >= due + MAX_OVERTIME_SECONDS or (now >= due and all(has_reported))
