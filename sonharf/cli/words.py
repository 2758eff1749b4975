"""`sonharf words`: what a chain accepts."""

import argparse
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sonharf.errors import OperatorError
from sonharf.words.alphabet import Language, alphabetical
from sonharf.words.lists import Category, WordList, own_list, word_list
from sonharf.words.own.contents import linked_share, other_language
from sonharf.words.own.reading import Doubt, ParsedList, read_file
from sonharf.words.own.table import MAX_BYTES, ListError

_EXAMPLES = 5
_DOUBTS = {
    Doubt.COLUMNS: "several columns hold words",
    Doubt.COMMAS: "the commas may part words or columns",
    Doubt.PAIRS: "each line may be a word and its translation",
}


def run(args: argparse.Namespace) -> int:
    language, category = Language(args.language), Category(args.category)
    if (args.column or 0) < 0:
        raise OperatorError("--column counts from 1, and 0 means all columns")
    if args.file:
        words = words_from_file(args.file, language, args.column, given_names=args.given_names)
    else:
        words = word_list(language, category)
    accepted = sorted(words.words | words.also_accepted, key=alphabetical)
    print(unicodedata.normalize("NFC", "\n".join(accepted)))
    return 0


def words_from_file(
    path: Path, language: Language, column: int | None = None, *, given_names: bool = False
) -> WordList:
    """What was left out or guessed is told on standard error."""
    try:
        with path.open("rb") as file:
            reading = read_file(file.read(MAX_BYTES + 1), language, column, given_names=given_names)
    except OSError as error:
        raise OperatorError(f"{path}: {error.strerror}") from None
    except ListError as error:
        raise OperatorError(f"{path}: {error}") from None
    words = own_list(reading.entries, language)
    for note in _notes(reading, words, offers_given_names=not given_names):
        print(f"sonharf: {path}: {note}", file=sys.stderr)
    return words


def _notes(reading: ParsedList, words: WordList, *, offers_given_names: bool) -> Iterator[str]:
    for reason, count in Counter(reason for _, reason in reading.left_out).items():
        texts = [repr(text[:40]) for text, why in reading.left_out if why is reason][:_EXAMPLES]
        yield f"left out {count} ({reason.replace('_', ' ')}): {', '.join(texts)}"
    if reading.doubt:
        taken = f"column {reading.column}" if reading.column else "all columns"
        offered = ", ".join(f"{each.number} ({each.examples[0]})" for each in reading.columns)
        choice = f"`words --column` chooses among {offered}, or 0 for all"
        yield f"{_DOUBTS[reading.doubt]}: took {taken}; {choice}"
    if reading.has_full_names and offers_given_names:
        yield "these look like full names; `words --given-names` keeps only the given names"
    if other := other_language(reading.entries, words.language):
        yield f"these words look {other.name.title()}; `--language {other}` plays them so"
    if not linked_share(words):
        yield "it cannot make a chain: no word starts with another's last letter"
