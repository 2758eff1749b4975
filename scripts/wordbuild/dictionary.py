"""Builds data/dictionary-tr.txt: every accepted word, with the familiar ones marked."""

from collections.abc import Container

from sonharf.resources import DATA_DIR, data_lines
from sonharf.words.alphabet import alphabetical
from sonharf.words.dictionary import BLOCKED_MARK, FAMILIAR_MARK, without_circumflexes
from wordbuild.derivation import derived_words
from wordbuild.sources import listed, npm_package
from wordbuild.zemberek import Entry, lexicon, zipf_frequencies

# The least frequency of a familiar word, by length. A short word's count is often inflated by
# inflected forms and names with the same spelling.
_FAMILIAR_ZIPF = {4: 2.9, 5: 3.0, 6: 2.9, 7: 2.6, 8: 2.5, 9: 2.1, 10: 2.8}
_FAMILIAR_VERB_ZIPF = 4.1
_ATTESTED_ZIPF = 2.5
_NOT_FOR_ASKING = {"Dup", "Interj", "Ques", "Pron", "Dist", "ImplicitPlural", "ImplicitDative"}
_NO_SUFFIXES = {"Dup", "Interj", "Ques", "Conj", "ImplicitPlural"}
_HEADER = f"""\
# Turkish words, in the dictionary's own spelling. {FAMILIAR_MARK} marks a familiar headword,
# and {BLOCKED_MARK} a word that is derived from a blocked one.
# Built by scripts/build_data.py; see SOURCES.md. Do not edit.
"""


def build() -> None:
    master = list(lexicon("master-dictionary.dict"))
    others = list(lexicon("non-tdk.dict"))
    zipf = zipf_frequencies()
    hunspell = _hunspell_forms()
    frequent = {word for word, uses in zipf.items() if uses >= _ATTESTED_ZIPF}
    roots = [entry for entry in master + others if not entry.tags & _NO_SUFFIXES]
    derived = _derived(roots, hunspell | frequent, in_use=frequent | (hunspell & zipf.keys()))

    spellings = {without_circumflexes(each): each for each in listed("spellings.txt")}
    headwords = ({entry.spelling for entry in entries} for entries in (master, others))
    for source in (*headwords, set(listed("more_words.txt")), derived):
        for spelling in sorted(source):  # hala before hâlâ
            spellings.setdefault(without_circumflexes(spelling), _as_spelt_today(spelling))

    familiar = {entry.word for entry in master if _is_common(entry, zipf)}
    familiar = familiar.union(listed("also_familiar.txt")).difference(listed("unfamiliar.txt"))
    blocked = set(data_lines("blocklist.txt"))
    offensive = [Entry(word, frozenset()) for word in blocked]
    marks = dict.fromkeys(_derived(offensive, spellings, in_use=spellings) - blocked, BLOCKED_MARK)
    marks |= dict.fromkeys(familiar, FAMILIAR_MARK)
    lines = [spellings[word] + marks.get(word, "") for word in sorted(spellings, key=alphabetical)]
    text = _HEADER + "\n".join(lines) + "\n"
    (DATA_DIR / "dictionary-tr.txt").write_text(text, encoding="utf-8", newline="\n")
    print(f"dictionary-tr.txt: {len(lines)} words, {len(familiar & spellings.keys())} familiar")


def _derived(roots: list[Entry], attested: Container[str], *, in_use: Container[str]) -> set[str]:
    return derived_words(
        nouns=(entry.spelling for entry in roots if not entry.is_verb),
        verbs=(entry.spelling for entry in roots if entry.is_verb),
        attested=attested,
        in_use=in_use,
    )


def _as_spelt_today(spelling: str) -> str:
    """TDK has dropped the circumflex after l (ilân) and from most words in î (ticarî)."""
    return spelling.replace("lâ", "la").replace("î", "i")


def _is_common(entry: Entry, zipf: dict[str, float]) -> bool:
    if len(entry.word) not in _FAMILIAR_ZIPF or entry.tags & _NOT_FOR_ASKING:
        return False
    needed = _FAMILIAR_VERB_ZIPF if entry.is_verb else _FAMILIAR_ZIPF[len(entry.word)]
    return zipf.get(entry.word, 0.0) >= needed


def _hunspell_forms() -> set[str]:
    path = npm_package("dictionary-tr", "2.0.0") / "index.dic"
    lines = path.read_text(encoding="utf-8").splitlines()[1:]
    return {without_circumflexes(line.partition("/")[0]) for line in lines}
