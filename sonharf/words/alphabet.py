"""Casing and spelling. `str.lower` and `str.upper` get Turkish İ/i and I/ı wrong."""

import re
import unicodedata
from enum import StrEnum
from functools import cache


class Language(StrEnum):
    TURKISH = "tr"
    ENGLISH = "en"


ALPHABETS = {
    Language.TURKISH: "abcçdefgğhıijklmnoöprsştuüvyz",
    Language.ENGLISH: "abcdefghijklmnopqrstuvwxyz",
}

_PLAIN = str.maketrans("çğıöşü", "cgiosu")
_APOSTROPHES = "'’‘`´ʼ"
_DOTTED_I = re.compile("i\u0307+")


def normalise(text: str, language: Language = Language.TURKISH) -> str:
    """The one spelling that words are compared in.

    Lower case and composed, with single spaces for punctuation, and with no
    accent that the language's alphabet lacks: "  KÂZIM! " is "kazım".
    """
    text = unicodedata.normalize("NFKC", text.replace("´", "'"))
    if language is Language.TURKISH:
        text = text.replace("İ", "i").replace("I", "ı")
    text = _DOTTED_I.sub("i", text.lower())
    return " ".join("".join(_letter(char, language) for char in text).split())


def upper(word: str, language: Language = Language.TURKISH) -> str:
    return (word.replace("i", "İ") if language is Language.TURKISH else word).upper()


def title(word: str, language: Language = Language.TURKISH) -> str:
    """Capitalise each part of a normalised entry: "ibrahim" is "İbrahim"."""
    return " ".join(upper(part[:1], language) + part[1:] for part in word.split())


def plain(word: str) -> str:
    """A normalised word as typed on a keyboard without Turkish letters."""
    return word.translate(_PLAIN)


def alphabetical(word: str) -> tuple[tuple[int, str], ...]:
    """A sort key that puts ç after c and ı before i."""
    return tuple((" abcçdefgğhıijklmnoöpqrsştuüvwxyz".find(char), char) for char in word)


@cache
def _letter(char: str, language: Language) -> str:
    if char in ALPHABETS[language]:
        return char
    if char in _APOSTROPHES or unicodedata.category(char) in {"Mn", "Cf"}:
        return ""
    if not char.isalnum():
        return " "
    return "i" if char == "ı" else unicodedata.normalize("NFD", char)[0]
