"""Links that people share. They point at the root, which any host serves."""

import streamlit as st

from sonharf.play.services import services
from sonharf.web.pages import pages


def root_url() -> str:
    if public := services().settings.public_url:
        return public.rstrip("/") + "/"
    url = (st.context.url or "").rstrip("/")
    parent, _, last = url.rpartition("/")
    if last in pages() and not parent.endswith("/"):
        url = parent
    return url.removesuffix("/~/+") + "/"  # Community Cloud's inner frame
