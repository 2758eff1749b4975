"""Files whose address changes with their content: compressed once, and cached for a year.

Streamlit sends its 2.3 MB script as it is. The libraries for this job either compress at every
request or want to write beside the files, which an installed package does not allow.
"""

import asyncio
import gzip
import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import brotli
from starlette.requests import Request
from starlette.responses import FileResponse, Response

# Brotli's best setting saves another tenth, but would keep the first visitor waiting for seconds.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda data: brotli.compress(data, quality=9),
    "gzip": gzip.compress,
}
_TEXT_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_STATIC_IMPORT = re.compile(r"""(?:\bfrom|\bimport)\s*["'](\.\.?/[\w./-]+\.js)["']""")


class Files:
    def __init__(self, folders: Mapping[str, Path]) -> None:
        """`folders` has the address of each folder, relative to the app's root."""
        self._paths = {
            f"{address}/{path.relative_to(folder).as_posix()}": path
            for address, folder in folders.items()
            for path in folder.rglob("*")
            if path.is_file()
        }
        self._imports: dict[str, list[str]] = {}
        self._compressed: dict[tuple[Path, str], Future[bytes]] = {}
        self._compressor = ThreadPoolExecutor(1, "compress")

    def __contains__(self, address: str) -> bool:
        return address in self._paths

    def matching(self, pattern: str) -> list[str]:
        return sorted(address for address in self._paths if re.fullmatch(pattern, address))

    def with_imports(self, scripts: Iterable[str]) -> list[str]:
        """These modules and all that they import, so that a browser can fetch them at once."""
        found = list(dict.fromkeys(scripts))
        for address in found:  # it grows as the loop goes
            found += [each for each in self._imports_of(address) if each not in found]
        return found

    def _imports_of(self, address: str) -> list[str]:
        if address not in self._imports:
            text = self._paths[address].read_text(encoding="utf-8")
            folder = posixpath.dirname(address)
            named = (
                posixpath.normpath(f"{folder}/{each}") for each in _STATIC_IMPORT.findall(text)
            )
            self._imports[address] = [each for each in dict.fromkeys(named) if each in self]
        return self._imports[address]

    async def response(self, address: str, request: Request) -> Response:
        path, encoding = self._paths[address], _best_encoding(request)
        media_type = _TEXT_TYPES.get(path.suffix)
        if not (media_type and encoding):
            return FileResponse(path, headers=_HEADERS, media_type=media_type)
        if (path, encoding) not in self._compressed:
            compress = _COMPRESSORS[encoding]
            work = self._compressor.submit(lambda: compress(path.read_bytes()))
            self._compressed[path, encoding] = work
        # Shielded, because a visitor who leaves must not cancel the work for the others.
        body = await asyncio.shield(asyncio.wrap_future(self._compressed[path, encoding]))
        return Response(body, 200, _HEADERS | {"Content-Encoding": encoding}, media_type)


def _best_encoding(request: Request) -> str | None:
    offers = request.headers.get("Accept-Encoding", "").replace(" ", "").lower().split(",")
    accepted = {offer.partition(";")[0] for offer in offers if not re.search(r";q=[0.]+$", offer)}
    return next((name for name in _COMPRESSORS if name in accepted), None)
