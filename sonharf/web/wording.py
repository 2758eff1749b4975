"""The texts in browser/texts/, and the templates that they are put into."""

import json
from functools import cache, partial
from pathlib import Path

import jinja2

from sonharf.resources import BROWSER_DIR
from sonharf.words.alphabet import Language

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader([Path(__file__).with_name("templates"), BROWSER_DIR]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)


def translated(language: Language, key: str, /, **values: object) -> str:
    """The key "scores.title" is the entry "title" of scores.json. Its {places} are filled."""
    area, _, name = key.partition(".")
    return _area(area)[name][language].format(**values)


def language_of(locales: str | None) -> Language:
    """For a locale or an Accept-Language header. With neither, as from a crawler: Turkish."""
    is_turkish = (locales or "tr").lower().startswith(("tr", "*"))
    return Language.TURKISH if is_turkish else Language.ENGLISH


def rendered(template: str, language: Language, **values: object) -> str:
    """HTML in which every value is escaped. A template reads texts with `t`."""
    return _TEMPLATES.get_template(template).render(
        language=language.value, t=partial(translated, language), **values
    )


@cache
def _area(name: str) -> dict[str, dict[str, str]]:
    path = BROWSER_DIR / "texts" / f"{name}.json"
    texts: dict[str, dict[str, str]] = json.loads(path.read_text(encoding="utf-8"))
    return texts
