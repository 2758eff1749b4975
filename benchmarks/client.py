"""A browser tab without the browser: Streamlit's WebSocket protocol, and our own.

    async with open_tab("http://127.0.0.1:8501", "hunt") as tab:
        channel = await tab.component("hunt")
        seconds = await channel.send("create", nickname="Ada", ...)
        view = await channel.until(lambda view: view["room"])

A channel keeps to one carrier and never reconnects. The browser tests cover lost connections.
"""

import asyncio
import base64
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

from sonharf.play.mail import MAX_ENTRIES

Json = dict[str, Any]

PATIENCE_SECONDS = 30.0


@asynccontextmanager
async def open_tab(
    root: str,
    page: str = "",
    *,
    query: str = "",
    socket: bool = True,
    tls: SSLContext | None = None,
    headers: Mapping[str, str] | None = None,
) -> AsyncIterator["Tab"]:
    """Open `page` of the app at `root`. With `socket=False`, mail takes Streamlit's channel."""
    tab = Tab(root.rstrip("/"), page, query, socket, tls)
    tab.headers.update(headers or {})
    async with tab.connect("_stcore/stream", Subprotocol("streamlit")) as stream:
        tab.start(stream)
        try:
            yield tab
        finally:
            await tab.stop()


class Tab:
    """One Streamlit session. `errors` lists what a player would have seen go wrong."""

    def __init__(
        self, root: str, page: str, query: str, socket: bool, tls: SSLContext | None
    ) -> None:
        self.errors: list[str] = []
        self.requests = 0
        self.uses_socket = socket
        self.headers: dict[str, str] = {}
        self._root, self._page, self._query, self._tls = root, page, query, tls
        self._page_hash = ""
        self._profile = {"player": secrets.token_hex(16)}
        self._channels: dict[str, Channel] = {}
        self._widgets: dict[str, str] = {}
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue()
        self._tasks: set[asyncio.Task[None]] = set()
        self._changed = asyncio.Event()
        self._is_closed = False

    async def component(self, name: str) -> "Channel":
        """The channel of the component that Python draws under this name, once it has."""
        await self.wait(lambda: name in self._channels and self._channels[name].is_ready)
        return self._channels[name]

    async def wait(self, is_done: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
        """Raises `TimeoutError`, or `ConnectionError` if the server hangs up first."""
        async with asyncio.timeout(seconds):
            while not is_done():
                if self._is_closed:
                    raise ConnectionError("the server closed the connection")
                await self._changed.wait()

    def replace_query(self, query: str) -> None:
        """Change the address's query, as a room's page does. It costs a whole script run."""
        self._query = query
        self._rerun("")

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
        self.spawn(_write(socket, self._outgoing))
        self._rerun("")

    async def stop(self) -> None:
        for channel in self._channels.values():
            channel.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._note_end)

    def _note_end(self, task: asyncio.Task[None]) -> None:
        """Record a background task's exception, which would otherwise go unseen."""
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.errors.append(f"connection lost: {error!r}")
            self._is_closed = True
            self.notify()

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

    async def _read(self, socket: ClientConnection) -> None:
        while True:
            self._handle(ForwardMsg.FromString(await socket.recv(decode=False)))
            self.notify()

    def notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _handle(self, message: ForwardMsg) -> None:
        match message.WhichOneof("type"):
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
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
        data = json.loads(component.json or component.mixed.json)

        def post(mail: Json) -> None:
            self._widgets[component.id] = json.dumps({"mail": mail})
            self._rerun(delta.fragment_id)

        name = data["name"]
        is_new = name not in self._channels
        if is_new:
            self._channels[name] = Channel(self)
        self._channels[name].accept(data["envelope"], post)
        if is_new and name == "shell":
            self._channels[name].post("hello", self._profile)


class Channel:
    """One component's end. Every view is passed to each of `listeners` as it arrives."""

    def __init__(self, tab: Tab) -> None:
        self.listeners: list[Callable[[Json], None]] = []
        self.view: Json = {}
        self.is_ready = False
        self._tab = tab
        self._client = secrets.token_hex(6)
        self._outbox: list[Json] = []
        self._replies: dict[int, Json] = {}
        self._count = self._tick = 0
        self._is_waiting = False
        self._answered_at = time.perf_counter()
        self._clock_offset = -inf
        self._last: Json = {"number": 0}
        self._set_mail: Callable[[Json], None] = lambda _: None
        self._frames: asyncio.Queue[bytes] | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def secret(self) -> str:
        return str(self._last["session"])

    def now(self) -> float:
        """The server's `time.time()`."""
        return time.perf_counter() + self._clock_offset

    async def ask(self, kind: str, attachment: bytes | None = None, /, **data: object) -> Json:
        """Deliver a message, and return its reply: `refusal` and `value`."""
        number = self.post(kind, data, attachment)
        await self._tab.wait(lambda: not self._outbox or self._outbox[0]["n"] > number)
        return self._replies.pop(number, {"refusal": None, "value": None})

    async def send(self, kind: str, /, **data: object) -> float:
        """Deliver a message, and return the seconds until the view that acknowledges it."""
        started = time.perf_counter()
        await self.ask(kind, **data)
        return time.perf_counter() - started

    async def until(
        self, condition: Callable[[Json], object], seconds: float = PATIENCE_SECONDS
    ) -> Json:
        await self._tab.wait(lambda: condition(self.view), seconds)
        return self.view

    def post(self, kind: str, data: Json, attachment: bytes | None = None) -> int:
        """Send a message without waiting for it."""
        self._count += 1
        entry = {"n": self._count, "kind": kind, "at": self.now(), "data": data}
        if attachment and not self._frames:
            entry["attachment"] = base64.urlsafe_b64encode(attachment).decode()
        self._outbox.append(entry)
        if self._frames:
            self._mail([entry], b"\n" + attachment if attachment else b"")
        elif not self._is_waiting:
            self._flush()
        return self._count

    def accept(self, envelope: Json, set_mail: Callable[[Json], None]) -> None:
        self._set_mail = set_mail
        if not (envelope["is_live"] and self._tab.uses_socket):
            self.is_ready = True
        elif not self._frames:
            self._frames = asyncio.Queue()
            self._tab.spawn(self._keep_socket(envelope["session"], self._frames))
        self._take(envelope)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _take(self, envelope: Json) -> None:
        if envelope["number"] <= self._last["number"]:
            return
        if envelope["needs_run"] and not self._last["needs_run"]:
            self._set_mail({"run": envelope["number"]})
        self._last, self.view = envelope, envelope.get("view", self.view)
        self._clock_offset = max(self._clock_offset, envelope["now"] - time.perf_counter())
        if envelope["client"] == self._client:
            self._replies |= {reply["n"]: reply for reply in envelope["replies"]}
            self._outbox = [each for each in self._outbox if each["n"] > envelope["acknowledged"]]
            if self._is_waiting and envelope["tick"] == self._tick:
                self._is_waiting, self._answered_at = False, time.perf_counter()
        if not self._is_waiting:
            self._plan_next_mail(**envelope["pace"])
        for listener in self.listeners:
            listener(self.view)

    def _plan_next_mail(
        self, heartbeat: float | None, poll: float | None, wake_at: float | None
    ) -> None:
        interval = (heartbeat if self._frames else poll or heartbeat) or inf
        seconds = min(
            0 if self._outbox and not self._last["is_full"] else inf,
            self._answered_at + interval - time.perf_counter(),
            inf if wake_at is None else max(wake_at - self.now() + 0.01, 0.05),
        )
        self.close()
        if seconds < inf:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._flush)

    def _flush(self) -> None:
        self._mail(self._outbox[:MAX_ENTRIES])

    def _mail(self, entries: list[Json], tail: bytes = b"") -> None:
        self.close()
        self._tick += 1
        self._is_waiting = True
        mail = {
            "session": self._last["session"],
            "client": self._client,
            "tick": self._tick,
            "sent_at": self.now(),
            "confirmed": self._count - len(self._outbox),
            "entries": entries,
        }
        if self._frames:
            self._frames.put_nowait(json.dumps(mail).encode() + tail)
        else:
            self._set_mail(mail)

    async def _keep_socket(self, secret: str, frames: asyncio.Queue[bytes]) -> None:
        async with self._tab.connect("sonharf-live") as socket:
            await socket.send(secret)
            self._tab.spawn(_write(socket, frames))
            while True:
                self._take(json.loads(await socket.recv()))
                self.is_ready = True
                self._tab.notify()


async def _write(socket: ClientConnection, frames: asyncio.Queue[bytes]) -> None:
    with suppress(WebSocketException):  # the reader reports it
        while True:
            await socket.send(await frames.get())
