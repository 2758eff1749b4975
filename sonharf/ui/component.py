"""Draws a component of browser/<name>/, and reads its mail from Streamlit's channel.

A game's page goes through live.py. A page that Streamlit lays out has no session, and uses a
`Panel` for each of its components.
"""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

import streamlit as st
from pydantic import TypeAdapter, ValidationError
from streamlit.components.v1 import declare_component
from streamlit.components.v2.types import ComponentRenderer

from sonharf.play.mail import Envelope, Mail, Mailbox, to_json
from sonharf.play.session import Message, Model, Pace
from sonharf.resources import BROWSER_DIR
from sonharf.ui.host import browser_digest
from sonharf.ui.session import kept
from sonharf.ui.texts import language

# Streamlit's inline component code cannot use relative imports, so it only loads mount.js.
_LOADER = """
let entry;
export default function (component) {
  const path = `component/${component.data.assets}/shared/mount.js`;
  entry ??= import(new URL(path, document.baseURI).href);
  entry.then((module) => module.update(component));
  return () => entry.then((module) => module.sweep());
}
"""


ViewT = TypeVar("ViewT", bound=Model)
MessageT = TypeVar("MessageT", bound=Message)


@dataclass(frozen=True)
class Panel(Generic[ViewT, MessageT]):
    """A component without a session. Handle what `receive` yields, and then call `draw`."""

    name: str
    view_type: type[ViewT]
    messages: TypeAdapter[MessageT]

    def receive(self) -> Iterator[MessageT]:
        """The messages that are new since the last run, in order. Malformed ones are dropped.

        Streamlit may end a run at any `st.*` call, so act on a message before making one.
        """
        mailbox, mail = _mailbox(self.name), last_mail(self.name)
        if mail and mailbox.open(mail):
            for entry in mailbox.take(mail):
                with suppress(ValidationError):
                    yield self.messages.validate_python(entry.data | {"kind": entry.kind})

    def draw(self, view: ViewT, *, poll: float | None = None) -> None:
        """Show the view. The component asks for the next every `poll` seconds, if that is given."""
        draw_envelope(self.name, _mailbox(self.name).envelope(view, Pace(poll=poll), time.time()))


def last_mail(name: str) -> Mail | None:
    """What the component sent last. Streamlit repeats it at every run."""
    try:
        return Mail.model_validate((st.session_state.get(f"component-{name}") or {}).get("mail"))
    except ValidationError:
        return None


def draw_envelope(name: str, envelope: Envelope) -> None:
    data = {
        "name": name,
        "assets": _assets(),
        "language": language().value,
        "envelope": json.loads(to_json(envelope)),
    }
    _renderer()(key=f"component-{name}", data=data, on_mail_change=lambda: None)


def _mailbox(name: str) -> Mailbox:
    return kept(f"mailbox-{name}", Mailbox)


@cache
def _renderer() -> ComponentRenderer:
    return st.components.v2.component("sonharf", js=_LOADER, isolate_styles=False)


@cache
def _assets() -> str:
    """Serve browser/ under a name with its content's hash, since it is cached with no ETag."""
    return str(declare_component(f"assets_{browser_digest()}", path=str(BROWSER_DIR)).name)
