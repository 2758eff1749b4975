"""Tells web/ where Streamlit keeps its files, so that web/ need not know Streamlit."""

import hashlib
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import streamlit as st

from sonharf.resources import BROWSER_DIR
from sonharf.ui.startup import start_services
from sonharf.web.site import Host


def describe_host() -> Host:
    streamlit = Path(st.__file__).with_name("static")
    # Located without importing it: it registers its frame only if imported during a script run.
    package = distribution("streamlit-webrtc")
    stream = Path(str(package.locate_file("streamlit_webrtc/frontend/dist/assets")))
    browser_address = f"component/sonharf.ui.component.assets_{browser_digest()}"
    return Host(
        base_path=st.get_option("server.baseUrlPath"),
        index=streamlit / "index.html",
        folders={
            "static": streamlit / "static",
            "component/streamlit_webrtc.component.webrtc_streamer/assets": stream,
            browser_address: BROWSER_DIR,
        },
        browser_address=browser_address,
        services=start_services,
    )


@cache
def browser_digest() -> str:
    """A hash of browser/ for its address, since its files are cached indefinitely."""
    files = sorted(path for path in BROWSER_DIR.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]
