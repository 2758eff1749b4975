"""How many processor cores and how much memory this process may use."""

import math
import os
from contextlib import suppress
from pathlib import Path

# A container's quota and its period, in control groups of version 2 and of version 1.
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))
_MEMORY_FILES = ("memory.max", "memory.high", "memory/memory.limit_in_bytes")


def usable_cores(control_group: Path = Path("/sys/fs/cgroup")) -> int:
    """A container sees all of its host's cores, and is throttled if it starts a thread on each."""
    seen = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        try:
            text = " ".join((control_group / name).read_text(encoding="ascii") for name in names)
            quota, period = map(int, text.split())
        except (OSError, ValueError):  # no such control group, or "max"
            continue
        if quota > 0:
            return min(seen, math.ceil(quota / period))
    return seen


def usable_memory(control_group: Path = Path("/sys/fs/cgroup")) -> float:
    """In bytes: the machine's memory, or a container's limit if that is lower."""
    limits = [math.inf]
    if hasattr(os, "sysconf"):  # Windows has none
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for name in _MEMORY_FILES:
        with suppress(OSError, ValueError):  # no such control group, or "max"
            limits.append(int((control_group / name).read_text(encoding="ascii")))
    return min(limits)
