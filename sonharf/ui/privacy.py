"""The privacy page, which says only what is true of this server's settings."""

import re

import streamlit as st

from sonharf.play.services import services
from sonharf.ui.backup import show_backup
from sonharf.ui.texts import language
from sonharf.web.wording import rendered


def show() -> None:
    settings = services().settings
    html = rendered(
        "privacy.html",
        language(),
        uses_google=settings.gtts,
        uses_cloudflare=settings.webrtc and bool(settings.relay.cloudflare_token),
        has_statistics=st.get_option("browser.gatherUsageStats"),  # Community Cloud forces it on
        contact=settings.contact,
        contact_link=_link_to(settings.contact or ""),
    )
    st.html(html)
    show_backup()


def _link_to(contact: str) -> str | None:
    if re.fullmatch(r"https?://\S+", contact):
        return contact
    return f"mailto:{contact}" if re.fullmatch(r"[^\s@]+@[^\s@]+", contact) else None
