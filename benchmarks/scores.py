"""Skorlar at scale, beside the released version: `python -m benchmarks.scores`"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import psycopg
import sqlalchemy as sa

from benchmarks.made_up_games import REGULAR, fill
from sonharf.store.database import Database
from tests.servers import ROOT, App, wait_until

RELEASE, RELEASED_SCHEMA = "c88fa5c", "0005"
PROBES = ("page", "rank", "crowd", "csv")

Figures = dict[str, float]


@dataclass(frozen=True)
class Version:
    checkout: Path
    database_url: str

    def measure(self, name: str) -> Figures:
        if name == "rank":
            return self._probe(name, self.database_url)
        with self._server() as app:
            assert app.process
            if name != "crowd":  # the crowd is meant to meet a server that is still starting
                server = psutil.Process(app.process.pid)
                wait_until(lambda: server.cpu_percent(0.5) < 3, 120)
            more = {"page": [REGULAR], "csv": [str(app.process.pid)]}.get(name, [])
            return self._probe(name, app.url, *more)

    def _probe(self, *arguments: str) -> Figures:
        command = [sys.executable, "-P", str(ROOT / "benchmarks/scores_probes.py"), *arguments]
        environment = os.environ | {"PYTHONPATH": str(self.checkout)}
        figures: Figures = json.loads(subprocess.check_output(command, env=environment))
        return figures

    @contextmanager
    def _server(self) -> Iterator[App]:
        launcher = [sys.executable, "-m", "streamlit", "run", self.checkout / "app.py"]
        paths = os.pathsep.join(map(str, (self.checkout, ROOT / "tests/browser/site")))
        settings = {"database_url": self.database_url, "max_visitors": 200}
        with (
            TemporaryDirectory() as folder,
            App(folder, launcher=launcher, environment={"PYTHONPATH": paths}, **settings) as app,
        ):
            yield app


def released_checkout(folder: Path) -> Path:
    checkout = folder / RELEASE
    if not checkout.exists():
        archive = folder / "release.tar"
        subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, checkout)
    return checkout


def databases(folder: Path, postgres: str | None, count: int) -> tuple[str, str]:
    """The addresses of a database as the release wrote it, and of a copy for this checkout."""
    old, new = (f"sonharf_benchmark_{count}_{name}" for name in ("released", "current"))
    if postgres:
        address = sa.make_url(postgres)
        urls = [address.set(database=name).render_as_string(False) for name in (old, new)]
    else:
        urls = [f"sqlite:///{folder / name}.db" for name in (old, new)]
    is_filled = folder / f"{old}.{'postgresql' if postgres else 'sqlite'}"
    if not is_filled.exists():
        _create(folder, postgres, old)
        fill(urls[0], count)
        with closing(Database(urls[0])) as database:
            database.migrate(RELEASED_SCHEMA)
        _create(folder, postgres, new, like=old)
        is_filled.touch()
    started = time.perf_counter()
    with closing(Database(urls[1])) as database:
        database.migrate()
    print(f"{count:,} games, opened or upgraded in {time.perf_counter() - started:.1f} s")
    return urls[0], urls[1]


def _create(folder: Path, postgres: str | None, name: str, like: str | None = None) -> None:
    if postgres:
        with psycopg.connect(postgres, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE IF EXISTS {name}")
            connection.execute(
                f"CREATE DATABASE {name} TEMPLATE {like or 'template0'} STRATEGY FILE_COPY"
            )
        return
    for path in folder.glob(f"{name}.db*"):
        path.unlink()
    if like:
        shutil.copy(folder / f"{like}.db", folder / f"{name}.db")


def _shown(figures: Figures) -> str:
    return ", ".join(f"{name} {value:.3g}" for name, value in figures.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--only", nargs="*", choices=PROBES, default=PROBES)
    parser.add_argument("--postgres", metavar="URL", help="a server where it may create databases")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the games for next time")
    parser.add_argument("--no-baseline", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = (options.keep or Path(stack.enter_context(TemporaryDirectory()))).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for count in options.games:
            old, new = databases(folder, options.postgres, count)
            for name in options.only:
                current = Version(ROOT, new).measure(name)
                print(f"  {name}, now: {_shown(current)}", flush=True)
                if options.no_baseline:
                    continue
                released = Version(released_checkout(folder), old).measure(name)
                ratio = current["seconds"] / released["seconds"]
                print(f"  {name}, {RELEASE}: {_shown(released)}")
                print(f"  {name}: {ratio:.2f} times the release's seconds", flush=True)


if __name__ == "__main__":
    main()
