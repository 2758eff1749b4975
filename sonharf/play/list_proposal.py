"""What the page is told about an own list that has been read."""

from collections import defaultdict
from typing import Literal

from sonharf.play.session import Model
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList
from sonharf.words.own.columns import Column
from sonharf.words.own.contents import are_full_names, linked_share, other_language
from sonharf.words.own.reading import Change, ChangeKind, ParsedList
from sonharf.words.own.table import Doubt

_CHANGES_SHOWN = 100  # of each kind; one tap keeps all of a kind
_FEW_LINKS = 0.5


class ChangesOfAKind(Model):
    kind: ChangeKind
    count: int
    shown: list[Change]


class Proposal(Model):
    lines: str  # an entry a line, then a tab and its meaning if it has one
    count: int
    changes: list[ChangesOfAKind]
    sheets: tuple[str, ...]
    columns: tuple[Column, ...]
    column: int
    doubt: Doubt | None
    has_full_names: bool
    other_language: Language | None
    chains: Literal["", "few", "none"]


def proposal_of(parsed: ParsedList, words: WordList) -> Proposal:
    by_kind = defaultdict(list)
    for change in parsed.changes:
        by_kind[change.kind].append(change)
    entries, linked = parsed.entries, linked_share(words)
    return Proposal(
        lines="\n".join(parsed.lines.values()),
        count=len(entries),
        changes=[
            ChangesOfAKind(kind=kind, count=len(changes), shown=changes[:_CHANGES_SHOWN])
            for kind in ChangeKind
            if (changes := by_kind[kind])
        ],
        sheets=parsed.sheets,
        columns=parsed.columns,
        column=parsed.column,
        doubt=parsed.doubt,
        has_full_names=are_full_names(entries),
        other_language=other_language(entries, words.language),
        chains="none" if not linked else "few" if linked < _FEW_LINKS else "",
    )
