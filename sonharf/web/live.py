"""The app's own WebSocket. It carries mail and pushes envelopes, with no script run.

The page's first frame is its session's secret. After that, a text frame is a mail. A binary
frame is a mail with one entry, a line break, and that entry's attachment.
"""

import asyncio
from collections import defaultdict
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from urllib.parse import urlsplit

from orjson import Fragment
from pydantic import ValidationError
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from sonharf.play.connection import Connection, find_connection
from sonharf.play.mail import MAX_MAIL_BYTES, Envelope, Mail, to_json
from sonharf.play.services import services

_SECRET_SECONDS = 10.0
_THREADS_A_GAME = 8
_THREADS_FOR_LISTS = 64  # most of them would only wait for a reader

# Sessions may block on SQL or Redis. Each game has its own pool, so that it delays no other.
_pools: defaultdict[str, Executor] = defaultdict(lambda: ThreadPoolExecutor(_THREADS_A_GAME))
# Reading an own list can take seconds, and must not delay anyone's game.
_list_pool = ThreadPoolExecutor(_THREADS_FOR_LISTS)


class Closing(IntEnum):
    NORMAL = 1000
    MALFORMED = 1007
    TOO_FAST = 1008
    TOO_LARGE = 1009
    UNKNOWN_SESSION = 4404


class _EndError(Exception):
    """Ends the socket with this closing code."""

    def __init__(self, code: Closing) -> None:
        self.code = code


class _Carrier:
    """One socket: it answers each mail, and pushes an envelope when the view changes."""

    def __init__(self, socket: WebSocket, connection: Connection) -> None:
        self._socket, self._connection = socket, connection
        self._loop = asyncio.get_running_loop()
        self._has_news = asyncio.Event()
        self._turn = asyncio.Lock()  # envelopes leave in the order in which they were made
        self._sent_view = b""

    async def run(self) -> None:
        notifier = self._connection.notifier
        notifier.listener = self._note_news
        self._has_news.set()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._push())
                await self._read()
        finally:
            if notifier.listener == self._note_news:  # a newer socket may have taken over
                notifier.listener = None
                self._connection.note_hangup()

    def _note_news(self) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._has_news.set)

    async def _read(self) -> None:
        while not self._connection.is_flooded:
            await self._exchange(_mail_in(await _frame_from(self._socket)))
        raise _EndError(Closing.TOO_FAST)

    async def _push(self) -> None:
        while await self._has_news.wait():
            await self._exchange(None)

    async def _exchange(self, mail: Mail | None) -> None:
        async with self._turn:
            if mail is None and not self._has_news.is_set():
                return  # the reply to a mail has already carried the new view
            self._has_news.clear()
            if not (envelope := await self._answer(mail)):
                raise _EndError(Closing.NORMAL)
            text = self._text_of(envelope)
            try:
                await self._socket.send_text(text)
            except Exception as error:  # servers raise different errors for a closed socket
                raise _EndError(Closing.NORMAL) from error

    async def _answer(self, mail: Mail | None) -> Envelope | None:
        """Quick mail runs on the event loop, since a switch of threads would double its cost."""
        connection = self._connection
        with suppress(BlockingIOError):
            return connection.exchange_at_once(mail)
        reads_a_list = mail and any(entry.kind == "own_read" for entry in mail.entries)
        pool = _list_pool if reads_a_list else _pools[connection.name]
        return await self._loop.run_in_executor(pool, connection.exchange, mail)

    def _text_of(self, envelope: Envelope) -> str:
        fields = dict(vars(envelope))
        if (view := to_json(fields.pop("view"))) != self._sent_view:
            self._sent_view, fields["view"] = view, Fragment(view)
        return to_json(fields).decode()


async def _frame_from(socket: WebSocket) -> bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise _EndError(Closing.NORMAL)
    frame: bytes = event.get("bytes") or (event.get("text") or "").encode()
    if len(frame) > MAX_MAIL_BYTES:
        raise _EndError(Closing.TOO_LARGE)
    return frame


def _mail_in(frame: bytes) -> Mail:
    text, has_attachment, attachment = frame.partition(b"\n")
    try:
        mail = Mail.model_validate_json(text)
    except ValidationError:
        raise _EndError(Closing.MALFORMED) from None
    for entry in mail.entries[:1] if has_attachment else ():
        entry.attachment = attachment
    return mail


def _is_from_our_page(socket: WebSocket) -> bool:
    """Refuse another site's page. A client without an Origin is no browser, and is let in."""
    if (origin := socket.headers.get("origin")) is None:
        return True
    public = urlsplit(services().settings.public_url or "").netloc
    ours = {socket.headers.get("host"), socket.headers.get("x-forwarded-host"), public}
    return origin.partition("://")[2] in ours - {""}


async def _serve(socket: WebSocket) -> None:
    if not _is_from_our_page(socket):
        await socket.close()
        return
    await socket.accept()
    code = Closing.UNKNOWN_SESSION
    try:
        secret = await asyncio.wait_for(_frame_from(socket), _SECRET_SECONDS)
        if connection := find_connection(secret.decode(errors="replace")):
            await _Carrier(socket, connection).run()
    except* _EndError as ends:
        code = next(end.code for end in ends.exceptions if isinstance(end, _EndError))
    except* TimeoutError:
        pass
    with suppress(Exception):  # the page may have closed it already
        await socket.close(code)


# Streamlit does not put server.baseUrlPath before an app's own routes.
live_route = WebSocketRoute("/{prefix:path}sonharf-live", _serve)
