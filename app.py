"""Son Harf. Start it with `streamlit run app.py`."""

import streamlit as st

from sonharf.ui.bell_route import bell_route
from sonharf.ui.shell import show_app, show_error
from sonharf.ui.startup import lifespan, start_services


def main() -> None:
    """Streamlit looks for pages/ beside the file that defines this function."""
    start_services()
    show_app()


app = st.App(main, lifespan=lifespan, routes=[bell_route], on_script_error=show_error)

if __name__ == "__main__":  # a host that knows no st.App runs this file as a plain script
    main()
