"""Runs a function in a process of its own, with a deadline and a memory limit.

A tiny workbook with one far cell can ask for gigabytes, and a library's parser cannot be
interrupted. In a child process, neither can harm the server or hold its interpreter lock.
"""

import os
import pickle
import re
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sonharf.words.own.table import ListError, ListFault

MAX_PROCESSOR_SECONDS = 15
MAX_SECONDS = 45  # on the clock, so that a busy server refuses no ordinary file
MAX_MEMORY_BYTES = 400_000_000

_Result = TypeVar("_Result")


def run_in_worker(function: Callable[[], _Result]) -> _Result:
    """The function must be picklable. Any failure is raised as a `ListError`."""
    command, task = [sys.executable, "-P", "-m", __name__], pickle.dumps(function)
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
    try:
        child = subprocess.run(
            command, input=task, capture_output=True, timeout=MAX_SECONDS, env=env
        )
    except subprocess.TimeoutExpired:
        raise ListError(ListFault.TOO_SLOW) from None
    if sys.platform == "linux" and child.returncode == -signal.SIGXCPU:
        raise ListError(ListFault.TOO_SLOW)
    if child.returncode:
        is_too_large = re.search(rb"(?i)memory ?(error|alloc)|limit ?(exceed|reach)", child.stderr)
        raise ListError(ListFault.TOO_LARGE if is_too_large else ListFault.DAMAGED)
    result: _Result | ListError = pickle.loads(child.stdout)
    if isinstance(result, ListError):
        raise result
    return result


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        os.nice(2)
        resource.setrlimit(resource.RLIMIT_CPU, (MAX_PROCESSOR_SECONDS, MAX_SECONDS))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
    except ListError as error:
        pickle.dump(error, sys.stdout.buffer)
