"""Son Harf. Start it with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from sonharf.ui.host import describe_host
from sonharf.ui.shell import show_app, show_error
from sonharf.ui.startup import lifespan
from sonharf.web.addresses import trust_local_proxy
from sonharf.web.live import live_route
from sonharf.web.site import Site


def main() -> None:
    """Streamlit looks for .streamlit/ beside the file that defines this function."""
    show_app()


app = st.App(
    main,
    lifespan=lifespan,
    routes=[live_route],
    middleware=[Middleware(trust_local_proxy), Middleware(Site, describe_host)],
    on_script_error=show_error,
)

if __name__ == "__main__":  # a host that knows no st.App runs this file as a plain script
    main()
