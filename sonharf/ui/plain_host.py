"""Support for old browsers on a host that runs app.py without its middleware.

Such a host serves Streamlit's own first page, whose script fails in those browsers. Streamlit has
no setting for that page, so its handler of static files is wrapped.
"""

from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from sonharf.web.wording import language_of, rendered

_GetResponse = Callable[[StaticFiles, str, Scope], Awaitable[Response]]


def add_polyfills_to_streamlits_page() -> None:
    for handler in StaticFiles.__subclasses__():
        if handler.__module__.startswith("streamlit."):
            handler.get_response = _with_polyfills(handler.get_response)  # type: ignore[method-assign,assignment]


def _with_polyfills(get_response: _GetResponse) -> _GetResponse:
    async def wrapped(files: StaticFiles, path: str, scope: Scope) -> Response:
        response = await get_response(files, path, scope)
        index = Path(files.directory or "") / "index.html"
        # The root may be answered with "not modified", and any other page with the file itself.
        if path != "." and not (
            isinstance(response, FileResponse) and Path(response.path) == index
        ):
            return response
        language = language_of(Headers(scope=scope).get("Accept-Language"))
        addition = rendered("old_browsers.html", language)
        html = index.read_text(encoding="utf-8").replace("</body>", f"{addition}</body>")
        return HTMLResponse(html, headers={"Cache-Control": "no-cache"})

    return wrapped
