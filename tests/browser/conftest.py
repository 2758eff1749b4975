import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import NO_LIVE_SOCKET, launch
from tests.servers import App

expect.set_options(timeout=20_000)


def pytest_itemcollected(item):
    item.add_marker("slow")


@pytest.fixture(scope="package")  # while Playwright lives, no other test can run an event loop
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """One server with default settings and no speech model, shared between tests."""
    with App(tmp_path_factory.mktemp("app")) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(params=["socket", "streamlit"])
def carrier(request):
    """A test that takes it runs twice: the second time, no page can open the app's own socket."""
    return request.param


@pytest.fixture
def new_page(browser, request):
    """Makes a page in a browser context of its own. A JavaScript error fails the test."""
    contexts, errors = [], []

    def make(**options):
        context = browser.new_context(**{"locale": "tr-TR"} | options)
        context.on("weberror", lambda error: errors.append(error.error.stack or error.error))
        if "carrier" in request.fixturenames and request.getfixturevalue("carrier") != "socket":
            context.add_init_script(NO_LIVE_SOCKET)
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert errors == []
