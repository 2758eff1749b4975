"""Machines of the test's own: network namespaces that nothing leads out of."""

import asyncio
import ctypes
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.servers import ROOT, program

UDP = "meta l4proto udp"

_CLONE_NEWNET = 0x40000000
# Not all of /etc, or making a mount point there would write to the real one.
_SYSTEM = (
    *("/bin", "/dev", "/lib", "/lib64", "/proc", "/sbin", "/sys", "/usr"),
    *("/etc/group", "/etc/ld.so.cache", "/etc/localtime", "/etc/passwd", "/etc/ssl"),
)


def require_namespaces():
    probe = "ip link add name probe type bridge && ip link add type veth && mount -t tmpfs t /tmp"
    for name in ("ip", "nft", "nsenter", "chroot"):
        program(name)
    made = subprocess.run([program("unshare"), "-nm", "sh", "-c", probe], capture_output=True)
    if made.returncode:
        reason = f"no namespace can be made; try scripts/isolated ({made.stderr.decode().strip()})"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Machine:
    """It lasts as long as a `cat` that reads from this process, so it cannot be left behind."""

    def __init__(self):
        self._holder = subprocess.Popen(
            ["unshare", "--net", "sh", "-c", "echo; exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._holder.stdout.readline()
        self._namespace = f"/proc/{self._holder.pid}/ns/net"
        self.enter = ["nsenter", f"--net={self._namespace}"]
        self.run("ip link set lo up; echo 0 >/proc/sys/net/ipv4/ip_forward")

    def close(self):
        self._holder.kill()
        self._holder.communicate()

    def run(self, script):
        env = {"PATH": f"{os.environ['PATH']}:/usr/sbin"}
        done = subprocess.run([*self.enter, "sh", "-ec", script], capture_output=True, env=env)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    def add_bridge(self, name, address):
        # Without a hardware address of its own it takes a new port's, and cuts the others off.
        self.run(f"ip link add name {name} address 02:00:00:00:00:01 type bridge")
        self.run(f"ip link set {name} up")
        self.run(f"ip address add {address}/24 dev {name}")

    def attach(self, bridge, address):
        """A new machine on one of this one's bridges. Nothing is forwarded between bridges."""
        other = Machine()
        port, gateway = f"v{other._holder.pid}", f"{address.rpartition('.')[0]}.1"
        self.run(f"ip link add {port} type veth peer name eth0 netns {other._holder.pid}")
        self.run(f"ip link set {port} master {bridge} up")
        other.run(f"ip address add {address}/24 dev eth0; ip link set eth0 up")
        other.run(f"ip route add default via {gateway}")
        return other

    @contextmanager
    def dropping(self, *kinds):
        """A firewall against outgoing packets, described as nftables does."""
        self.run("nft add table inet strict")
        self.run("nft 'add chain inet strict out { type filter hook output priority 0; }'")
        for kind in kinds:
            self.run(f"nft add rule inet strict out {kind} drop")
        try:
            yield
        finally:
            self.run("nft delete table inet strict")

    def call(self, function, *arguments):
        """Run a function, or a coroutine function, in a thread that lives on this machine."""

        def inside():
            with Path(self._namespace).open() as namespace:
                assert ctypes.CDLL(None).setns(namespace.fileno(), _CLONE_NEWNET) == 0
            result = function(*arguments)
            return asyncio.run(result) if asyncio.iscoroutine(result) else result

        with ThreadPoolExecutor(1) as thread:
            return thread.submit(inside).result()

    def contained(self, command, root, mounts, cwd="/"):
        """`command` as in a container: the system's programs, this Python and {target: source}."""
        shared = [*_SYSTEM, sys.base_prefix, sys.prefix, ROOT]
        mounts = {str(path): path for path in shared if Path(path).exists()} | mounts
        root.mkdir(parents=True, exist_ok=True)
        steps = [["mount", "-t", "tmpfs", "-o", "mode=755", "root", root]]
        for name in ("tmp", "run", "var/lib/nginx", "var/run/postgresql"):
            steps.append(["mkdir", "-p", "-m", "1777", root / name])
        for target, source in sorted(mounts.items()):
            place = root / target.lstrip("/")
            is_folder = Path(source).is_dir()
            steps.append(["mkdir", "-p", place if is_folder else place.parent])
            steps += [] if is_folder else [["touch", place]]
            steps.append(["mount", "--rbind", source, place])
        steps.append(["exec", program("chroot"), root, "env", "-C", cwd, *command])
        script = "; ".join(shlex.join(map(str, step)) for step in steps)
        return [*self.enter, "unshare", "--mount", "sh", "-ec", script]
