"""Nicknames: short, visible, and not a slur."""

from enum import StrEnum

from sonharf.words.screening import is_offensive, visible

MAX_LENGTH = 20


class NicknameFault(StrEnum):
    TOO_LONG = "too_long"
    OFFENSIVE = "offensive"


class NicknameError(ValueError):
    def __init__(self, fault: NicknameFault) -> None:
        super().__init__(f"nickname refused: {fault}")
        self.fault = fault


def clean_nickname(text: str) -> str:
    """The nickname to show, which is empty for an anonymous player."""
    nickname = visible(text)
    if len(nickname) > MAX_LENGTH:
        raise NicknameError(NicknameFault.TOO_LONG)
    if is_offensive(nickname):
        raise NicknameError(NicknameFault.OFFENSIVE)
    return nickname
