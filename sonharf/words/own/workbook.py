"""A table from an XLSX, XLS or ODS file."""

import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from sonharf.words.own.table import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    ListError,
    ListFault,
    Table,
    tidy,
)

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_READER = Path(__file__).with_name("sheet_reader.py")
_MAX_SECONDS = 20


def is_workbook(data: bytes) -> bool:
    """The content decides, since a file's name often lies."""
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> Table:
    """The longest visible sheet, since a cover or a page of notes may come first."""
    if data.startswith(_ZIP) and _unpacked_size(data) > MAX_BYTES:
        raise ListError(ListFault.TOO_LARGE)
    command = [sys.executable, "-P", str(_READER), str(MAX_ROWS + 1), str(MAX_COLUMNS)]
    try:
        reader = subprocess.run(command, input=data, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise ListError(ListFault.TOO_LARGE) from None
    if reader.returncode:
        is_too_large = re.search(rb"(?i)memory ?(error|allocation)|limit exceeded", reader.stderr)
        raise ListError(ListFault.TOO_LARGE if is_too_large else ListFault.UNREADABLE)
    sheets = {name: tidy(rows) for name, rows in json.loads(reader.stdout).items() if rows}
    longest = max(sheets, key=lambda name: len(sheets[name]), default="")
    return Table(sheets.pop(longest, []), other_sheets=tuple(sheets))


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise ListError(ListFault.UNREADABLE) from None
