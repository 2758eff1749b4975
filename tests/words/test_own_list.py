import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonharf.words.alphabet import Language, normalise
from sonharf.words.own_list import Reason, linked_share, read_own_list
from sonharf.words.tables import ListError, ListFault

WORDS = ("ağaç", "ışık", "iğne", "kuru üzüm")


def read(data, column=None):
    return read_own_list(data.encode() if isinstance(data, str) else data, Language.TURKISH, column)


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def fault_in(data):
    with pytest.raises(ListError) as refusal:
        read(data)
    return refusal.value.fault


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1254"]
)
def test_any_encoding_and_line_ending(encoding, ending):
    assert read(ending.join(WORDS).encode(encoding)).words.ranked == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "AĞAÇ\nIŞIK\nİĞNE\nKURU  ÜZÜM\n\n\n",
        "ağaç, ışık, iğne, kuru üzüm",
        "ağaç, ışık\niğne, kuru üzüm",
        "ağaç;ışık;iğne;kuru üzüm;",
        "1. Ağaç\n2) Işık\n3- İğne\n\n4 Kuru üzüm\n5. ağaç",
        "• ağaç\n• ışık (light)\n- iğne\n* kuru üzüm",
        "Kelime\nağaç\nışık\niğne\nkuru üzüm",
        "5-A Sınıfı Kelime Listesi\nağaç\nışık\niğne\nkuru üzüm",
        "Bu hafta\n\nağaç\nışık\niğne\nkuru üzüm",
        "Doğa\n1. ağaç\n2. ışık\n3. iğne\n4. kuru üzüm",
        "sep=;\nÜnite 3;;\n;;\nNo;Anlamı;Kelime\n"
        "1;tree;ağaç\n2;light;ışık\n3;needle;iğne\n4;;kuru üzüm",
        "1\tağaç\t3,5\n2\tışık\t4\n3\tiğne\t5\n4\tkuru üzüm\t6",
        'word,note\n"ağaç","a, b"\nışık,"two\nlines"\niğne,\n"kuru üzüm",x',
        "ağaç - tree\nışık: light\niğne = needle\nkuru üzüm     raisin",
        "Atatürk İlkokulu\nBeşinci Sınıf\nAd\nağaç\nışık\nAd\niğne\nkuru üzüm",
        "Okul;Gazi Lisesi\n\nNo;Adı ve Soyadı\n1;ağaç\n2;ışık\n3;iğne\n4;kuru üzüm",
        "5-A Sınıfı, 2025-2026\nağaç\nışık\niğne\nkuru üzüm",
        "Doğa\n\na. ağaç\nB) ışık\nIII. iğne\nç. kuru üzüm",
        "ağaç\nışık;zor\niğne;zor\nkuru üzüm;kolay",
        'ağaç\n"ışık\niğne\nkuru üzüm',
    ],
)
def test_a_list_as_people_write_it(text):
    assert read(text).words.ranked == WORDS


def test_a_workbook_with_a_title_a_header_and_another_sheet():
    rows = [["Hafta 3"], [], [None, "Sıra", "Kelime"], *([None, n, w] for n, w in enumerate(WORDS))]
    reading = read(workbook([["kapak"]], rows))
    assert reading.words.ranked == WORDS
    assert [why for _, why in reading.left_out] == [Reason.HEADING] * 2 + [Reason.OTHER_SHEET]


def test_a_word_that_could_be_a_header_is_kept_among_words():
    assert read("elma\nisim\nad\nkelime").words.ranked == ("ad", "elma", "isim", "kelime")


def test_what_is_left_out_is_told():
    assert read("elma\nELMA\n42\na@b.c\narmut").left_out == (
        ("ELMA", Reason.DUPLICATE),
        ("42", Reason.NOT_A_WORD),
        ("a@b.c", Reason.NOT_A_WORD),
    )


def test_an_unclear_column_is_asked_about():
    table = "elma;apple\narmut;pear"
    guessed, chosen = read(table), read(table, 2)
    assert (guessed.is_guess, [column.number for column in guessed.columns]) == (True, [1, 2])
    assert (chosen.is_guess, chosen.words.ranked) == (False, ("apple", "pear"))


def test_a_list_without_chains_is_known():
    assert linked_share(read("kalem\ndefter\nada").words) == 0
    assert linked_share(read("kalem\nmasa").words) == 0.5


def test_the_limits():
    letters = str.maketrans("0123456789", "abcdefghjk")
    entries = [f"x{number}".translate(letters) for number in range(50_001)]
    assert len(read("\n".join(["kelime", *entries[1:]])).words.ranked) == 50_000
    assert fault_in("\n".join(entries)) is fault_in(",".join(entries)) is ListFault.TOO_MANY
    assert fault_in(b"a" * 5_000_001) is ListFault.TOO_LARGE
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 5_000_001)
    assert fault_in(packed.getvalue()) is ListFault.TOO_LARGE


def test_other_files_are_refused():
    assert fault_in(b"") is fault_in("1\n2\n") is ListFault.EMPTY
    for data in (b"%PDF-1.7\nwords", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", workbook([["elma"]])[:900]):
        assert fault_in(data) is ListFault.UNREADABLE


@given(st.binary() | st.text('ağİIk 1.,;\t"\n\r(:').map(str.encode) | st.text().map(str.encode))
def test_any_bytes_give_clean_words_or_a_refusal(data):
    with suppress(ListError):
        assert all(word == normalise(word) for word in read(data).words.ranked)


BOOK = workbook([["Kelime"], ["elma"], ["armut"]])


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
        assert all(word == normalise(word) for word in read(damaged.getvalue()).words.ranked)
