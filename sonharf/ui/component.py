"""The one channel between a component in browser/<name>/ and Python.

In a top-level `@st.fragment`, handle what `receive(name)` yields, then call
`draw(name, view)`. The other end is browser/shared/channel.js.
"""

import hashlib
import math
import secrets
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.components.v2.types import ComponentRenderer

from sonharf.play.services import services
from sonharf.ui.session import kept
from sonharf.ui.texts import BROWSER_DIR, language
from sonharf.ui.visitor import note_activity

MAX_ACTIONS_A_RUN = 40

# Inline code cannot import a sibling, so it only fetches the real entry.
_LOADER = """
let entry;
export default function (component) {
  const path = `component/${component.data.assets}/shared/mount.js`;
  entry ??= import(new URL(path, document.baseURI).href);
  entry.then((module) => module.update(component));
  return () => entry.then((module) => module.sweep());
}
"""


@dataclass(frozen=True)
class Action:
    """Something that a player did. The readers never raise, whatever the browser sent."""

    id: str
    kind: str
    data: Mapping[str, Any]

    def text(self, name: str, limit: int = 200) -> str:
        value = self.data.get(name)
        # A lone surrogate is valid JSON, but no database or socket will take it.
        return value[:limit].encode(errors="ignore").decode() if isinstance(value, str) else ""

    def number(self, name: str, default: float = 0) -> float:
        value = self.data.get(name)
        is_number = isinstance(value, int | float) and abs(value) < 1e15 and math.isfinite(value)
        return float(self.data[name]) if is_number else default

    def flag(self, name: str) -> bool:
        return self.data.get(name) is True


@dataclass
class _Channel:
    session: str = field(default_factory=lambda: secrets.token_hex(8))
    client: str = ""
    acknowledged: int = 0
    tick: int = 0


def receive(name: str) -> Iterator[Action]:
    """The actions that are new since the last run, in order, each once.

    Streamlit may end a run at any `st.*` call, so act on an action before making one.
    """
    channel = _channel(name)
    mail = (st.session_state.get(f"component-{name}") or {}).get("mail")
    # After a server restart, Streamlit replays what the old session had already handled.
    if not isinstance(mail, dict) or mail.get("session") != channel.session:
        return
    envelope = Action("", "", mail)
    if envelope.text("client", 32) != channel.client:
        channel.client, channel.acknowledged = envelope.text("client", 32), 0
    channel.tick = int(envelope.number("tick"))
    entries = mail.get("entries")
    for entry in entries[:MAX_ACTIONS_A_RUN] if isinstance(entries, list) else ():
        match entry:
            case {"n": int(n), "kind": str(kind), "data": dict(data)} if n > channel.acknowledged:
                channel.acknowledged = n
                yield Action(f"{channel.client}:{n}", kind, data)


def draw(
    name: str,
    view: Mapping[str, Any],
    *,
    poll: float | None = None,
    topic: str | None = None,
    heartbeat: float | None = None,
    wake_at: float | None = None,
) -> None:
    """Hand the component its view, and say when it should ask for the next.

    It asks every `poll` seconds. While it can hear the bell of `topic`, it asks
    at each ring and every `heartbeat` seconds instead. It also asks at `wake_at`,
    a `time.time()`. With none of these it costs nothing until the player acts.
    """
    note_activity()
    channel = _channel(name)
    data = {
        "name": name,
        "assets": _assets(),
        "language": language().value,
        "session": channel.session,
        "client": channel.client,
        "acknowledged": channel.acknowledged,
        "tick": channel.tick,
        "now": time.time(),
        "poll": poll,
        "bell": services().bell.token(topic) if topic else None,
        "heartbeat": heartbeat,
        "wakeAt": wake_at,
        "view": view,
    }
    _renderer()(key=f"component-{name}", data=data, on_mail_change=lambda: None)


def _channel(name: str) -> _Channel:
    return kept(f"channel-{name}", _Channel)


@cache
def _renderer() -> ComponentRenderer:
    return st.components.v2.component("sonharf", js=_LOADER, isolate_styles=False)


@cache
def _assets() -> str:
    """Serve browser/ under a name that changes with its content: it is cached with no ETag."""
    files = sorted(path for path in BROWSER_DIR.rglob("*") if path.is_file())
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]
    return str(declare_component(f"assets_{digest}", path=str(BROWSER_DIR)).name)
