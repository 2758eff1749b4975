"""Writes a list in the form that `sonharf.words.lists` reads."""

from collections.abc import Collection, Iterable, Mapping

from sonharf.resources import DATA_DIR
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import ALIAS_MARK, EVERYDAY_MARK, Category

HEADER = "# Built by scripts/build_data.py; see SOURCES.md.\n"


def write_list(
    category: Category,
    language: Language,
    spellings: Iterable[str],
    familiar: Collection[str],
    *,
    unsaid: Collection[str] = (),
    rare: Collection[str] = (),
    everyday: Collection[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> None:
    """`spellings` come best known first, and `aliases` maps a spelling to a place's main one.

    The other collections hold normalised words.
    """
    tiers = {"unsaid": unsaid, "familiar": familiar, "rare": rare}
    lines: dict[str, str] = {}
    for spelling in spellings:
        word = normalise(spelling, language)
        tier = next((tier for tier, words in tiers.items() if word in words), "accepted")
        marks = [EVERYDAY_MARK] if word in everyday else []
        if aliases and spelling in aliases:
            marks = [ALIAS_MARK + aliases[spelling]]
        lines.setdefault(word, "\t".join([spelling, tier, *marks]))
    write_lines(f"{category}-{language}.tsv", lines.values())


def write_lines(name: str, lines: Iterable[str]) -> None:
    text = HEADER + "".join(f"{line}\n" for line in lines)
    (DATA_DIR / name).write_text(text, encoding="utf-8", newline="\n")
