"""Draws the link cards' pictures and the home-screen icons into sonharf/web/pictures/.

Run it after a change of the theme: .venv/bin/python -m scripts.draw_pictures
"""

import base64
from pathlib import Path

import streamlit
from playwright.sync_api import sync_playwright

from sonharf.resources import BROWSER_DIR
from tests.browser.chromium import launch

FOLDER = Path(__file__).parent.parent / "sonharf/web/pictures"
# A title, and two rows of tiles. A mark before a letter colours it, and "_" is an empty tile.
# Chats may crop a card to its middle square, and no text here needs translating.
CARDS = {
    "home": ("Son Harf", "HASA!N", "!NİYAZ+İ"),
    "dare": ("Son Harf", "*3*2*1", "!?____"),
    "daily": ("21 Kelime", "MİLEKE", "+K+E+L___"),
    "hunt": ("Kelime Avı", "+A+V___", "*3*2*1"),
    "room": ("Son Harf · Kelime Avı", "+H+A+Y+D+İ", "*G*E*L"),
}
ICON_SIZES = (180, 192, 512)
_MARKS = {"!": "accent", "+": "primary", "*": "gold"}
_STYLE = """
body { margin: 0; height: 100vh; display: grid; place-content: center; gap: 14px;
       background: var(--page); font-family: Sans; }
.sh h1 { margin-bottom: 30px !important; font-size: 104px; text-align: center; }
.tiles { --count: 6; --largest: 104px; justify-self: center; width: 680px; }
"""


def main() -> None:
    (font,) = Path(streamlit.__file__).parent.glob("static/static/media/SourceSansVF-Upright*")
    source = f"url(data:font/woff2;base64,{base64.b64encode(font.read_bytes()).decode()})"
    style = (BROWSER_DIR / "shared/theme.css").read_text(encoding="utf-8") + _STYLE
    style += f"@font-face {{ font-family: Sans; font-weight: 100 900; src: {source} }}"
    icon = (BROWSER_DIR / "shell/icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1200, "height": 630})
        for name, (title, *rows) in CARDS.items():
            body = f"<h1>{title}</h1>" + "".join(map(_tiles, rows))
            page.set_content(f"<style>{style}</style><body class=sh>{body}")
            page.evaluate("document.fonts.ready")
            page.screenshot(path=FOLDER / f"{name}.png")
        for size in ICON_SIZES:  # filled to the edge, since each phone cuts its own shape
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<body style='margin: 12%; background: #c53a26'>{icon}")
            page.screenshot(path=FOLDER / f"icon-{size}.png")


def _tiles(row: str) -> str:
    tiles, kind = [], ""
    for sign in row:
        if sign in _MARKS:
            kind = _MARKS[sign]
            continue
        tiles.append(f"<span class='tile {'empty' if sign == '_' else kind}'>{sign.strip('_')}")
        kind = ""
    return f"<div class=tiles>{'</span>'.join(tiles)}</span></div>"


if __name__ == "__main__":
    main()
