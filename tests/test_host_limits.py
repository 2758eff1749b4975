import os

import pytest

from sonharf.host_limits import usable_cores, usable_memory


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 16),
        ({"cpu.max": "max 100000\n"}, 16),
        ({"cpu.max": "200000 100000\n"}, 2),
        ({"cpu.max": "7800 100000\n"}, 1),
        ({"cpu.max": "6400000 100000\n"}, 16),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 16),
        ({"cpu/cpu.cfs_quota_us": "250000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 3),
    ],
)
def test_a_containers_quota_limits_the_cores(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == cores


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({"memory.max": "max\n"}, 8_000_000),
        ({"memory.max": "3000000\n", "memory.high": "max\n"}, 3_000_000),
        ({"memory/memory.limit_in_bytes": "9223372036854771712\n"}, 8_000_000),
        ({"memory/memory.limit_in_bytes": "690000\n"}, 690_000),
    ],
)
def test_a_containers_limit_lowers_the_memory(tmp_path, monkeypatch, files, limit):
    monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": 2000, "SC_PAGE_SIZE": 4000}.get)
    (tmp_path / "memory").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert usable_memory(tmp_path) == limit
