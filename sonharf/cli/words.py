"""`sonharf words`: what a chain accepts."""

import argparse
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sonharf.errors import OperatorError
from sonharf.play.wording import translated
from sonharf.words.alphabet import Language, alphabetical
from sonharf.words.lists import Category, WordList, own_list, word_list
from sonharf.words.own.contents import are_full_names, linked_share, other_language
from sonharf.words.own.reading import Choices, ParsedList, read_list
from sonharf.words.own.table import MAX_BYTES, Doubt, ListError

_EXAMPLES = 5
_DOUBTS = {
    Doubt.COLUMNS: "several columns hold words",
    Doubt.GRID: "commas or gaps may separate words or columns",
    Doubt.PAIRS: "each line may be a word and its translation",
    Doubt.SPACES: "the line was split at every space",
}


def run(args: argparse.Namespace) -> int:
    language, category = Language(args.language), Category(args.category)
    if (args.column or 0) < 0 or (args.sheet or 0) < 0:
        raise OperatorError("--column and --sheet count from 1, and 0 means all")
    if args.file:
        choices = Choices(language, args.sheet, args.column, args.given_names)
        words = words_from_file(args.file, choices)
    else:
        words = word_list(language, category)
    accepted = sorted(words.words | words.also_accepted, key=alphabetical)
    print(unicodedata.normalize("NFC", "\n".join(accepted)))
    return 0


def words_from_file(path: Path, choices: Choices) -> WordList:
    """What was left out, changed or guessed is told on standard error."""
    try:
        with path.open("rb") as file:
            parsed = read_list(file.read(MAX_BYTES + 1), choices)
    except OSError as error:
        raise OperatorError(f"{path}: {error.strerror}") from None
    except ListError as error:
        reason = translated(Language.ENGLISH, f"own.{error.fault}")
        raise OperatorError(f"{path}: {reason}") from None
    words = own_list(parsed.lines.values(), choices.language)
    for note in _notes(parsed, words):
        print(f"sonharf: {path}: {note}", file=sys.stderr)
    return words


def _notes(parsed: ParsedList, words: WordList) -> Iterator[str]:
    for kind, count in Counter(change.kind for change in parsed.changes).items():
        changes = [change for change in parsed.changes if change.kind is kind][:_EXAMPLES]
        texts = ", ".join(repr(change.text[:40]) for change in changes)
        verb = "changed" if changes[0].entries else "left out"
        yield f"{verb} {count} ({kind.replace('_', ' ')}): {texts}"
    if len(parsed.sheets) > 1 and not parsed.choices.sheet:
        offered = ", ".join(f"{number} ({name})" for number, name in enumerate(parsed.sheets, 1))
        yield f"it has several sheets; `words --sheet` chooses among {offered}"
    if parsed.doubt:
        taken = f"column {parsed.column}" if parsed.column else "all columns"
        offered = ", ".join(f"{each.number} ({each.examples[0]})" for each in parsed.columns)
        choice = f"`words --column` chooses among {offered}, or 0 for all"
        yield f"{_DOUBTS[parsed.doubt]}: took {taken}; {choice}"
    if are_full_names(parsed.entries) and not parsed.choices.given_names:
        yield "these look like full names; `words --given-names` keeps only the given names"
    if other := other_language(parsed.entries, words.language):
        yield f"these words look {other.name.title()}; `--language {other}` plays them so"
    if not linked_share(words):
        yield "it cannot make a chain: no word starts with another's last letter"
