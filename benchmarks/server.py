"""A server of this checkout on loopback, with an empty data folder, for a benchmark to drive."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from tests.servers import App


@dataclass(frozen=True)
class LocalApp:
    url: str
    pid: int


@contextmanager
def local_app(**settings: object) -> Iterator[LocalApp]:
    """Keywords are settings. It loads no speech model unless `model` is given."""
    with TemporaryDirectory() as folder, App(folder, offline=False, **settings) as app:
        try:
            yield LocalApp(app.url, app.process.pid)
        finally:
            if "Traceback" in app.log:
                print(app.log, file=sys.stderr)
