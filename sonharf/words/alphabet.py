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
# Latin letters that Unicode does not decompose into a plain letter and an accent.
_SPELT_OUT = {
    "ß": "ss",
    "œ": "oe",
    "æ": "ae",
    "þ": "th",
    **dict(zip("øłđðəħŋ", "olddehn", strict=True)),
}
_ACCENT = re.compile("[\u0300-\u036f]")
_DOTTED_I = re.compile("i\u0307+")


def normalise(text: str, language: Language = Language.TURKISH) -> str:
    """The one spelling that words are compared in.

    Lower case and composed, with single spaces for punctuation, and with no
    accent that the language's alphabet lacks: "  KÂZIM! " is "kazım".
    """
    return " ".join("".join(_letter(char, language) for char in _lower(text, language)).split())


def with_accents(text: str, language: Language) -> str:
    """Like `normalise`, but each dropped accent follows its letter: şêr and şer stay two words."""
    return " ".join("".join(_accented(char, language) for char in _lower(text, language)).split())


def without_accents(word: str) -> str:
    """Turns a result of `with_accents` into the result of `normalise`."""
    return _ACCENT.sub("", word)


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


def _lower(text: str, language: Language) -> str:
    text = unicodedata.normalize("NFKC", text.replace("´", "'"))
    if language is Language.TURKISH:
        text = text.replace("İ", "i").replace("I", "ı")
    return _DOTTED_I.sub("i", text.lower())


@cache
def _accented(char: str, language: Language) -> str:
    is_foreign = char.isalpha() and char not in ALPHABETS[language]
    accents = _ACCENT.findall(unicodedata.normalize("NFD", char)) if is_foreign else []
    return _letter(char, language) + "".join(accents)


@cache
def _letter(char: str, language: Language) -> str:
    if char in ALPHABETS[language]:
        return char
    if char in _APOSTROPHES or unicodedata.category(char) in {"Mn", "Cf"}:
        return ""
    if not char.isalnum():
        return " "
    base = unicodedata.normalize("NFD", char)[0]
    return "i" if char == "ı" else _SPELT_OUT.get(base, base)
