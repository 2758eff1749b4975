"""Keeps slurs out of all that one player shows to others: nicknames, chat, answers and titles."""

import re
import unicodedata

from sonharf.words.alphabet import Language, normalise, plain
from sonharf.words.dictionary import accepted_words, blocked_words
from sonharf.words.everyday import everyday_words
from sonharf.words.inflection import headwords_of
from sonharf.words.lists import Category, WordList, built_in_list
from sonharf.words.slurs import listed_slurs, offensive_headwords

MASK = "…"

_LOOK_ALIKES = str.maketrans("013457@$", "oieastas")
_SEPARATORS = re.compile(r"(?:[^\w'’\u0300-\u036f]|[\d_])+")
_WORD_START = re.compile(r"(?<=[a-zçğıöşü])(?=[A-ZÇĞİÖŞÜ])")
# A word of a sentence. Letters that are spaced out, as in "a b c", are one word.
_TOKEN = re.compile(r"(?:\S ){2,}\S(?!\S)|\S+")
_STACKED_MARKS = re.compile(r"([\u0300-\u036f]{2})[\u0300-\u036f]+")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def visible(text: str, *, keeping: str = "") -> str:
    """The text on one line, without control characters, blank letters or towers of accents."""
    shown = "".join(
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace()
        or char in keeping
        or unicodedata.category(char) not in {"Cc", "Cf", "Cs", "Co"}
        if char not in _BLANK_LETTERS
    )
    return " ".join(_STACKED_MARKS.sub(r"\1", shown).split())


def screened(text: str) -> str:
    """A sentence or a word, with `MASK` in place of each slur."""
    return _TOKEN.sub(lambda token: MASK if is_offensive(token[0]) else token[0], text)


def screened_word(word: str, words: WordList) -> str:
    """An answer or a try, spelt for others to see.

    A listed word is shown: the built-in lists hold no slur, and the host chose an own list's words.
    """
    return MASK if word not in words.words and is_offensive(word) else words.shown(word)


def is_offensive(text: str) -> bool:
    """Whether a word or a short name holds a slur, also in disguise: "0r0spu", "F U C K".

    Most slurs count only as whole words with their own letters, so that Işık and Nazif pass.
    """
    if " " in text and normalise(text) in everyday_words():
        return False  # dönme dolap is a Ferris wheel
    for spelling in {text, text.translate(_LOOK_ALIKES)}:
        words = _SEPARATORS.split(spelling)
        stems = (re.split("['’]", word)[0] for word in words)
        parts = {*words, *stems, "".join(words), *_WORD_START.sub(" ", " ".join(words)).split()}
        if any(map(_is_slur, parts)):
            return True
    return False


def _is_slur(part: str) -> bool:
    turkish = normalise(part)
    if _is_harmless_headword(turkish):
        return False  # SIKICI is sıkıcı, whatever English casing would make of it
    readings = {turkish, normalise(part, Language.ENGLISH)} if part.isascii() else {turkish}
    return any(_holds_slur(reading) and not _is_given_name(reading) for reading in readings)


def _holds_slur(word: str) -> bool:
    slurs, roots = listed_slurs()
    if word in offensive_headwords():
        return True
    if word in slurs or word.removesuffix("s") in slurs or plain(word).startswith(roots):
        return True
    headwords = headwords_of(word, accepted_words())
    if any(map(_is_harmless_headword, headwords)):
        return False  # "eksiktir" holds a root by chance
    return not slurs.isdisjoint(headwords) or any(root in plain(word) for root in roots)


def _is_harmless_headword(word: str) -> bool:
    slurs, roots = listed_slurs()
    is_listed = word in slurs or word.startswith(roots) or word in blocked_words()
    return word in accepted_words() and not is_listed


def _is_given_name(word: str) -> bool:
    return any(word in built_in_list(language, Category.NAMES).words for language in Language)
