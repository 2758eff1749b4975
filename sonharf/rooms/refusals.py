"""Why a room said no. The wording is in the browser's texts/rooms.json."""

from enum import StrEnum, auto


class RoomRefusal(StrEnum):
    # Getting in
    BAD_CODE = auto()
    NO_SUCH_ROOM = auto()
    OTHER_GAME = auto()
    ROOM_FULL = auto()
    NICKNAME_MISSING = auto()
    NICKNAME_TOO_LONG = auto()
    NICKNAME_OFFENSIVE = auto()
    NICKNAME_TAKEN = auto()
    NO_SEAT = auto()
    REMOVED = auto()
    # The host's controls
    PAUSED = auto()
    NOT_CONNECTED = auto()
    IS_OWNER = auto()
    # Chat
    CHAT_OFF = auto()
    EMPTY = auto()
    TOO_FAST = auto()
    # The server's limits
    TOO_MANY_TRIES = auto()
    TOO_MANY_ROOMS = auto()
    UNAVAILABLE = auto()
