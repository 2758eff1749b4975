"""A room's chat."""

from dataclasses import replace

from sonharf.errors import RefusedError
from sonharf.rooms.refusals import RoomRefusal
from sonharf.rooms.room import AnyRoom, ChatLine, Member
from sonharf.words.screening import screened, visible

LINES_A_SECOND = 2
LINES_KEPT = 40
_EMOJI_JOINER = "\u200d"


def say(room: AnyRoom, member: Member, text: str, now: float) -> AnyRoom:
    """Add a line, with its slurs masked."""
    if not room.is_chat_on:
        raise RefusedError(RoomRefusal.CHAT_OFF)
    text = visible(text, keeping=_EMOJI_JOINER)
    if not text.strip(_EMOJI_JOINER + " "):
        raise RefusedError(RoomRefusal.EMPTY)
    lately = [line for line in room.chat if line.by.seat == member.seat and now - line.at < 1]
    if len(lately) >= LINES_A_SECOND:
        raise RefusedError(RoomRefusal.TOO_FAST)
    line = ChatLine(room.lines_said + 1, member.player.person, screened(text), now)
    return replace(room, chat=(*room.chat, line)[-LINES_KEPT:], lines_said=line.number)
