"""Who is still there, going by their heartbeats, and who is host."""

from dataclasses import replace

from sonharf.games.hunt.room import Phase, Player, Presence, Room

HOST_GRACE_SECONDS = 120


def heartbeat_seconds(room: Room) -> float:
    """How often a page should call: three beats are missed before anyone is marked."""
    return min(2.0, _away_seconds(room) / 3)


def next_lapse(room: Room, player: Player) -> float:
    """When a present player's silence next counts against them."""
    is_here = player.presence is Presence.HERE
    return player.last_seen + (_away_seconds(room) if is_here else room.gone_seconds)


def with_lapses(room: Room, now: float) -> Room:
    for player in room.present:
        if next_lapse(room, player) <= now:
            lapsed = Presence.AWAY if player.presence is Presence.HERE else Presence.GONE
            room = room.with_player(replace(player, presence=lapsed))
    return room


def with_live_host(room: Room, now: float) -> Room:
    """Hand the role on if the host is gone. Sending the link means leaving the page a while."""
    host = room.player_at(room.host)
    if host and host.is_present:
        return room
    may_be_inviting = room.phase is Phase.LOBBY and host and host.presence is Presence.GONE
    if host and may_be_inviting and now < host.last_seen + HOST_GRACE_SECONDS:
        return room
    heir = next((player for player in room.players if player.presence is Presence.HERE), None)
    return replace(room, host=heir.seat) if heir else room


def _away_seconds(room: Room) -> float:
    return room.gone_seconds * 0.4
