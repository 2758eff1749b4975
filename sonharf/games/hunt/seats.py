"""Taking a seat, keeping it and giving it up. Only a key ever opens a seat, never a name."""

from dataclasses import replace

from sonharf.games.hunt.flow import settle
from sonharf.games.hunt.presence import heartbeat_seconds
from sonharf.games.hunt.refusals import Reason, RefusedError
from sonharf.games.hunt.room import MAX_PLAYERS, Person, Player, Presence, Room
from sonharf.words.alphabet import normalise, plain

_REMOVALS_KEPT = 50


def seated(room: Room, key: str) -> Player:
    if key in room.removed_keys:
        raise RefusedError(Reason.REMOVED)
    player = room.player_with(key)
    if player is None or player.presence is Presence.LEFT:
        raise RefusedError(Reason.NO_SEAT)
    return player


def join(room: Room, key: str, name: str, now: float) -> Room:
    """Seat a newcomer, or give someone who was here before their own seat and points back."""
    if key in room.removed_keys:
        raise RefusedError(Reason.REMOVED)
    room = replace(room, active_at=now)
    if player := room.player_with(key):
        return _seen(room, player, now)
    if len(room.players) == MAX_PLAYERS:
        room = room.without_player(_abandoned_seat(room))
    if any(_same_name(name, player.person.name) for player in room.players):
        raise RefusedError(Reason.NICKNAME_TAKEN)
    seat = room.seats_given + 1
    newcomer = Player(Person(seat, name), key, last_seen=now)
    return settle(replace(room, players=(*room.players, newcomer), seats_given=seat), now)


def heartbeat(room: Room, key: str, now: float) -> Room:
    player = seated(room, key)
    is_fresh = now - player.last_seen < heartbeat_seconds(room) / 2
    # Most reads then need no write.
    return room if is_fresh and player.presence is Presence.HERE else _seen(room, player, now)


def leave(room: Room, key: str, now: float) -> Room:
    """In a game the seat stays on the scoreboard, and joining again takes it back."""
    player = seated(room, key)
    if room.has_begun:
        return settle(room.with_player(replace(player, presence=Presence.LEFT)), now)
    return settle(room.without_player(player.seat), now)


def remove(room: Room, player: Player) -> Room:
    if round_ := room.round:
        kept = tuple(each for each in round_.submissions if each.by != player.person)
        room = replace(room, round=replace(round_, submissions=kept))
    removed_keys = (*room.removed_keys, player.key)[-_REMOVALS_KEPT:]
    return replace(room.without_player(player.seat), removed_keys=removed_keys)


def is_deserted(room: Room) -> bool:
    return all(player.presence is Presence.LEFT for player in room.players)


def _seen(room: Room, player: Player, now: float) -> Room:
    return settle(room.with_player(replace(player, last_seen=now, presence=Presence.HERE)), now)


def _abandoned_seat(room: Room) -> int:
    for player in room.players:
        if player.presence is Presence.LEFT:
            return player.seat
    raise RefusedError(Reason.ROOM_FULL)


def _same_name(one: str, other: str) -> bool:
    """Whether two nicknames would be mistaken for each other. Emoji alone are compared as is."""
    return (plain(normalise(one)) or one) == (plain(normalise(other)) or other)
