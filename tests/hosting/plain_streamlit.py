"""`streamlit run` as a host might do it that knows no st.App: no route, middleware or lifespan."""

from types import SimpleNamespace

from streamlit.web import cli
from streamlit.web.server import app_discovery

if __name__ == "__main__":
    app_discovery.discover_asgi_app = lambda _: SimpleNamespace(is_asgi_app=False)
    cli.main(prog_name="streamlit")
