import pytest

from tests.browser.daily.player import ClockedApp, Player


@pytest.fixture(scope="package")
def app(tmp_path_factory):
    """Its counts are shared, so a test that reads them has a day of its own."""
    with ClockedApp(tmp_path_factory.mktemp("daily"), day=1) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def player_on(app, new_page):
    """Makes it noon on a day, and gives a player on a new device, far from Turkey."""

    def make(day, **options):
        app.set_clock(day)
        device = {"timezone_id": "Pacific/Auckland", "reduced_motion": "reduce"} | options
        return Player(new_page(**device), app)

    return make
