"""Makes the files that people keep lists in, and reads them."""

import io
import zipfile

import docx
import openpyxl
import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from sonharf.words.alphabet import Language
from sonharf.words.lists import own_list
from sonharf.words.own.reading import Choices, read_list
from sonharf.words.own.table import ListError

WORDS = ("ağaç", "ışık", "iğne", "kuru üzüm")


def read(data, column=None, language=Language.TURKISH, *, kept=(), **choices):
    data = data.encode() if isinstance(data, str) else data
    return read_list(data, Choices(language, column=column, kept=frozenset(kept), **choices))


def words(data, column=None, language=Language.TURKISH):
    return own_list(read(data, column, language).lines.values(), language)


def fault_in(data):
    with pytest.raises(ListError) as refusal:
        read(data)
    return refusal.value.fault


def saved(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book.save)


def word_document(*blocks):
    """A text is a paragraph, and a list of rows is a table."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
            continue
        table = document.add_table(len(block), len(block[0]))
        for row, texts in zip(table.rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    return saved(document.save)


def pdf(*pages, password=None):
    """Each page is a list of rows, whose cells are set in columns."""

    def named(**values):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    writer = PdfWriter()
    for rows in pages:
        page, content = writer.add_blank_page(595, 842), ContentStream(None, None)
        texts = (
            f"BT /F 12 Tf {60 + 180 * x} {780 - 20 * y} Td ({cell}) Tj ET"
            for y, row in enumerate(rows)
            for x, cell in enumerate(row)
        )
        content.set_data("\n".join(texts).encode())
        page[NameObject("/Resources")] = named(Font=named(F=font))
        page.replace_contents(content)
    if password:
        writer.encrypt(password)
    return saved(writer.write)


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()
