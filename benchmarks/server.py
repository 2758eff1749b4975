"""A server of this checkout on loopback, with an empty data folder, for a benchmark to drive."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from sonharf.resources import APP_DIR

_START_SECONDS = 90


@dataclass(frozen=True)
class LocalApp:
    url: str
    pid: int


@contextmanager
def local_app(**settings: object) -> Iterator[LocalApp]:
    """Keywords are settings. It loads no speech model unless `model` is given."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "streamlit", "run", str(APP_DIR / "app.py")]
    command += ["--server.address=127.0.0.1", f"--server.port={port}", "--server.headless=true"]
    with TemporaryDirectory() as folder:
        settings = {"data_dir": folder, "model": "none", "gtts": False} | settings
        env = {name: value for name, value in os.environ.items() if not name.startswith("SONHARF_")}
        env |= {f"SONHARF_{name.upper()}": str(value) for name, value in settings.items()}
        with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL) as process:
            try:
                _wait_for(port, process)
                yield LocalApp(f"http://127.0.0.1:{port}", process.pid)
            finally:
                process.terminate()


def _wait_for(port: int, process: "subprocess.Popen[bytes]") -> None:
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise SystemExit("The server did not start.")
