"""Builds data/dictionary-tr.txt: every accepted word, with the familiar ones marked."""

from pathlib import Path

from sonharf.resources import DATA_DIR
from sonharf.words.alphabet import alphabetical
from sonharf.words.dictionary import FAMILIAR_MARK, without_circumflexes
from wordbuild.derivation import derived_words
from wordbuild.sources import npm_package
from wordbuild.zemberek import Entry, lexicon, zipf_frequencies

# Short forms are often inflections or names of something else, so they need more uses.
_FAMILIAR_ZIPF = {4: 2.9, 5: 3.0, 6: 2.9, 7: 2.6, 8: 2.5, 9: 2.1, 10: 2.8}
_FAMILIAR_VERB_ZIPF = 4.1
_ATTESTED_ZIPF = 2.5
_NOT_FOR_ASKING = {"Dup", "Interj", "Ques", "Pron", "Dist", "ImplicitPlural", "ImplicitDative"}
_NO_SUFFIXES = {"Dup", "Interj", "Ques", "Conj", "ImplicitPlural"}
_HEADER = f"""\
# Turkish words, in the dictionary's own spelling. {FAMILIAR_MARK} marks a familiar headword.
# Built by scripts/build_data.py; see SOURCES.md. Do not edit.
"""


def build() -> None:
    master = list(lexicon("master-dictionary.dict"))
    others = list(lexicon("non-tdk.dict"))
    zipf = zipf_frequencies()
    hunspell = _hunspell_forms()
    frequent = {word for word, uses in zipf.items() if uses >= _ATTESTED_ZIPF}
    roots = [entry for entry in master + others if not entry.tags & _NO_SUFFIXES]
    derived = derived_words(
        nouns=(entry.spelling for entry in roots if not entry.is_verb),
        verbs=(entry.spelling for entry in roots if entry.is_verb),
        attested=hunspell | frequent,
        in_use=frequent | (hunspell & zipf.keys()),
    )

    spellings: dict[str, str] = {}
    for source in ({e.spelling for e in master}, {e.spelling for e in others}, derived):
        for spelling in sorted(source):  # hala before hâlâ
            spellings.setdefault(without_circumflexes(spelling), spelling)

    familiar = {entry.word for entry in master if _is_common(entry, zipf)}
    familiar |= _listed("also_familiar.txt") & {entry.word for entry in master}
    familiar -= _listed("unfamiliar.txt")
    lines = [
        spellings[word] + (FAMILIAR_MARK if word in familiar else "")
        for word in sorted(spellings, key=alphabetical)
    ]
    text = _HEADER + "\n".join(lines) + "\n"
    (DATA_DIR / "dictionary-tr.txt").write_text(text, encoding="utf-8", newline="\n")
    print(f"dictionary-tr.txt: {len(lines)} words, {len(familiar)} familiar")


def _is_common(entry: Entry, zipf: dict[str, float]) -> bool:
    if len(entry.word) not in _FAMILIAR_ZIPF or entry.tags & _NOT_FOR_ASKING:
        return False
    needed = _FAMILIAR_VERB_ZIPF if entry.is_verb else _FAMILIAR_ZIPF[len(entry.word)]
    return zipf.get(entry.word, 0.0) >= needed


def _listed(name: str) -> set[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def _hunspell_forms() -> set[str]:
    path = npm_package("dictionary-tr", "2.0.0") / "index.dic"
    lines = path.read_text(encoding="utf-8").splitlines()[1:]
    return {without_circumflexes(line.partition("/")[0]) for line in lines}
