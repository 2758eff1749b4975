"""The middleware that answers plain HTTP before Streamlit does."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from sonharf.play.catalog import games
from sonharf.play.services import Services
from sonharf.play.wording import translated
from sonharf.web import export
from sonharf.web.cards import card_for
from sonharf.web.document import PICTURES_ADDRESS, Document
from sonharf.web.files import Files
from sonharf.web.monitoring import Health, is_monitor, metrics_response
from sonharf.web.pages import page_at, pages
from sonharf.web.wording import language_of, rendered
from sonharf.words.alphabet import Language

_PICTURES = {
    f"{PICTURES_ADDRESS}/{path.name}": path
    for path in Path(__file__).with_name("pictures").glob("*.png")
}
# Phones and crawlers request these two conventional addresses.
_PICTURES["favicon.ico"] = _PICTURES[f"{PICTURES_ADDRESS}/icon-192.png"]
_PICTURES["apple-touch-icon.png"] = _PICTURES[f"{PICTURES_ADDRESS}/icon-180.png"]
_STREAMLITS_OWN = ("_stcore/", "component/", "media/", "favicon.png")
_METRICS = ("metrics", "_stcore/metrics")
_FRESH = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}


@dataclass(frozen=True)
class Host:
    """What the site must know of the Streamlit server that it stands in front of."""

    base_path: str  # as in server.baseUrlPath
    index: Path  # Streamlit's own index.html
    folders: Mapping[str, Path]  # of files that never change, by their address
    browser_address: str  # which of them is browser/
    services: Callable[[], Services]


class Site:
    def __init__(self, app: ASGIApp, describe_host: Callable[[], Host]) -> None:
        self._streamlit, self._host = app, describe_host()
        self._root = f"/{self._host.base_path.strip('/')}".rstrip("/") + "/"
        self._files = Files(self._host.folders)
        self._document = Document(self._host.index, self._files, self._host.browser_address)
        self._health = Health(self._host.services)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_read = scope["type"] == "http" and scope["method"] in {"GET", "HEAD"}
        answer = await self._answer(Request(scope)) if is_read else self._streamlit
        await answer(scope, receive, send)

    async def _answer(self, request: Request) -> ASGIApp:
        path: str = request.scope["path"]
        if not path.startswith(self._root):
            return self._streamlit
        address = path.removeprefix(self._root)
        if address in self._files:
            return await self._files.response(address, request)
        if address in _PICTURES:
            return FileResponse(_PICTURES[address], headers={"Cache-Control": "max-age=86400"})
        # In a thread, since these may wait for a word list or for the database.
        return await run_in_threadpool(self._made_answer, address, request)

    def _made_answer(self, address: str, request: Request) -> ASGIApp:
        language = language_of(request.headers.get("Accept-Language"))
        if address in pages():
            return GZipMiddleware(self._page(address, request, language))
        if address == "manifest.webmanifest":
            return JSONResponse(_manifest(language), 200, _FRESH, "application/manifest+json")
        if address == export.ADDRESS:
            return export.csv_response(request, self._host.services().database, language)
        if address == "health":
            return self._health.response()
        if address.rstrip("/") in _METRICS:
            services = self._host.services()
            if is_monitor(request, services.settings):
                return metrics_response(services) if address == "metrics" else self._streamlit
        elif address.startswith(_STREAMLITS_OWN) or address.rstrip("/") in pages():
            return self._streamlit  # which also redirects "/hunt/" to "/hunt"
        # A relative link to the root, so that it works behind a proxy that strips a prefix.
        root = "../" * address.count("/") or "./"
        html = rendered("not_found.html", language, root=root, pages=pages().values())
        return GZipMiddleware(HTMLResponse(html, 404, _FRESH))

    def _page(self, address: str, request: Request, language: Language) -> Response:
        query = dict(request.query_params)
        page = page_at(address, query)
        # Crawlers send no Accept-Language, so the card takes the link's language if it has one.
        card_language = next((each for each in Language if each == query.get("lang")), language)
        card = card_for(page, query, card_language, time.time())
        public = self._host.services().settings.public_url
        root = f"{public.rstrip('/')}/" if public else str(request.base_url)[:-1] + self._root
        url = f"{root}{address}?{request.query_params}".removesuffix("?")
        html = self._document.html(page.name, card, language, root=root, url=url)
        return HTMLResponse(html, headers=_FRESH)


def _manifest(language: Language) -> dict[str, object]:
    icons = [
        {"src": f"{PICTURES_ADDRESS}/icon-{size}.png", "sizes": f"{size}x{size}"}
        | {"type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": "Son Harf",
        "short_name": "Son Harf",
        "description": translated(language, "site.home_about"),
        "lang": language.value,
        "start_url": "./",
        "display": "standalone",
        "background_color": "#fbf6ec",
        "theme_color": "#fbf6ec",
        "icons": icons,
        "shortcuts": [
            {"name": translated(language, game.title), "url": game.path}
            for game in games()
            if game.tab and game.path
        ],
    }
