"""A room's chat."""

import unicodedata
from dataclasses import replace

from sonharf.errors import RefusedError
from sonharf.rooms.refusals import RoomRefusal
from sonharf.rooms.room import AnyRoom, ChatLine, Member

LINES_A_SECOND = 2
LINES_KEPT = 40
_EMOJI_JOINER = "\u200d"


def say(room: AnyRoom, member: Member, text: str, now: float) -> AnyRoom:
    text = " ".join("".join(filter(_is_harmless, text)).split())
    if not text.strip(_EMOJI_JOINER + " "):
        raise RefusedError(RoomRefusal.EMPTY)
    lately = [line for line in room.chat if line.by.seat == member.seat and now - line.at < 1]
    if len(lately) >= LINES_A_SECOND:
        raise RefusedError(RoomRefusal.TOO_FAST)
    number = room.chat[-1].number + 1 if room.chat else 1
    chat = (*room.chat, ChatLine(number, member.player.person, text, now))
    return replace(room, chat=chat[-LINES_KEPT:])


def _is_harmless(char: str) -> bool:
    """Whether it is neither a control that turns the text around nor half of a character."""
    is_control = unicodedata.category(char) in {"Cc", "Cf", "Cs"}
    return not is_control or char.isspace() or char == _EMOJI_JOINER
