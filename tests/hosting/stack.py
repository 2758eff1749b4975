"""deploy/compose.yaml, brought up without Docker.

Addresses, commands, variables and mounted files come from deploy/. The system's programs stand
where the images would, each in a network namespace and a root folder of its own.
"""

import json
import os
import re
import shutil
import signal
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import psycopg
import yaml

from tests.hosting.certificate import write_certificate
from tests.hosting.network import Machine
from tests.servers import ROOT, Server, program

PUBLIC_ADDRESS = "10.77.1.1"
REPLICAS = ("app1", "app2")
HEARING_REPLICA = "app2"  # the other one loads no model, and so restarts quickly
_PORTS = {"nginx": 443, "postgres": 5432, "redis": 6379, "coturn": 3478}
_POSTGRES_DATA = "/var/lib/postgresql/data"
# What the image of PostgreSQL does before it runs the server.
_POSTGRES_ENTRY = f"""
export PGDATA={_POSTGRES_DATA}
if [ ! -e $PGDATA/PG_VERSION ]; then
  echo "$POSTGRES_PASSWORD" >/tmp/password
  initdb -U "$POSTGRES_USER" --pwfile /tmp/password -E UTF8 -A scram-sha-256 --no-sync
  echo "host all all all scram-sha-256" >>$PGDATA/pg_hba.conf
  echo "create database $POSTGRES_USER" | postgres --single postgres
fi
exec postgres -h '*'
"""
# Keeps every server under test from calling outside hosts.
OFFLINE = {
    "PYTHONPATH": f"{ROOT / 'tests/browser/site'}:{ROOT}",
    "SONHARF_TEST_NAMESPACE": "1",
    "SONHARF_GTTS": "false",
    "HF_HUB_OFFLINE": "1",
}


def dockerfile(instruction):
    """The arguments of the last such instruction."""
    text = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", "")
    return re.findall(rf"^{instruction} (.*)", text, re.MULTILINE)[-1]


class Service(Server):
    def __init__(self, machine, command, port, folder, env):
        folders = (Path(sys.executable).parent, Path(program("initdb")).parent, os.defpath)
        path = ":".join(map(str, ("/opt/bin", *folders, "/usr/sbin")))
        self.machine, self.env = machine, {"PATH": path, "HOME": "/tmp", "LANG": "C.UTF-8"} | env
        super().__init__(command, port, folder, env=self.env)

    def is_ready(self):
        return bool(self.machine.run(f"ss -Hltn sport = {self.port}"))


class Stack(ExitStack):
    """`stack["redis"]` is a service, and `stack.players` a machine out on the internet."""

    url = f"https://{PUBLIC_ADDRESS}"

    def __init__(self, folder, *, models, settings):
        super().__init__()
        self.folder, self.deploy = folder, folder / "deploy"
        self._models, self._settings = models, settings
        self._services, self._mounts = {}, {}

    def __getitem__(self, name):
        return self._services[name]

    def up(self):
        self._configure()
        self.server = self.enter_context(closing(Machine()))
        (network,) = self._compose["networks"]["inside"]["ipam"]["config"]
        self.server.add_bridge("inside", network["gateway"])
        self.server.add_bridge("internet", PUBLIC_ADDRESS)
        self.players = self.outsider("10.77.1.2")
        for name, description in self._compose["services"].items():
            self._services[name] = self._service(name, description)
            self.callback(self[name].stop)
        self["postgres"].stop_signal = signal.SIGINT  # as its image says
        self.start("postgres", "redis", "nginx", "coturn")
        self.start(*REPLICAS)
        return self

    def start(self, *names):
        """All at once. Those that are running are left alone."""
        stopped = [self[name] for name in names if not self.is_running(name)]
        for service in [service.start(wait=False) for service in stopped]:
            service.wait()

    def is_running(self, name):
        return self[name].process is not None and self[name].process.poll() is None

    def outsider(self, address):
        return self.enter_context(closing(self.server.attach("internet", address)))

    def execute(self, name, *command, **env):
        """As `docker compose exec` would."""
        service = self[name]
        inside = service.machine.contained(command, service.folder / "root", self._mounts[name])
        return subprocess.run(inside, env=service.env | env, capture_output=True, text=True)

    @property
    def database_url(self):
        """As the server's own machine reaches it."""
        url = self["app1"].env["SONHARF_DATABASE_URL"]
        return url.replace("@postgres/", f"@{self.addresses['postgres']}/")

    def sql(self, statement):
        def ask():
            with psycopg.connect(self.database_url, autocommit=True) as connection:
                cursor = connection.execute(statement)
                return cursor.fetchall() if cursor.description else None

        return self.server.call(ask)

    def _configure(self):
        """The steps of docs/hosting.md, on a copy of deploy/."""
        shutil.copytree(
            ROOT / "deploy", self.deploy, ignore=shutil.ignore_patterns(".env", "certs")
        )
        subprocess.run([self.deploy / "configure", PUBLIC_ADDRESS], check=True, capture_output=True)
        with (self.deploy / ".env").open("a") as file:
            file.writelines(f"SONHARF_{k.upper()}={v}\n" for k, v in self._settings.items())
        trusted = write_certificate(self.deploy / "certs", PUBLIC_ADDRESS)
        self.tls = ssl.create_default_context(cafile=trusted)
        self.variables = dict(re.findall(r"(?m)^(\w+)=(.*)", (self.deploy / ".env").read_text()))
        text = (self.deploy / "compose.yaml").read_text()
        text = re.sub(r"\$\{(\w+)(:\?[^}]*)?\}", lambda found: self.variables[found[1]], text)
        self._compose = yaml.safe_load(text)
        self.addresses = {
            name: description["networks"]["inside"]["ipv4_address"]
            for name, description in self._compose["services"].items()
            if description.get("network_mode") != "host"
        }
        hosts = {"localhost": "127.0.0.1"} | self.addresses
        (self.folder / "hosts").write_text("".join(f"{ip} {name}\n" for name, ip in hosts.items()))

    def _service(self, name, description):
        machine = self.server
        if address := self.addresses.get(name):
            machine = self.enter_context(closing(self.server.attach("inside", address)))
        mounts = {"/etc/hosts": self.folder / "hosts"}
        for volume in description.get("volumes", ()):
            source, target = volume.split(":")[:2]
            mounts[target] = self._volume(source)
        command = [*description.get("entrypoint", ()), *description.get("command", ())]
        env = {key: str(value) for key, value in description.get("environment", {}).items()}
        if "build" in description:
            command = json.loads(dockerfile("CMD"))
            image = dict(pair.split("=") for pair in dockerfile("ENV").split())
            env = image | OFFLINE | self.variables | env
            env |= {} if name == HEARING_REPLICA else {"SONHARF_MODEL": "none"}
            mounts[f"{image['SONHARF_CACHE_DIR']}/models"] = self._models
            mounts["/trusted.pem"] = self.deploy / "certs/fullchain.pem"
            mounts["/opt/bin/sonharf"] = self._console_script()
        elif name == "postgres":
            command = ["sh", "-ec", _POSTGRES_ENTRY]
            if os.geteuid() == 0:
                shutil.chown(mounts[_POSTGRES_DATA], "postgres")
                command = ["setpriv", "--reuid=postgres", *command]
        else:
            program(command[0])
        self._mounts[name], folder = mounts, self.folder / name
        inside = machine.contained(command, folder / "root", mounts)
        return Service(machine, inside, _PORTS.get(name, 8501), folder, env)

    def _console_script(self):
        """What pip would install, since a checkout need not be installed."""
        script = self.folder / "sonharf"
        script.write_text(f"#!{sys.executable}\nfrom sonharf.cli import main\nexit(main())\n")
        script.chmod(0o755)
        return script

    def _volume(self, source):
        if source.startswith("./"):
            return self.deploy / source
        assert source in self._compose["volumes"]
        (path := self.folder / "volumes" / source).mkdir(parents=True, exist_ok=True)
        return path
