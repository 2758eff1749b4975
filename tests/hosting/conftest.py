import pytest
from platformdirs import user_cache_path
from playwright.sync_api import sync_playwright

from sonharf.speech.model_files import prepare
from tests.browser.conftest import new_page  # noqa: F401
from tests.hosting.clients import chromium_on
from tests.hosting.network import require_namespaces
from tests.hosting.stack import Stack

MODEL = "small"


def pytest_itemcollected(item):
    item.add_marker("slow")


@pytest.fixture(scope="package")
def models():
    require_namespaces()
    return prepare(MODEL, user_cache_path("sonharf")).parent


@pytest.fixture(scope="package")
def whole_stack(models, tmp_path_factory):
    # Long turns and patience, so that a busy machine ends no game.
    settings = {"model": MODEL, "chain__turn_seconds": 120, "hunt__gone_seconds": 90}
    settings |= {"chain__medium_chance": 0, "chain__think_max_seconds": 0.5}
    with Stack(tmp_path_factory.mktemp("stack"), models=models, settings=settings) as stack:
        yield stack.up()
    for name in ("app1", "app2"):
        assert "Traceback" not in stack[name].log, stack[name].log


@pytest.fixture
def stack(whole_stack):
    """Whatever an earlier test stopped is running again."""
    whole_stack.start("postgres", "redis", "app1", "app2")
    return whole_stack


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright, whole_stack):
    return chromium_on(whole_stack.players, playwright, whole_stack.folder)
