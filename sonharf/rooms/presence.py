"""Time in a room: who is still there, who is host, and when the game's clock runs.

Nothing ticks. Whoever reads a room calls `catch_up`, and `settle` after changing it. A lost
connection costs no time: the clock stands while an awaited player is away, and while the whole room
is silent, as it is when the store is down.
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
    """A fifth of the silence after which a player is gone, but more where that is set short."""
    return max(0.2 * room.gone_seconds, min(0.4 * room.gone_seconds, _AWAY_SECONDS))


def heartbeat_seconds(room: AnyRoom, *, is_awaited: bool = False) -> float:
    """How often a page reports in. An awaited one does so more often: deadlines wait for it."""
    return min(_HEARTBEAT_SECONDS, away_seconds(room) / 3) / (2 if is_awaited else 1)


def excuse_silence(
    room: AnyRoom, contacts: Contacts, now: float, *, is_back: bool, failed_at: float
) -> AnyRoom:
    """Take out a stretch in which no page was heard, if the store failed in it or a page `is_back`.

    A stranger who finds a room silent excuses nothing: its players may well have gone home.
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
    """Give back what an awaited player lost to a reload or a stall too short to make them away."""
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
    """Draw the consequences of a change: for the seats, the host, the game and the clock."""
    status = game.status(room.state)
    for member in room.members:
        if member.presence is Presence.LEFT and member.seat not in status.scored:
            room = room.without_member(member.seat)
    room = _with_live_host(room, status, contacts, now)
    if room is before:
        return _with_fair_clock(room, status, contacts, now)
    if (seating := room.seating) != before.seating:
        room = replace(room, state=game.on_presence(room.state, seating, room.clock.read(now)))
        status = game.status(room.state)
    if status.deadline != game.status(before.state).deadline:
        room = replace(room, running_since=now)
    return _with_fair_clock(room, status, contacts, now)


def _heard_at(member: Member, contacts: Contacts) -> float:
    contact = contacts.get(member.seat)
    return max(member.silent_from, contact.heard_at) if contact else member.silent_from


def _presence(room: AnyRoom, member: Member, contacts: Contacts, now: float) -> Presence:
    silence = now - _heard_at(member, contacts)
    if member.presence is Presence.LEFT:
        return Presence.LEFT
    if silence < away_seconds(room):
        return Presence.HERE
    return Presence.AWAY if silence < room.gone_seconds else Presence.GONE


def _with_live_host(room: AnyRoom, status: Status, contacts: Contacts, now: float) -> AnyRoom:
    """Hand the role on if the host is gone. Sending the link means leaving the page for a while."""
    host = room.member_at(room.host)
    if host and host.player.is_present:
        return room
    may_be_inviting = host and host.presence is Presence.GONE and not status.scored
    if host and may_be_inviting and now < _heard_at(host, contacts) + HOST_GRACE_SECONDS:
        return room
    heir = next((member for member in room.members if member.presence is Presence.HERE), None)
    return replace(room, host=heir.seat) if heir else room


def _with_fair_clock(room: AnyRoom, status: Status, contacts: Contacts, now: float) -> AnyRoom:
    """Stop the clock from the moment at which an awaited player was last heard, or start it."""
    silent_since = [
        _heard_at(member, contacts)
        for member in room.members
        if member.seat in status.awaited and member.presence is Presence.AWAY
    ]
    is_stopped = room.clock.stopped_at is not None
    if silent_since and not is_stopped:
        return replace(room, clock=room.clock.stopped(max(min(silent_since), room.running_since)))
    if is_stopped and not silent_since:
        return replace(room, clock=room.clock.resumed(now), running_since=now)
    return room


def _is_overdue(room: AnyRoom, status: Status, contacts: Contacts, now: float) -> bool:
    """A deadline falls once every awaited page has reported that it has nothing more to send."""
    if status.deadline is None or room.clock.stopped_at is not None:
        return False
    due = status.deadline + room.clock.lag
    has_reported = (
        seat in contacts and contacts[seat].complete_until >= due for seat in status.awaited
    )
    return now >= due + MAX_OVERTIME_SECONDS or (now >= due and all(has_reported))
