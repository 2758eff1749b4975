"""Stored words, letters and numbers, as they are shown."""

from collections.abc import Mapping

from sonharf.play.services import services
from sonharf.store.periods import Period
from sonharf.store.totals import FILTERS
from sonharf.ui.texts import language, text
from sonharf.words.alphabet import Language, title, upper
from sonharf.words.lists import BUILT_IN, Category, word_list

_TURKISH_MARKS = str.maketrans(",.", ".,")


def shown_word(word: str, kind: Mapping[str, str]) -> str:
    """If `kind` names no single list, the first list that has the word gives its spelling."""
    languages = [Language(kind["language"])] if "language" in kind else list(Language)
    categories = [Category(kind["category"])] if "category" in kind else BUILT_IN
    lists = (word_list(language, category) for category in categories for language in languages)
    found = next((each.shown(word) for each in lists if word in each.words), None)
    return found or title(word, languages[0])


def shown_letter(letter: str, kind: Mapping[str, str]) -> str:
    return upper(letter, Language(kind.get("language", Language.TURKISH)))


def shown_kind(kind: Mapping[str, str]) -> str:
    return " · ".join(text(f"shared.{kind[name]}") for name in FILTERS if name in kind)


def shown_period(name: str) -> str:
    """A server that loses its scores at each restart cannot speak of all time."""
    is_cut_short = name == Period.ALL and services().settings.forgets_scores
    return text(f"scores.period_{'since_restart' if is_cut_short else name}")


def shown_ending(ending: str, won: bool) -> str:
    return text(f"scores.ending_{'cornered' if ending == 'no_word_left' and not won else ending}")


def number(value: float, decimals: int | None = None) -> str:
    """With no `decimals`, a whole number gets none and any other gets one."""
    shown = f"{value:,.{int(value % 1 > 0) if decimals is None else decimals}f}"
    return shown.translate(_TURKISH_MARKS) if language() is Language.TURKISH else shown


def percent(share: float) -> str:
    """A share within 1% of 0 or 1 gets a decimal, so that it is not rounded to 0% or 100%."""
    is_near_an_end = 0 < min(share, 1 - share) < 0.01
    return text("scores.percent", value=number(100 * share, int(is_near_an_end)))


def counted(value: int, noun: str) -> str:
    """ "1 game", "1,200 games"."""
    return text(f"scores.{'one' if value == 1 else 'many'}_{noun}", count=number(value))
