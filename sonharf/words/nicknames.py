"""Nicknames: short, visible, and not a slur."""

import re
import unicodedata
from enum import StrEnum
from functools import cache

from sonharf.resources import data_lines
from sonharf.words.alphabet import Language, normalise, plain
from sonharf.words.dictionary import accepted_words, blocked_words
from sonharf.words.lists import word_list

MAX_LENGTH = 20

_LOOK_ALIKES = str.maketrans("013457@$", "oieastas")
_STACKED_MARKS = re.compile(r"([\u0300-\u036f]{2})[\u0300-\u036f]+")
_SEPARATORS = re.compile(r"(?:[^\w'’\u0300-\u036f]|[\d_])+")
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
    if is_offensive(nickname):
        raise NicknameError(NicknameFault.OFFENSIVE)
    return nickname


def is_offensive(nickname: str) -> bool:
    """Whole words with their own letters, so that Işık and Nazif pass; a few roots anywhere."""
    for spelling in (nickname, nickname.translate(_LOOK_ALIKES)):
        words = _SEPARATORS.split(spelling)
        parts = {*words, "".join(words), *_WORD_START.sub(" ", " ".join(words)).split()}
        if any(map(_is_slur, parts)):
            return True
    return False


def _is_slur(part: str) -> bool:
    words, roots = _slurs()
    turkish = normalise(part)
    if turkish in accepted_words() and turkish not in blocked_words() and turkish not in words:
        return False  # SIKICI is sıkıcı, whatever English casing would make of it
    readings = {turkish, normalise(part, Language.ENGLISH)} if part.isascii() else {turkish}
    return any(
        reading in words or any(root in plain(reading) for root in roots)
        for reading in readings
        if not any(reading in word_list(language).words for language in Language)
    )


@cache
def _slurs() -> tuple[frozenset[str], tuple[str, ...]]:
    lines = data_lines("slurs.txt")
    roots = tuple(line.strip("*") for line in lines if line.startswith("*"))
    return frozenset(lines), roots
