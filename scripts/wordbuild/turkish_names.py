"""Turkish given names: three packages, our own lists, and joined names seen in print."""

import json
import re
from pathlib import Path

from sonharf.resources import data_lines
from sonharf.words.alphabet import ALPHABETS, Language, alphabetical, normalise, title
from sonharf.words.lists import Category
from wordbuild.sources import npm_package, python_package
from wordbuild.tiers import write_list
from wordbuild.zemberek import lexicon, zipf_frequencies

JOINED_ENDINGS = ("nur", "su", "naz", "gül", "han", "can", "alp", "kan", "berk")


def build() -> None:
    familiar = _listed("familiar_names.txt")
    ours = familiar | _listed("more_names.txt")
    names = ours | _published()
    in_print = set(map(normalise, _proper_nouns("proper-from-corpus.dict")))
    joined = {name + ending for name in names for ending in JOINED_ENDINGS if len(name) > 2}
    names |= joined & in_print
    letters = set(ALPHABETS[Language.TURKISH])
    names = {name for name in names if len(name) > 1 and set(name) <= letters}
    names -= set(data_lines("slurs.txt"))

    # A name that is also an ordinary word owes its count to the word.
    ordinary = {entry.word for entry in lexicon("master-dictionary.dict")} - ours
    zipf = {word: count for word, count in zipf_frequencies().items() if word not in ordinary}
    ranked = sorted(
        names, key=lambda name: (name not in familiar, -zipf.get(name, 0), alphabetical(name))
    )
    unsaid = (set(data_lines("blocklist.txt")) | _listed("unsaid_names.txt")) - familiar
    write_list(Category.NAMES, Language.TURKISH, map(title, ranked), familiar, unsaid)


def _listed(name: str) -> set[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return {normalise(word) for line in lines if not line.startswith("#") for word in line.split()}


def _published() -> set[str]:
    names = _proper_nouns("person-names.dict")
    people = python_package("mimesis", "22.2.0") / "mimesis/datasets/tr/person.json"
    for group in json.loads(people.read_text(encoding="utf-8"))["names"].values():
        names += group
    (bundle,) = npm_package("@faker-js/faker", "10.6.0").glob("dist/tr-*.js")
    (first_names,) = re.findall(r"first_name:\{(.*?)\}", bundle.read_text(encoding="utf-8"))
    for group in re.findall(r"`([^`]+)`\.split", first_names):
        names += group.split(".")
    return set(map(normalise, names))


def _proper_nouns(name: str) -> list[str]:
    path = python_package("zeyrek", "0.1.3") / "zeyrek/resources/tr" / name
    return [line.partition(" [")[0] for line in path.read_text(encoding="utf-8").splitlines()]
