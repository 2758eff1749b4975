"""A file's tables, one for each sheet. The content decides the format, since a name often lies.

Each library is imported where it is used, so that only the worker process loads it.
"""

import csv
import io
import re
import unicodedata
import zipfile
from itertools import zip_longest
from typing import Any

import chardet

from sonharf.words.own.table import MAX_BYTES, MAX_COLUMNS, ListError, ListFault, Table, tidy
from sonharf.words.own.text import read_text

_ZIP, _OLE, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1254")
# What a file that is not read is, by its media type or by the names of its parts.
_KINDS = {
    ListFault.LOCKED: "EncryptedPackage",
    ListFault.SLIDES: "presentation|PowerPoint Document",
    ListFault.OTHER_DOCUMENT: r"WordDocument|opendocument|Index/Document\.iwa",
    ListFault.PICTURE: "^image/",
    ListFault.RECORDING: "^(audio|video)/",
    ListFault.ARCHIVE: "^application/.*(zip|rar|7z|tar|xz)",
}


def needs_library(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE, _PDF))


def read_tables(data: bytes) -> list[Table]:
    if data.startswith(_PDF):
        return [read_text(_pdf_text(data))]
    if data.startswith(_OLE):
        parts = data.decode("utf-16-le", errors="replace")  # its streams' names are in UTF-16
        if not re.search("(Work)?[Bb]ook\0", parts) and (kind := _kind(parts)):
            raise ListError(kind)
        return _sheets(data)
    if not data.startswith(_ZIP):
        return [read_text(decoded(data))]
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names, size = archive.namelist(), sum(each.file_size for each in archive.infolist())
        media_type = archive.open("mimetype").read(99).decode() if "mimetype" in names else ""
    folders = {name.partition("/")[0] for name in names}
    if folders.isdisjoint({"word", "xl"}) and "spreadsheet" not in media_type:
        raise ListError(_kind(" ".join([media_type, *names])) or ListFault.ARCHIVE)
    if size > MAX_BYTES:
        raise ListError(ListFault.TOO_LARGE)
    return [read_text(_docx_text(data))] if "word" in folders else _sheets(data)


def decoded(data: bytes) -> str:
    data = data.removesuffix(b"\x1a")  # DOS's end of file
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, no_match_encoding="cp1254", max_bytes=len(data) or 1
    )
    if data.startswith(b"{\\rtf"):
        raise ListError(ListFault.OTHER_DOCUMENT)
    if not found["encoding"]:
        raise ListError(_kind(found["mime_type"] or "") or ListFault.OTHER_FILE)
    return data.decode(found["encoding"], errors="replace").replace("\ufeff", "")


def _kind(description: str) -> ListFault | None:
    return next((kind for kind, sign in _KINDS.items() if re.search(sign, description)), None)


def _sheets(data: bytes) -> list[Table]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, tables = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for each in book.sheets_metadata:
        is_shown = (each.typ, each.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        if is_shown and (sheet := book.get_sheet_by_name(each.name)).start:
            margin = [""] * min(sheet.start[1], MAX_COLUMNS)  # so that columns keep their numbers
            rows = ([*margin, *map(_text, row[:MAX_COLUMNS])] for row in sheet.iter_rows())
            tables.append(Table(tidy(rows), name=each.name))
    return tables


def _text(cell: object) -> str:
    return f"{cell:g}" if isinstance(cell, float) else str(cell)


def _docx_text(data: bytes) -> str:
    """A line for each paragraph, and a line of tab-separated cells for each line of a table."""
    import docx
    from docx.oxml.ns import qn

    def lines(element: Any) -> list[str]:
        """With those of the text boxes and tables inside it."""
        return "\n".join(paragraph.text for paragraph in element.iter(qn("w:p"))).split("\n")

    document, text = docx.Document(io.BytesIO(data)), io.StringIO()
    body = document.element.body
    for copy in list(body.iter("{*}Fallback")):  # of a text box, for old programs
        copy.clear()
    # The library skips what is in a content control or a tracked insertion.
    for wrapper in list(body.iter("{*}sdtContent", "{*}sdt", "{*}ins", "{*}smartTag")):
        for child in list(wrapper):
            wrapper.addprevious(child)
    for block in body.iterchildren("{*}p", "{*}tbl"):
        if block.tag.endswith("}p"):
            text.writelines(f"{line}\n" for line in lines(block))
        for row in block.iterchildren("{*}tr"):
            cells = []
            for cell in row.tc_lst:  # a merged one spans several columns
                cells += [lines(cell), *[[""]] * min(cell.grid_span - 1, MAX_COLUMNS)]
            csv.writer(text, "excel-tab").writerows(zip_longest(*cells, fillvalue=""))
    if not text.getvalue().strip() and document.part.package.image_parts:
        raise ListError(ListFault.SCAN)
    return text.getvalue()


def _pdf_text(data: bytes) -> str:
    """The pages as they are laid out, so that wide gaps separate a table's columns."""
    from pypdf import PdfReader

    reader = PdfReader(io.BytesIO(data))
    if reader.is_encrypted and not reader.decrypt(""):
        raise ListError(ListFault.LOCKED)
    text = "\n".join(
        page.extract_text(extraction_mode="layout", layout_mode_space_vertically=False)
        for page in reader.pages
        if "/Contents" in page
    )
    if not text.strip():
        raise ListError(ListFault.SCAN)
    return unicodedata.normalize("NFKC", text)  # which spells out ligatures
