"""Writes a list in the form that `sonharf.words.lists` reads."""

from collections.abc import Collection, Iterable

from sonharf.resources import DATA_DIR
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import Category

HEADER = "# Built by scripts/build_data.py; see SOURCES.md.\n"


def write_list(
    category: Category,
    language: Language,
    spellings: Iterable[str],
    familiar: Collection[str],
    unsaid: Collection[str] = (),
) -> None:
    """`spellings` come best known first; `familiar` and `unsaid` hold normalised words."""
    lines: dict[str, str] = {}
    for spelling in spellings:
        word = normalise(spelling, language)
        tier = "unsaid" if word in unsaid else "familiar" if word in familiar else "accepted"
        lines.setdefault(word, f"{spelling}\t{tier}\n")
    path = DATA_DIR / f"{category}-{language}.tsv"
    path.write_text(HEADER + "".join(lines.values()), encoding="utf-8", newline="\n")
