"""A browser tab without the browser: Streamlit's WebSocket protocol and our component channel.

    async with open_tab("http://127.0.0.1:8501", "hunt") as tab:
        channel = await tab.component("hunt")
        seconds = await channel.send("create", nickname="Ada", ...)
        view = await channel.until(lambda view: view["room"])

`Channel` asks for views exactly when sonharf/ui/browser/shared/channel.js would. Keep them alike.
"""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from math import inf
from ssl import SSLContext
from typing import Any

from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Delta_pb2 import Delta
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Subprotocol

Json = dict[str, Any]

PATIENCE_SECONDS = 30.0
_RESEND_SECONDS = 1.5
_OFFLINE_SECONDS = 4.0
_BELL_RETRY_SECONDS = 15.0
_MAX_ACTIONS_A_RUN = 40
_HEAVY_MAIL_CHARACTERS = 4000


@asynccontextmanager
async def open_tab(
    root: str,
    page: str = "",
    *,
    query: str = "",
    bell: bool = True,
    tls: SSLContext | None = None,
    headers: Mapping[str, str] | None = None,
) -> AsyncIterator["Tab"]:
    """Open `page` of the app at `root`. With `bell=False` it polls, as behind a strict host."""
    tab = Tab(root.rstrip("/"), page, query, bell, tls)
    tab.headers.update(headers or {})
    async with tab.connect("_stcore/stream", Subprotocol("streamlit")) as socket:
        tab.start(socket)
        try:
            yield tab
        finally:
            await tab.stop()


class Tab:
    """One Streamlit session. `errors` lists what a player would have seen go wrong."""

    def __init__(
        self, root: str, page: str, query: str, bell: bool, tls: SSLContext | None
    ) -> None:
        self.errors: list[str] = []
        self.requests = 0
        self.hears_bells = bell
        self.headers: dict[str, str] = {}
        self._root, self._page, self._query, self._tls = root, page, query, tls
        self._page_hash = ""
        self._profile = {"id": secrets.token_hex(16), "language": ""}
        self._channels: dict[str, Channel] = {}
        self._widgets: dict[str, str] = {}
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue()
        self._tasks: set[asyncio.Task[None]] = set()
        self._changed = asyncio.Event()
        self._is_closed = False

    async def component(self, name: str) -> "Channel":
        """The channel of the component that Python draws under this name, once it has."""
        await self.wait(lambda: name in self._channels)
        return self._channels[name]

    async def wait(self, is_done: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
        """Raises `TimeoutError`, or `ConnectionError` if the server hangs up first."""
        async with asyncio.timeout(seconds):
            while not is_done():
                if self._is_closed:
                    raise ConnectionError("the server closed the connection")
                await self._changed.wait()

    def connect(self, path: str, *subprotocols: Subprotocol) -> connect:
        return connect(
            f"{self._root.replace('http', 'ws', 1)}/{path}",
            subprotocols=subprotocols or None,
            additional_headers=self.headers,
            ssl=self._tls,
            proxy=None,
            max_size=None,
            ping_interval=None,
            open_timeout=PATIENCE_SECONDS,
        )

    def start(self, socket: ClientConnection) -> None:
        self.spawn(self._read(socket))
        self.spawn(self._write(socket))
        self._rerun("")

    async def stop(self) -> None:
        for channel in self._channels.values():
            channel.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _rerun(self, fragment_id: str) -> None:
        message = BackMsg()
        state = message.rerun_script
        state.query_string, state.fragment_id = self._query, fragment_id
        state.page_name, state.page_script_hash = self._page, self._page_hash
        state.context_info.locale = "tr-TR"
        state.context_info.url = f"{self._root}/{self._page}"
        for widget_id, value in self._widgets.items():  # a browser repeats them all, every time
            state.widget_states.widgets.add(id=widget_id, json_value=value)
        self.requests += 1
        self._outgoing.put_nowait(message.SerializeToString())

    async def _write(self, socket: ClientConnection) -> None:
        with suppress(WebSocketException):  # the reader reports it
            while True:
                await socket.send(await self._outgoing.get())

    async def _read(self, socket: ClientConnection) -> None:
        try:
            while True:
                frame = await socket.recv(decode=False)
                self._handle(ForwardMsg.FromString(frame))
                self._notify()
        except Exception as error:  # a listener's fault too, which nobody else would see
            self.errors.append(f"connection lost: {error!r}")
            self._is_closed = True
            self._notify()

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _handle(self, message: ForwardMsg) -> None:
        match message.WhichOneof("type"):
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "page_not_found":
                self.errors.append(f"no such page: {self._page}")
            case "delta":
                self._draw(message.delta)

    def _draw(self, delta: Delta) -> None:
        element = delta.new_element
        if element.HasField("exception") or element.alert.format == Alert.ERROR:
            self.errors.append(f"error on the page: {element.exception.type or element.alert.body}")
        if not element.HasField("bidi_component"):
            return
        component = element.bidi_component
        envelope = json.loads(component.json or component.mixed.json)

        def post(mail: Json) -> None:
            self._widgets[component.id] = json.dumps({"mail": mail})
            self._rerun(delta.fragment_id)

        name = envelope["name"]
        is_new = name not in self._channels
        if is_new:
            self._channels[name] = Channel(self)
        self._channels[name].accept(envelope, post)
        if is_new and name == "shell":
            self._channels[name].post("hello", self._profile)


class Channel:
    """One component's end. Every view is passed to each of `listeners` as it arrives."""

    def __init__(self, tab: Tab) -> None:
        self.listeners: list[Callable[[Json], None]] = []
        self._tab = tab
        self._client = secrets.token_hex(6)
        self._outbox: list[Json] = []
        self._count = self._tick = 0
        self._waiting_since = 0.0
        self._ask_again = self._is_heavy = self._hears_bell = self._is_closed = False
        self._clock_offset = -inf
        self._last: Json = {}
        self._post: Callable[[Json], None] = lambda _: None
        self._timer: asyncio.TimerHandle | None = None
        self._bell: tuple[str, asyncio.Task[None], float] | None = None

    @property
    def view(self) -> Json:
        view: Json = self._last["view"]
        return view

    def now(self) -> float:
        """The server's `time.time()`."""
        return time.perf_counter() + self._clock_offset

    async def send(self, kind: str, /, **data: object) -> float:
        """Deliver an action, and return the seconds until the view that acknowledges it."""
        started, number = time.perf_counter(), self.post(kind, data)
        await self._tab.wait(lambda: not self._outbox or self._outbox[0]["n"] > number)
        return time.perf_counter() - started

    async def until(
        self, condition: Callable[[Json], object], seconds: float = PATIENCE_SECONDS
    ) -> Json:
        await self._tab.wait(lambda: condition(self.view), seconds)
        return self.view

    def post(self, kind: str, data: Json) -> int:
        """Send an action without waiting for it."""
        self._count += 1
        self._outbox.append({"n": self._count, "kind": kind, "data": data})
        self._refresh()
        return self._count

    def accept(self, envelope: Json, post: Callable[[Json], None]) -> None:
        is_ours = envelope["client"] == self._client
        self._last, self._post = envelope, post
        self._clock_offset = max(self._clock_offset, envelope["now"] - time.perf_counter())
        if is_ours:
            self._outbox = [each for each in self._outbox if each["n"] > envelope["acknowledged"]]
        self._listen(envelope["bell"] if self._tab.hears_bells else None)
        if is_ours and envelope["tick"] == self._tick:
            self._waiting_since = 0
        if not self._waiting_since:
            if self._outbox or self._ask_again or self._is_heavy:
                self._flush()
            else:
                self._schedule()
        for listener in self.listeners:
            listener(self.view)

    def close(self) -> None:
        self._is_closed = True
        self._flush_in(inf)

    def _refresh(self) -> None:
        if self._waiting_since:
            self._ask_again = True
        else:
            self._flush()

    def _flush(self) -> None:
        if self._is_closed:
            return
        sent_at = time.perf_counter()
        self._waiting_since = self._waiting_since or sent_at
        self._ask_again = False
        self._tick += 1
        entries = self._outbox[:_MAX_ACTIONS_A_RUN]
        self._is_heavy = len(json.dumps(entries)) > _HEAVY_MAIL_CHARACTERS
        mail = {"session": self._last["session"], "client": self._client, "tick": self._tick}
        self._post(mail | {"entries": entries})
        waited = sent_at - self._waiting_since
        self._flush_in(_RESEND_SECONDS + waited if waited < _OFFLINE_SECONDS else _OFFLINE_SECONDS)

    def _schedule(self) -> None:
        poll, heartbeat, wake_at = (self._last[name] for name in ("poll", "heartbeat", "wakeAt"))
        interval = heartbeat if self._hears_bell else poll or heartbeat
        until_waking = inf if wake_at is None else max(wake_at - self.now() + 0.01, 0.05)
        self._flush_in(min(interval or inf, until_waking))

    def _flush_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        if seconds < inf:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._flush)

    def _listen(self, token: str | None) -> None:
        if self._bell:
            heard, task, opened_at = self._bell
            is_recent = time.perf_counter() - opened_at < _BELL_RETRY_SECONDS
            if heard == token and (is_recent or not task.done()):
                return
            task.cancel()
        self._bell, self._hears_bell = None, False
        if token:
            self._bell = (token, self._tab.spawn(self._hear(token)), time.perf_counter())

    async def _hear(self, token: str) -> None:
        with suppress(OSError, WebSocketException):  # only a speed-up: polling takes over
            async with self._tab.connect(f"sonharf-bell?token={token}") as socket:
                self._hears_bell = True
                self._refresh()
                async for _ in socket:
                    self._refresh()
        self._hears_bell = False
        self._refresh()
