import os
import re
import tempfile
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from sonharf.store.database import Database
from tests.servers import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# What a quick run leaves out: whatever needs a browser, a speech model or another process,
# and the long simulations.
SLOW_PATHS = (
    *(f"tests/{folder}" for folder in ("browser", "cli", "hosting", "scripts", "speech")),
    *("web/test_live.py", "test_environment.py", "test_*_machine.py"),
)
SLOW_PARTS = {"postgres", "postgresql", "redis", "server"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no browsers, speech model or servers")


def pytest_ignore_collect(collection_path, config):
    is_slow = any(map(collection_path.match, SLOW_PATHS))
    return True if is_slow and config.getoption("quick") else None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if _needs_a_server(item)])
        items[:] = [item for item in items if not _needs_a_server(item)]


def _needs_a_server(item):
    return not SLOW_PARTS.isdisjoint({*item.fixturenames, *re.findall(r"[a-z]+", item.name)})


def pytest_configure(config):
    """No test may reach the caller's settings, or the data folder of a real installation."""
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


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'sonharf.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    """An empty database. A test that takes it runs on SQLite and on PostgreSQL."""
    with closing(Database(database_url)) as opened:
        yield opened
