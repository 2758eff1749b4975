"""A class's report as CSV, in the dialect of Turkish Excel: semicolons, and a byte order mark."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence

from sonharf.games.chain.classroom.report import ClassReport, TryReport
from sonharf.play.wording import translated
from sonharf.words.alphabet import Language

# Where an apostrophe must go, or a spreadsheet would read a formula, number, date or truth value.
# One that is set to English splits at commas, so a formula could also begin after one.
_NOT_TEXT = re.compile(
    r"""
    (^|[,;]) (?= [\s"]* [=+\-@＝＋－＠] )
    | ^ (?= [\d(.,%$€₺\#] | (true|false|doğru|yanlış)$
          | (oca|şub|mar|nis|may|haz|tem|ağu|eyl|eki|kas|ara|jan|feb|apr|ju[nl]|aug|sep|oct|nov|dec)
            [^\W\d]* [\s./-]* \d )
    """,
    re.VERBOSE | re.IGNORECASE,
)

_Row = Sequence[str | int]


def report_as_csv(reports: Sequence[ClassReport], language: Language) -> str:
    """The tables of a game, one below another, and then those of its practice game, if any."""

    def t(key: str) -> str:
        return translated(language, f"classroom.{key}")

    rows = list(_rows(reports[0], t))
    for practice in reports[1:]:
        rows += [(), (t("practice"),), *_rows(practice, t)]
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_cell, row) for row in rows)
    return "\ufeff" + text.getvalue()


def _rows(report: ClassReport, t: Callable[[str], str]) -> Iterator[_Row]:
    def headings(names: str) -> _Row:
        return [t(f"column_{name}") for name in names.split()]

    def refused(each: TryReport) -> str:
        return f"{each.word} ({each.meant}?)" if each.meant else each.word

    yield headings("pupil team total round letter word points tries")
    for pupil in report.pupils:
        who = pupil.name, pupil.team, pupil.points
        for each in pupil.rounds:
            tries = ", ".join(map(refused, each.tries))
            yield *who, each.number, each.letter, each.word, each.points, tries
        if not pupil.rounds:
            yield who
    yield from ((), headings("letter asked stopped"))
    yield from ((each.letter, each.asked, each.stopped) for each in report.letters)
    yield from ((), headings("given count"))
    yield from ((each.word, each.count) for each in report.given)
    yield from ((), headings("refused meant why count"))
    for word in report.refused:
        yield word.word, word.meant, t(f"why_{word.miss}"), word.count
    yield from ((), headings("unused"))
    yield from ((word,) for word in report.unused)


def _cell(value: str | int) -> str | int:
    return _NOT_TEXT.sub(r"\1'", value) if isinstance(value, str) else value
