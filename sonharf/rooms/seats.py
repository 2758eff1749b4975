"""Taking a seat and giving it up. A seat belongs to a browser's key, never to a nickname."""

from dataclasses import replace

from sonharf.errors import RefusedError
from sonharf.rooms.game import AnyGame
from sonharf.rooms.refusals import RoomRefusal
from sonharf.rooms.room import AnyRoom, Member
from sonharf.seating import MoveRefusal, Presence
from sonharf.words.alphabet import normalise, plain
from sonharf.words.nicknames import NicknameError, clean_nickname

_REMOVALS_KEPT = 50
_SEATS_FOR_WATCHERS = 3


def seated(room: AnyRoom, key: str) -> Member:
    if key in room.removed_keys:
        raise RefusedError(RoomRefusal.REMOVED)
    member = room.member_with(key)
    if member is None or member.presence is Presence.LEFT:
        raise RefusedError(RoomRefusal.NO_SEAT)
    return member


def join(room: AnyRoom, game: AnyGame, key: str, nickname: str, now: float) -> AnyRoom:
    """Seat a newcomer, or give someone who was here before their own seat under this nickname."""
    name = _name_from(nickname)
    if key in room.removed_keys:
        raise RefusedError(RoomRefusal.REMOVED)
    room = _with_name_free(replace(room, active_at=now), game, name, key)
    if member := room.member_with(key):
        return room.with_member(replace(member, name=name, presence=Presence.HERE, silent_from=now))
    is_watching = game.is_supervised and key == room.owner_key
    if not is_watching and _is_full(room, game):
        room = room.without_member(_abandoned_seat(room))
    seat = room.seats_given + 1
    newcomer = Member(seat, name, key, silent_from=now, is_watching=is_watching)
    return replace(room, members=(*room.members, newcomer), seats_given=seat)


def leave(room: AnyRoom, member: Member) -> AnyRoom:
    return room.with_member(replace(member, presence=Presence.LEFT))


def set_watching(room: AnyRoom, game: AnyGame, member: Member, *, is_watching: bool) -> AnyRoom:
    if member.is_watching and not is_watching:
        if game.is_supervised and member.seat == room.host:
            raise RefusedError(MoveRefusal.OUT_OF_ROLE)
        if len(room.seating.players) >= game.max_players:
            room = room.without_member(_abandoned_seat(room))
    return room.with_member(replace(member, is_watching=is_watching))


def remove(room: AnyRoom, seat: int) -> AnyRoom:
    """Take someone's seat away, and keep their browser from joining again."""
    if seat == room.host:
        raise RefusedError(MoveRefusal.OUT_OF_ROLE)
    if (member := room.member_at(seat)) is None:
        return room
    if member.key == room.owner_key:
        raise RefusedError(RoomRefusal.IS_OWNER)
    removed_keys = (*room.removed_keys, member.key)[-_REMOVALS_KEPT:]
    return replace(room.without_member(seat), removed_keys=removed_keys)


def is_deserted(room: AnyRoom) -> bool:
    return all(member.presence is Presence.LEFT for member in room.members)


def _name_from(nickname: str) -> str:
    try:
        name = clean_nickname(nickname)
    except NicknameError as error:
        raise RefusedError(RoomRefusal(f"nickname_{error.fault}")) from None
    if not name:
        raise RefusedError(RoomRefusal.NICKNAME_MISSING)
    return name


def _with_name_free(room: AnyRoom, game: AnyGame, name: str, key: str) -> AnyRoom:
    """Take the name from a member who is gone. The owner, or one with a score, is renamed."""
    for holder in room.members:
        if holder.key == key or not _same_name(name, holder.name):
            continue
        if holder.player.is_present:
            raise RefusedError(RoomRefusal.NICKNAME_TAKEN)
        if holder == room.owner or holder.seat in game.status(room.state).scored:
            room = room.with_member(replace(holder, name=f"{name} ({holder.seat})"))
        else:
            room = room.without_member(holder.seat)
    return room


def _is_full(room: AnyRoom, game: AnyGame) -> bool:
    has_too_many_members = len(room.members) >= game.max_players + _SEATS_FOR_WATCHERS
    return has_too_many_members or len(room.seating.players) >= game.max_players


def _abandoned_seat(room: AnyRoom) -> int:
    """The seat that a full room frees: that of a player who left, or else of one who is gone."""
    absent = [
        member
        for member in room.members
        if not (member.player.is_present or member.is_watching or member == room.owner)
    ]
    if not absent:
        raise RefusedError(RoomRefusal.ROOM_FULL)
    return min(absent, key=lambda each: each.presence is Presence.GONE).seat


def _same_name(one: str, other: str) -> bool:
    """Whether two nicknames would be mistaken for each other. Emoji alone are compared as is."""
    return _likeness(one) == _likeness(other)


def _likeness(name: str) -> tuple[str, str]:
    return plain(normalise(name)) or name, "".join(filter(str.isdigit, name))
