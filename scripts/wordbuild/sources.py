"""Published packages, fetched once with pip or npm and unpacked into a cache."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

CACHE = user_cache_path("sonharf") / "word-sources"


def python_package(name: str, version: str) -> Path:
    """The folder that holds the wheel's top-level packages."""
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
    return _unpacked(
        f"python-{name}-{version}", lambda folder: [*download, "-d", folder, f"{name}=={version}"]
    )


def npm_package(name: str, version: str) -> Path:
    """The folder that holds the package's package.json."""
    pack = ["npm", "pack", "--silent", f"{name}@{version}", "--pack-destination"]
    label = f"npm-{name.replace('/', '-')}-{version}"
    return _unpacked(label, lambda folder: [*pack, folder]) / "package"


def _unpacked(label: str, command: Callable[[str], list[str]]) -> Path:
    target = CACHE / label
    if not target.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            subprocess.run(command(folder), check=True, stdout=subprocess.DEVNULL)
            (archive,) = Path(folder).iterdir()
            files = Path(folder) / "files"
            if zipfile.is_zipfile(archive):
                shutil.unpack_archive(archive, files, "zip")
            else:
                with tarfile.open(archive) as tar:
                    tar.extractall(files, filter="data")
            files.rename(target)
    return target
