"""`/scores.csv`: the games that the link's filters choose, sent while they are read."""

from collections.abc import AsyncIterator, Iterator

from anyio import CapacityLimiter, to_thread
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse

from sonharf.analytics.chains import has_games
from sonharf.analytics.export import csv_pieces
from sonharf.analytics.selection import Selection
from sonharf.play.wording import translated
from sonharf.store.database import Database, StoreError
from sonharf.words.alphabet import Language

ADDRESS = "scores.csv"

_HEADERS = {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": 'attachment; filename="sonharf.csv"',
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",  # or nginx would copy the whole file to its disk
}
_one_thread = CapacityLimiter(1)  # all downloads take turns on it, so that games go on


def csv_response(request: Request, database: Database, language: Language) -> Response:
    if request.method == "HEAD":  # the page asks whether this host has the route
        return Response(headers=_HEADERS)
    try:
        has_games(database)  # once the file has begun, it is too late to say what is wrong
    except StoreError as error:
        return PlainTextResponse(translated(language, f"shared.store_{error.trouble}"), 503)
    selection = Selection.from_link(request.query_params)
    pieces = csv_pieces(database, selection)
    return StreamingResponse(_in_turns(pieces), headers=_HEADERS)


async def _in_turns(pieces: Iterator[str]) -> AsyncIterator[str]:
    while piece := await to_thread.run_sync(next, pieces, "", limiter=_one_thread):
        yield piece
