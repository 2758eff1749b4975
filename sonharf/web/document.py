"""The HTML that an address returns: Streamlit's scripts, with our card and loading screen."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from sonharf.resources import BROWSER_DIR
from sonharf.web.cards import Card
from sonharf.web.files import Files
from sonharf.web.pages import pages
from sonharf.web.wording import rendered
from sonharf.words.alphabet import Language

PICTURES_ADDRESS = "pictures"

_STREAMLITS_TAGS = re.compile(r'<script type="module".*?</script>|<link\s[^>]*"\./static/[^>]*>')
# The parts of Streamlit that it would fetch only once the first script run asks for them.
_STREAMLITS_LATE_PARTS = r"static/js/(BidiComponent|Html)\.[\w-]+\.js"


class Document:
    def __init__(self, streamlit_index: Path, files: Files, browser_address: str) -> None:
        self._index, self._files, self._browser = streamlit_index, files, browser_address
        # Computed at start-up, since the first request often competes with the model's loading.
        self._modules = {page.name: self._modules_of(page.name) for page in pages().values()}

    def html(self, page: str, card: Card, language: Language, *, root: str, url: str) -> str:
        """`root` and `url` are absolute, as crawlers need them."""
        parts = [name for name in ("shared", "shell", page) if (BROWSER_DIR / name).is_dir()]
        return rendered(
            "index.html",
            language,
            card=card,
            url=url,
            picture=f"{root}{PICTURES_ADDRESS}/{card.picture}.png",
            streamlit=self._streamlits_tags,
            modules=self._modules[page],
            styles=self._existing(f"{name}/style.css" for name in parts),
            texts=self._existing(f"texts/{name}.json" for name in parts),
        )

    @cached_property
    def _streamlits_tags(self) -> str:
        return "\n".join(_STREAMLITS_TAGS.findall(self._index.read_text(encoding="utf-8")))

    def _modules_of(self, page: str) -> list[str]:
        ours = self._existing(("shared/mount.js", "shell/main.js", f"{page}/main.js"))
        needed = self._files.with_imports(self._files.matching(_STREAMLITS_LATE_PARTS) + ours)
        return [each for each in needed if each not in self._streamlits_tags]

    def _existing(self, names: Iterable[str]) -> list[str]:
        addresses = (f"{self._browser}/{name}" for name in names)
        return [address for address in addresses if address in self._files]
