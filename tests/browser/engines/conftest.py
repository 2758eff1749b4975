import os
import tempfile
from pathlib import Path

import pytest

from tests.browser.engines import drivers
from tests.browser.engines.desktop import Desktop
from tests.servers import App


@pytest.fixture(scope="package")
def desktop():
    # Not under pytest's folder, whose path may be too long for a socket.
    with (
        pytest.MonkeyPatch.context() as patch,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Desktop(Path(folder)) as made,
    ):
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            patch.delenv(name)
        yield made.start()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Turns are long, so that a busy machine ends no game."""
    chain = {"chain__turn_seconds": 300, "chain__think_max_seconds": 0.5, "chain__medium_chance": 0}
    with App(tmp_path_factory.mktemp("engines"), model="small", **chain) as started:
        yield started
    assert "Traceback" not in started.log, started.log


@pytest.fixture(params=["firefox", "webkit"])
def engine(request, desktop, server):
    """Each browser in turn, freshly started."""
    with getattr(drivers, request.param)(desktop) as browser:
        yield browser
