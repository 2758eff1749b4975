import pytest

from sonharf.play.services import running
from sonharf.settings import Settings
from tests.play.chain.table import Table


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr("sonharf.play.chain.setup.secrets.randbits", lambda _: 0)
    settings = Settings(data_dir=tmp_path, cache_dir=tmp_path, model="none", gtts=False)
    with running(settings) as services:
        yield Table(services)
