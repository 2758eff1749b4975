"""Pages in the reader's language, from the templates beside this file."""

from functools import partial
from pathlib import Path

import jinja2

from sonharf.play.wording import translated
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


def language_of(locales: str | None) -> Language:
    """For a locale or an Accept-Language header. With neither, as from a crawler: Turkish."""
    is_turkish = (locales or "tr").lower().startswith(("tr", "*"))
    return Language.TURKISH if is_turkish else Language.ENGLISH


def rendered(template: str, language: Language, **values: object) -> str:
    """HTML in which every value is escaped. A template reads texts with `t`."""
    return _TEMPLATES.get_template(template).render(
        language=language.value, t=partial(translated, language), **values
    )
