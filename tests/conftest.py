import os
import tempfile
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from sonharf.store.database import Database
from tests.servers import ROOT, Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# A test that takes one of these starts a server.
SERVER_FIXTURES = {"postgres", "patient_redis"}
# The tests of each of these folders share servers, so one worker runs them all. Other tests are
# handed out a file at a time.
SHARED_SETUP = ("tests/hosting", "tests/browser/engines", "tests/browser/daily")


def pytest_itemcollected(item):
    if SERVER_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")
    shared = [folder for folder in SHARED_SETUP if item.path.is_relative_to(ROOT / folder)]
    item.add_marker(pytest.mark.xdist_group(shared[0] if shared else item.path.stem))


def pytest_collection_modifyitems(items):
    """The longest groups go first, so that the short ones even the workers out at the end."""
    order = [ROOT / folder for folder in (*SHARED_SETUP, "tests/browser")]
    items.sort(key=lambda item: [not item.path.is_relative_to(folder) for folder in order])


def pytest_configure(config):
    """No test may reach the caller's settings, or the data folder of a real installation."""
    config.addinivalue_line(
        "markers",
        "slow: needs a browser, a speech model or another process, or simulates at length",
    )
    for name in list(os.environ):
        is_setting = name.upper().startswith(("SONHARF_", "STREAMLIT_"))
        if is_setting and not name.startswith("SONHARF_TEST_"):
            del os.environ[name]
    folder = tempfile.TemporaryDirectory(prefix="sonharf-pytest-")
    config.add_cleanup(folder.cleanup)
    os.environ.update(SONHARF_DATA_DIR=folder.name, SONHARF_CONFIG=os.devnull)


@pytest.fixture
def patient_redis(monkeypatch):
    """The app gives Redis a second to answer, which a busy machine can overrun."""
    monkeypatch.setattr("sonharf.rooms.stores.redis.TIMEOUT_SECONDS", 30)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'sonharf.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    """An empty database. A test that takes it runs on SQLite and on PostgreSQL."""
    with closing(Database(database_url)) as opened:
        yield opened
