"""Turkish names that join a listed name and a usual ending or beginning: Kazımcan, Nurmelisa."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from sonharf.words.alphabet import plain
from sonharf.words.dictionary import accepted_words
from sonharf.words.inflection import headwords_of

if TYPE_CHECKING:
    from sonharf.words.lists import WordList

# Model-listed, from the joined names that the list has.
_USUAL_ENDINGS = "can han nur su naz gül alp kan berk tan ay nisa ali efe şah"
_ENDINGS = tuple(_USUAL_ENDINGS.split())
_BEGINNINGS = ("gül", "nur", "alp", "can", "ay", "ali")
_SHORTEST_NAME = 3
_ABLATIVE = re.compile("[çfhkpsşt]tan$")  # Murattan means "from Murat"


def joined_parts(word: str, names: "WordList") -> tuple[str, ...]:
    """The two parts of a normalised word that is a joined name, unless that name is listed."""
    for start, name, end in _splits(word):
        is_known = name in names.words and name not in names.rare and name not in names.unsaid
        if is_known and start + name + end == word and name not in (start, end):
            is_taken = _listed_join(start, name, end, names) or _is_ordinary_word(word)
            return () if is_taken else (start or name, end or name)
    return ()


def joined_names_typed_as(typed: str, names: "WordList") -> list[str]:
    """The joined names that a normalised text may stand for, typed without Turkish letters."""
    joined = (
        _listed_join(start, name, end, names) or start + name + end
        for start, middle, end in _splits(typed)
        for name in names.fitting(middle)
    )
    return list(filter(names.accepts, dict.fromkeys(joined)))


def _splits(word: str) -> Iterator[tuple[str, str, str]]:
    """Each beginning, name and ending that may make the word: "kazımcan" is "", kazım and can."""
    for end in _ENDINGS:
        if word.endswith((end, plain(end))) and len(word) - len(end) >= _SHORTEST_NAME:
            yield "", word[: -len(end)], end
    for start in _BEGINNINGS:
        if word.startswith((start, plain(start))) and len(word) - len(start) >= _SHORTEST_NAME:
            yield start, word[len(start) :], ""


def _listed_join(start: str, name: str, end: str, names: "WordList") -> str:
    """The listed name that sounds like these parts, if any: Mehmed and can make Mehmetcan."""
    joined = (start + twin + end for twin in names.sounding_like(name))
    return next((listed for word in joined for listed in names.sounding_like(word)), "")


def _is_ordinary_word(word: str) -> bool:
    """True of "kaptan" and "duygusu", which only look like joined names."""
    dictionary = accepted_words()
    return word in dictionary or bool(_ABLATIVE.search(word) or headwords_of(word, dictionary))
