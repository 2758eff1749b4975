"""Workbooks, documents and other files, and the limits on reading them."""

import io
import re
import sys
import time
import tracemalloc
import zipfile
from contextlib import suppress
from functools import partial

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st

from sonharf.words.alphabet import normalise, without_accents
from sonharf.words.own import worker
from sonharf.words.own.formats import read_tables
from sonharf.words.own.reading import ChangeKind, is_light
from sonharf.words.own.table import ListError, ListFault
from tests.words.files import (
    WORDS,
    archive,
    fault_in,
    pdf,
    read,
    saved,
    word_document,
    words,
    workbook,
)

pytestmark = pytest.mark.slow

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def test_every_sheet_is_read_with_its_own_header_and_one_can_be_chosen():
    first = [["Hafta 3"], [], [None, "Sıra", "Kelime"], [None, 1, "ağaç"], [None, 2, "ışık"]]
    second = [["Anlamı", "Kelime"], ["needle", "iğne"], ["raisin", "kuru üzüm"]]
    book = workbook(Kapak=[["güz dönemi"]], Eylül=first, Ekim=second)
    parsed = read(book)
    assert (parsed.entries, parsed.sheets) == (WORDS, ("Kapak", "Eylül", "Ekim"))
    assert (parsed.changes[0].text, parsed.changes[0].kind) == ("Kapak", ChangeKind.OTHER_SHEET)
    assert list(read(book, sheet=3).lines.values()) == ["iğne\tneedle", "kuru üzüm\traisin"]


def test_a_word_document_gives_its_paragraphs_and_tables():
    table = [["No", "Kelime", "Anlamı"], ["1", "ağaç", "tree\nwood"], ["2", "ışık", 'a "light"']]
    assert read(word_document("Haftanın kelimeleri", table)).entries == WORDS[:2]
    assert read(word_document(*(f"{word} – x y" for word in WORDS))).entries == WORDS


def test_a_pdf_keeps_its_columns_over_pages_and_wrapped_lines():
    header = ["Word", "Meaning"]
    first = [header, ["sea lion", "a large seal that"], ["", "barks"], ["newt", "an amphibian"]]
    parsed = read(pdf(first, [header, ["tapir", "a shy mammal"]]))
    assert parsed.entries == ("sea lion", "newt", "tapir")
    assert parsed.lines["newt"] == "newt\tan amphibian"


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (pdf([]), ListFault.SCAN),
        (pdf([["newt"]], password="secret"), ListFault.LOCKED),
        (OLE + "EncryptedPackage".encode("utf-16-le"), ListFault.LOCKED),
        (OLE + "WordDocument".encode("utf-16-le"), ListFault.OTHER_DOCUMENT),
        (
            archive({"mimetype": "application/vnd.oasis.opendocument.text"}),
            ListFault.OTHER_DOCUMENT,
        ),
        (b"{\\rtf1 newt}", ListFault.OTHER_DOCUMENT),
        (archive({"ppt/presentation.xml": ""}), ListFault.SLIDES),
        (archive({"list.txt": "newt"}), ListFault.ARCHIVE),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ListFault.PICTURE),
        (b"ID3\x03\0\0\0", ListFault.RECORDING),
        (b"\0\1\2\3" * 20, ListFault.OTHER_FILE),
    ],
    ids=lambda value: value if isinstance(value, ListFault) else "",
)
def test_another_file_is_refused_for_what_it_is(data, fault):
    with pytest.raises(ListError) as refusal:
        read_tables(data)
    assert refusal.value.fault is fault


def test_a_refusal_comes_back_from_the_worker_and_only_a_broken_file_is_damaged():
    assert fault_in(pdf([])) is ListFault.SCAN
    assert fault_in(b"") is fault_in("1\n2\n") is ListFault.EMPTY
    for data in (pdf([["newt"]]), word_document("newt")):
        assert fault_in(data[:300]) is ListFault.DAMAGED


def test_a_worker_is_stopped_at_its_deadline(monkeypatch):
    monkeypatch.setattr(worker, "MAX_SECONDS", 0.2)
    with pytest.raises(ListError) as refusal:
        worker.run_in_worker(partial(time.sleep, 600))
    assert refusal.value.fault is ListFault.TOO_SLOW


def test_only_short_text_is_read_in_the_servers_own_process():
    assert is_light(b"newt\n" * 1000)
    assert not any(map(is_light, [b"a" * 100_000, pdf([]), word_document()]))


def test_an_open_document_spreadsheet():
    cell = '<t:table-row><t:table-cell o:value-type="string"><x:p>{}</x:p>'
    cell += "</t:table-cell></t:table-row>"
    content = "<o:document-content><o:body><o:spreadsheet><t:table t:name='A'>{}</t:table>"
    content = content.format("".join(map(cell.format, WORDS))) + "</o:spreadsheet></o:body>"
    for short, name in {"t": "table", "o": "office", "x": "text"}.items():
        content = re.sub(rf"\b{short}:", f"{name}:", content)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content + "</office:document-content>")
    assert read(file.getvalue()).entries == WORDS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the reader's memory")
def test_a_small_workbook_with_one_far_cell_is_refused():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "elma", "armut"
    book.save(file)
    assert fault_in(file.getvalue()) is ListFault.TOO_LARGE


@pytest.mark.parametrize("blank", [b"\n", b";;\r\n", b" "])
def test_blank_lines_take_no_more_memory_than_a_few_copies_of_the_file(blank):
    data = b"elma\n" + blank * (400_000 // len(blank)) + b"\narmut"
    read_tables(data[:20] + data[-20:])  # loads what any reading needs
    tracemalloc.start()
    (table,) = read_tables(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert list(filter(None, table.rows)) == [["elma"], ["armut"]]
    assert peak < 8 * len(data)


def test_the_limits():
    letters = str.maketrans("0123456789", "abcdefghjk")
    entries = [f"x{number}".translate(letters) for number in range(50_001)]
    assert len(words("\n".join(["Kelime", *entries[1:]])).ranked) == 50_000
    assert fault_in("\n".join(entries)) is fault_in(",".join(entries)) is ListFault.TOO_MANY
    assert fault_in(b"a" * 5_000_001) is ListFault.TOO_LARGE
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 5_000_001)
    assert fault_in(packed.getvalue()) is ListFault.TOO_LARGE


BOOK = workbook(A=[["Kelime"], ["elma"], ["armut"]])


@settings(max_examples=5, deadline=None)
@given(st.data())
def test_a_damaged_workbook_gives_clean_words_or_a_refusal(data):
    damaged = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOK)) as source, zipfile.ZipFile(damaged, "w") as target:
        victim = data.draw(st.sampled_from(source.namelist()))
        for name in source.namelist():
            part = source.read(name)
            at = data.draw(st.integers(0, len(part))) if name == victim else len(part)
            target.writestr(name, part[:at] + part[at + 3 :])
    with suppress(ListError):
        assert all(
            without_accents(word) == normalise(word) for word in words(damaged.getvalue()).ranked
        )


def test_words_in_controls_insertions_text_boxes_and_inner_tables_are_read():
    def run(text):
        return f"<w:r><w:t>{text}</w:t></w:r>"

    box = f"<w:txbxContent><w:p>{run('iğne')}</w:p></w:txbxContent>"
    document = docx.Document()
    document.add_table(1, 1).cell(0, 0).add_table(1, 1).cell(0, 0).text = "kuru üzüm"
    for content in (
        f"<w:sdt><w:sdtContent><w:p>{run('ağaç')}</w:p></w:sdtContent></w:sdt>",
        f"<w:p><w:ins>{run('ışık')}</w:ins><w:del><w:r><w:delText>mum</w:delText></w:r></w:del></w:p>",
        f"<w:p><w:r><w:pict>{box}</w:pict></w:r></w:p>",
    ):
        document.element.body.insert(0, parse_xml(f"<w:body {nsdecls('w')}>{content}</w:body>")[0])
    assert words(saved(document.save)).ranked == WORDS
