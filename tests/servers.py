"""Real servers on loopback, each a child process that its test stops."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s: {condition}"
        time.sleep(0.05)
    return result


def program(name):
    """The path of a system program. Its absence skips the test, except in CI."""
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        str(Path(sys.prefix) / "tools/bin"),  # where scripts/test puts what Debian lacks
        *map(str, Path("/usr/lib/postgresql").glob("*/bin")),
    ]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


class Server:
    """A process that listens on a port. It can be stopped, killed and started again."""

    stop_signal = 15

    def __init__(self, command, port, folder, **popen):
        self.command, self.port, self.folder, self.popen = command, port, Path(folder), popen
        self.folder.mkdir(parents=True, exist_ok=True)
        self.process = None

    @property
    def log(self):
        return (self.folder / "server.log").read_text(errors="replace")

    def start(self, wait=True):
        with (self.folder / "server.log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, cwd=self.folder, **self.popen
            )
        return self.wait() if wait else self

    def wait(self):
        wait_until(lambda: self.process.poll() is not None or self.is_ready(), 90)
        assert self.process.poll() is None, self.log
        return self

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(10)
            except subprocess.TimeoutExpired:
                self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class App(Server):
    """`streamlit run app.py`. Keywords are settings: `App(folder, chain__turn_seconds=3)`.

    It loads no speech model unless `model` is given.
    """

    def __init__(
        self, folder, *options, launcher=None, port=None, environment=(), offline=True, **settings
    ):
        port = port or free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.data_dir = Path(folder) / "data"
        settings = {"data_dir": self.data_dir, "model": "none", "gtts": False} | settings
        env = {
            name: value
            for name, value in (_kept_offline(os.environ) if offline else os.environ).items()
            if not name.startswith("SONHARF_") or name.startswith("SONHARF_TEST_")
        }
        env |= {f"SONHARF_{name.upper()}": str(value) for name, value in settings.items()}
        command = [
            *(launcher or [sys.executable, "-m", "streamlit", "run", ROOT / "app.py"]),
            "--server.address=127.0.0.1",
            f"--server.port={port}",
            "--server.headless=true",
            "--browser.gatherUsageStats=false",
            *options,
        ]
        super().__init__(command, port, folder, env=env | dict(environment))

    def __exit__(self, *_):
        self.stop()
        assert "on the event loop:" not in self.log, self.log  # see site/sitecustomize.py


def _kept_offline(env):
    """With these variables, the app can talk to this machine alone."""
    direct = {name: value for name, value in env.items() if not name.lower().endswith("_proxy")}
    return direct | {"PYTHONPATH": str(ROOT / "tests/browser/site"), "HF_HUB_OFFLINE": "1"}


class Redis(Server):
    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}"
        command = [
            program("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            str(port),
            "--save",
            "",
        ]
        super().__init__(command, port, folder)


class Postgres(Server):
    stop_signal = 2  # a fast shutdown: the default waits for clients

    def __init__(self):
        port, initdb = free_port(), program("initdb")
        # It refuses to run as root, and its user cannot enter pytest's folders.
        self.scratch = tempfile.TemporaryDirectory()
        folder = Path(self.scratch.name)
        user = {"user": "postgres"} if os.geteuid() == 0 else {}
        if user:
            shutil.chown(folder, **user)
        cluster = ["-D", folder / "cluster"]
        setup = [initdb, *cluster, "-U", "sonharf", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(setup, check=True, capture_output=True, cwd=folder, **user)
        command = [program("postgres"), *cluster, "-h", "127.0.0.1", "-p", str(port), "-k", folder]
        super().__init__(command, port, folder, **user)
        self.databases = 0

    def is_ready(self):
        probe = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        return subprocess.run(probe).returncode == 0

    def new_database(self):
        """The URL of an empty database."""
        self.databases += 1
        name = f"test{self.databases}"
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-U", "sonharf"]
        subprocess.run([program("createdb"), *address, name], check=True)
        return f"postgresql://sonharf@127.0.0.1:{self.port}/{name}"
