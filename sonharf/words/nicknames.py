"""Nicknames: short, visible, and not a slur."""

import re
import unicodedata
from enum import StrEnum
from functools import cache

from sonharf.resources import data_lines
from sonharf.words.alphabet import Language, normalise, plain
from sonharf.words.lists import word_list

MAX_LENGTH = 20

_LOOK_ALIKES = str.maketrans("013457@$", "oieastas")
_STACKED_MARKS = re.compile(r"([\u0300-\u036f]{2})[\u0300-\u036f]+")
_WORD_START = re.compile(r"(?<=[a-zçğıöşü])(?=[A-ZÇĞİÖŞÜ])")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


class NicknameFault(StrEnum):
    TOO_LONG = "too_long"
    OFFENSIVE = "offensive"


class NicknameError(ValueError):
    def __init__(self, fault: NicknameFault) -> None:
        super().__init__(f"nickname refused: {fault}")
        self.fault = fault


def clean_nickname(text: str) -> str:
    """The nickname to show, which is empty for an anonymous player.

    Invisible characters go, among them the marks that turn the text around them.
    """
    visible = "".join(
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace() or (unicodedata.category(char) not in {"Cc", "Cf", "Cs", "Co"})
        if char not in _BLANK_LETTERS
    )
    nickname = " ".join(_STACKED_MARKS.sub(r"\1", visible).split())
    if len(nickname) > MAX_LENGTH:
        raise NicknameError(NicknameFault.TOO_LONG)
    if _is_offensive(nickname):
        raise NicknameError(NicknameFault.OFFENSIVE)
    return nickname


def _is_offensive(nickname: str) -> bool:
    """Whole words with their own letters, so that Işık and Nazif pass; a few roots anywhere."""
    words, roots = _slurs()
    # English casing would read sık as sik, so it is tried on plain letters alone.
    languages = tuple(Language) if nickname.isascii() else (Language.TURKISH,)
    for spelling in (nickname, nickname.translate(_LOOK_ALIKES)):
        for language in languages:
            letters = normalise(re.sub(r"\d", " ", spelling), language)
            parts = {
                *letters.split(),
                letters.replace(" ", ""),
                *normalise(_WORD_START.sub(" ", spelling), language).split(),
            }
            for part in parts:
                is_slur = part in words or any(root in plain(part) for root in roots)
                if is_slur and not any(part in word_list(known).words for known in Language):
                    return True
    return False


@cache
def _slurs() -> tuple[frozenset[str], tuple[str, ...]]:
    lines = data_lines("slurs.txt")
    roots = tuple(line.strip("*") for line in lines if line.startswith("*"))
    return frozenset(lines), roots
