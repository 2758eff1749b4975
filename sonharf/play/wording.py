"""The texts in browser/texts/, which Python and the components share."""

import json
from functools import cache

from sonharf.resources import BROWSER_DIR
from sonharf.words.alphabet import Language


def translated(language: Language, key: str, /, **values: object) -> str:
    """The key "scores.title" is the entry "title" of scores.json. Its {places} are filled."""
    area, _, name = key.partition(".")
    return _area(area)[name][language].format(**values)


@cache
def _area(name: str) -> dict[str, dict[str, str]]:
    path = BROWSER_DIR / "texts" / f"{name}.json"
    texts: dict[str, dict[str, str]] = json.loads(path.read_text(encoding="utf-8"))
    return texts
