"""`sonharf reports`, `accept-word` and `reject-word`: words that players report as missing."""

import argparse
from contextlib import closing

from sonharf.errors import OperatorError
from sonharf.settings import load_settings
from sonharf.store.database import Database
from sonharf.store.word_reports import ListedWord, accepted_spellings, decide, open_reports
from sonharf.words.alphabet import Language, normalise, title
from sonharf.words.lists import Category, built_in_list, could_be_listed


def run_list(args: argparse.Namespace) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        if args.accepted:
            for (language, category), spellings in accepted_spellings(database).items():
                print(*(f"{language}\t{category}\t{each}" for each in spellings), sep="\n")
            return 0
        for each, count in open_reports(database):
            print(count, each.language, each.category, title(each.word, each.language), sep="\t")
    return 0


def run_accept(args: argparse.Namespace) -> int:
    return _decide(args, accepted=True)


def run_reject(args: argparse.Namespace) -> int:
    return _decide(args, accepted=False)


def _decide(args: argparse.Namespace, *, accepted: bool) -> int:
    words = built_in_list(Language(args.language), Category(args.category))
    spellings = {normalise(text, words.language): " ".join(text.split()) for text in args.words}
    for word, text in spellings.items():
        if not could_be_listed(word):
            raise OperatorError(f"{text!r} is not one to three words of Latin letters")
        if word in words.words and not accepted:
            raise OperatorError(f"{text!r} is built in; only a rebuild of the lists removes it")
    with closing(Database.from_settings(load_settings())) as database:
        for word, text in spellings.items():
            is_cased = text not in (text.lower(), text.upper())
            spelling = text if is_cased else title(word, words.language)
            listed = ListedWord(words.language, words.category, word)
            decide(database, listed, spelling, accepted=accepted)
            print(f"{'Accepted' if accepted else 'Rejected'}: {spelling}")
    return 0
