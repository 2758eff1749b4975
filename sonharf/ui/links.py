"""Links that people share. They point at the root, which any host serves."""

from urllib.parse import urlencode

import streamlit as st

from sonharf.play.services import services

PAGE_PATHS = {"chain": "", "scores": "scores", "daily": "daily", "hunt": "hunt"}
PAGE_OF_QUERY = {"room": "hunt", "day": "daily"}


def root_url() -> str:
    if public := services().settings.public_url:
        return public.rstrip("/") + "/"
    url = (st.context.url or "").rstrip("/")
    parent, _, last = url.rpartition("/")
    if last in PAGE_PATHS.values() and not parent.endswith("/"):
        url = parent
    return url.removesuffix("/~/+") + "/"  # Community Cloud's inner frame


def share_url(**query: str | int) -> str:
    return f"{root_url()}?{urlencode(query)}"
