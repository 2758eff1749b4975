"""Prints the visible sheets of the workbook on standard input as JSON: rows of text, by name.

It runs as a process of its own. Calamine lays out every cell between the first and the last, so a
tiny file with one far cell can ask for gigabytes, and failing to get them ends the process.
"""

import io
import json
import sys
from collections.abc import Iterator
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MAX_MEMORY_BYTES = 300_000_000


def main(max_rows: int, max_columns: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {
        each.name: list(islice(_rows(book.get_sheet_by_name(each.name), max_columns), 2 * max_rows))
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
    }
    print(json.dumps(sheets))


def _rows(sheet: CalamineSheet, max_columns: int) -> Iterator[list[str]]:
    """One blank row stands for any run of them."""
    if not sheet.start:
        return
    # Columns keep the numbers that they have in the spreadsheet.
    margin, was_blank = [""] * min(sheet.start[1], max_columns), True
    for cells in sheet.iter_rows():
        row = [_text(cell) for cell in cells[:max_columns]]
        if any(row) or not was_blank:
            yield margin + row if any(row) else []
        was_blank = not any(row)


def _text(cell: object) -> str:
    return f"{cell:g}" if isinstance(cell, float) else str(cell)[:500]


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
