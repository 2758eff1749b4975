"""Turkish given names: three packages, our own lists, and joined names seen in print."""

import json
import re

from sonharf.resources import data_lines
from sonharf.words.alphabet import ALPHABETS, Language, alphabetical, normalise, title
from sonharf.words.dictionary import accepted_words
from sonharf.words.lists import Category
from wordbuild.sources import listed, npm_package, python_package
from wordbuild.tiers import write_list
from wordbuild.zemberek import proper_nouns, zipf_frequencies

JOINED_ENDINGS = ("nur", "su", "naz", "gül", "han", "can", "alp", "kan", "berk")
_SECOND_NAMES = "akif ali efe emin emre faruk hüseyin ibrahim osman rıza selim taha"
_IN_PRINT_ZIPF = 2.0
_ORDINARY_ZIPF = 5.0  # an unfamiliar name this frequent must also be an ordinary word


def build() -> None:
    familiar = _names_in("familiar_names.txt")
    ours = familiar | _names_in("more_names.txt")
    turkish = ours | _without_words(_published())
    in_print = set(map(normalise, proper_nouns("proper-from-corpus.dict")))
    joined = {name + ending for name in turkish for ending in JOINED_ENDINGS if len(name) > 2}
    turkish |= _without_words(joined & in_print)
    names = (turkish | _names_in("community_names.txt")) - set(data_lines("slurs.txt"))

    counts = zipf_frequencies()
    everyday = names & accepted_words()
    everyday |= {name for name in names - familiar if counts.get(name, 0) >= _ORDINARY_ZIPF}
    # The count of a name that is also an ordinary word is mostly the word's, so it is ignored.
    zipf = {name: counts.get(name, 0.0) for name in familiar | (names - everyday)}
    ranked = sorted(
        names,
        key=lambda name: (
            name not in familiar,
            name not in turkish,
            -zipf.get(name, 0),
            alphabetical(name),
        ),
    )
    write_list(
        Category.NAMES,
        Language.TURKISH,
        (title(_parted(name, familiar)) for name in ranked),
        familiar,
        unsaid=(set(data_lines("blocklist.txt")) | _names_in("unsaid_names.txt")) - familiar,
        rare={name for name in names - ours if zipf.get(name, 0) < _IN_PRINT_ZIPF},
        everyday=everyday,
    )


def _without_words(names: set[str]) -> set[str]:
    """Drops dictionary words, many of which the packages call names. Ours list the real ones."""
    letters = set(ALPHABETS[Language.TURKISH])
    return {name for name in names - accepted_words() if len(name) > 1 and set(name) <= letters}


def _parted(name: str, familiar: set[str]) -> str:
    """Mehmetali is on some identity cards, but it is the two-part name Mehmet Ali."""
    for second in _SECOND_NAMES.split():
        first = name.removesuffix(second)
        if first in familiar and name not in familiar and (len(first) > 3 or first == "ali"):
            return f"{first} {second}"
    return name


def _names_in(file: str) -> set[str]:
    return set(map(normalise, listed(file)))


def _published() -> set[str]:
    names = proper_nouns("person-names.dict")
    people = python_package("mimesis", "22.2.0") / "mimesis/datasets/tr/person.json"
    for group in json.loads(people.read_text(encoding="utf-8"))["names"].values():
        names += group
    (bundle,) = npm_package("@faker-js/faker", "10.6.0").glob("dist/tr-*.js")
    (first_names,) = re.findall(r"first_name:\{(.*?)\}", bundle.read_text(encoding="utf-8"))
    for group in re.findall(r"`([^`]+)`\.split", first_names):
        names += group.split(".")
    return set(map(normalise, names))
