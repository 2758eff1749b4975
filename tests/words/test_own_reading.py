import io
import re
import sys
import tracemalloc
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sonharf.words.alphabet import Language, normalise, without_accents
from sonharf.words.lists import own_list
from sonharf.words.own.contents import linked_share, other_language
from sonharf.words.own.reading import Doubt, Omission, read_edited, read_file
from sonharf.words.own.table import ListError, ListFault
from sonharf.words.tiles import word_tiles

WORDS = ("ağaç", "ışık", "iğne", "kuru üzüm")


def read(data, column=None, language=Language.TURKISH, **options):
    return read_file(data.encode() if isinstance(data, str) else data, language, column, **options)


def words(data, column=None, language=Language.TURKISH):
    return own_list(read(data, column, language).entries, language)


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
    assert words(ending.join(WORDS).encode(encoding)).ranked == WORDS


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
        # A word and its translation
        "ağaç - tree, wood\nışık - light, lamp\niğne - needle, pin\nkuru üzüm - raisin, sultana",
        "ağaç (isim) – tree\nışık (isim) – light\niğne (isim) – needle\nkuru üzüm (isim) – raisin",
        "ağaç => tree\nışık → light\niğne->needle\nkuru üzüm -> raisin",
        "ağaç-tree\nışık-light\niğne-needle\nkuru üzüm-raisin",
        "ağaç,tree;ışık,light;iğne,needle;kuru üzüm,raisin;",
        "ağaç - tree, ışık - light, iğne - needle, kuru üzüm - raisin",
        "1.\tağaç - tree\n2.\tışık - light\n3.\tiğne\n4.\tkuru üzüm",
        "ağaç / tree\nışık / light\niğne / needle\nkuru üzüm / raisin",
        "ağaç  tree\nışık  light\niğne  needle\nkuru üzüm  raisin",
        "ağaç..... tree\nışık.... light\niğne…… needle\nkuru üzüm... raisin",
        "ağaç (n) tree\nışık n. light\niğne /iːne/ needle\nkuru üzüm [kuru] raisin",
        "## Doğa\n- **ağaç**: tree\n- **ışık**: light\n- `iğne` - needle\n- kuru üzüm",
        # Markup and labels
        "ağaç n., v. B1\nışık prep., adv. A1\niğne det., pron. A1, adv. A2\nkuru üzüm n.",
        "ağaç 9120\nışık 877\niğne 65\nkuru üzüm 12",
        "noun,ağaç\nverb,ışık\nadjective,iğne\nnoun,kuru üzüm",
        "1. Ünite\nağaç\nışık\n2. Ünite\niğne\nkuru üzüm",
        "#separator:tab\n#html:true\n<b>ağaç</b>[sound:a_1.mp3]\ttree\n"
        "ışık&nbsp;<br>aydınlık\tlight\n"
        "<div>iğne</div>\tneedle\n{{c1::kuru üzüm}}\traisin",
        "#separator:tab\n#notetype column:1\n#deck column:2\nBasic\tBir\tağaç\ttree\n"
        "Cloze\tİki\tışık\tlight\nBasic\tÜç\tiğne\tneedle\nReversed\tDört\tkuru üzüm\traisin",
        "ağaç n.\nışık n., adj. B1\niğne /iːˈne/\nkuru üzüm 2",
        "<html><table><tr><th>No</th><th>Kelime</th></tr>"
        "<tr><td>1</td><td>ağaç</td></tr>\n<tr>\n"
        "<td>2</td><td>ışık</td></tr><tr><td>3</td><td>iğne</td></tr>"
        "<tr><td>4</td><td>kuru üzüm</td>",
        "| Kelime | Anlamı |\n|---|---|\n| ağaç | a |\n"
        "| ışık | b |\n| iğne | c |\n| kuru üzüm | d |",
        # A column of one label
        "Türkçe,İngilizce,ağaç,tree\nTürkçe,İngilizce,ışık,light\nTürkçe,İngilizce,iğne,needle\n"
        "Türkçe,İngilizce,kuru üzüm,raisin",
        # Headers, subheadings and footers
        "Question,Answer\nağaç,tree\nışık,light\niğne,needle\nkuru üzüm,raisin",
        "English;Turkish\ntree;ağaç\nlight;ışık\nneedle;iğne\nraisin;kuru üzüm",
        "Kelime Türü,Türkçe Kelime\nad,ağaç\nsıfat,ışık\nfiil,iğne\nzarf,kuru üzüm",
        "Nesne,Adet\nağaç,3\nışık,5\niğne,8\nkuru üzüm,1\nToplam,17",
        "ad,2019,2020,2021,2022\nağaç,1,2,3,4\nışık,1,2,3,4\niğne,1,2,3,4\nkuru üzüm,1,2,3,4",
        "Hafta 1 - Doğa\nağaç\nışık\n\nEşyalar:\niğne\n\nYEMİŞLER\nkuru üzüm",
        "No;Ad\n1;ağaç\n2;ışık\n3;iğne\n4;kuru üzüm\n;Sınıf Mevcudu\n;\n;Okul Müdürü",
        "1 204 ağaç K 85\n2 17 ışık E 90\n3 9 iğne K 70\n4 311 kuru üzüm E 100",
        # Alternatives
        "Kelime;Anlamı\nağaç / ışık;x\niğne, kuru üzüm;y",
        'ağaç\n"ışık\niğne\nkuru üzüm',
    ],
)
def test_a_list_as_people_write_it(text):
    assert words(text).ranked == WORDS


def test_a_workbook_with_a_title_a_header_and_another_sheet():
    rows = [["Hafta 3"], [], [None, "Sıra", "Kelime"], *([None, n, w] for n, w in enumerate(WORDS))]
    reading = read(workbook([["kapak"]], rows))
    assert reading.entries == WORDS
    assert [why for _, why in reading.left_out] == [Omission.HEADING] * 2 + [Omission.OTHER_SHEET]


def test_a_word_that_could_be_a_header_is_kept_among_words():
    assert words("elma\nisim\nad\nkelime").ranked == ("ad", "elma", "isim", "kelime")


@pytest.mark.parametrize("row", ["number - sayı", "student - öğrenci", "back - sırt"])
def test_a_first_pair_that_could_be_a_header_is_kept(row):
    entries = read(f"{row}\nlamp - lamba\nrope - ip", language=Language.ENGLISH).entries
    assert entries == (row.split()[0], "lamp", "rope")


def test_a_total_in_a_vocabulary_is_a_word():
    assert read("1,kalem,pen\n2,toplam,total\n3,ortalama,average").entries[1:] == (
        "toplam",
        "ortalama",
    )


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


def test_entries_are_shown_as_written_and_chain_by_their_plain_letters():
    written = ["Größe", "Éclair", "D'Arcy", "Anne-Marie", "MacLeod", "Øre", "kêr", "ker"]
    listed = words("\n".join(written))
    assert sorted(map(listed.shown, listed.ranked)) == sorted(written)
    assert [listed.shown(word) for word in listed.starting_with("e")] == ["Éclair"]
    assert [listed.shown(listed.typed_as(text)[0]) for text in ("KÊR", "ker", "grösse")] == [
        "kêr",
        "ker",
        "Größe",
    ]


def test_a_space_parts_only_words_of_two_languages():
    assert read("bread ekmek\nwater su\ncheese peynir").entries == ("bread", "water", "cheese")
    for text in ("yer elması\nel feneri\nsu topu", "ice cream\nbus stop\nhigh school"):
        assert read(text).entries == tuple(text.splitlines())


def test_hyphens_are_a_doubt_and_all_columns_keeps_them():
    text = "Anne-Marie\nJean-Luc\nMary-Jane"
    assert read(text).doubt is Doubt.PAIRS
    assert read(text, 0).entries == tuple(text.split())


@pytest.mark.parametrize(
    "text",
    [
        "Zeynep Su Taslak\nKerem Örnekçi Deneme\nKEREM MİSAL\nDefne Örnek",
        "Ad Soyad\tNo\nTaslak, Zeynep Su\t1\nDeneme, Kerem\t2\nMisal, Kerem\t3\nÖrnek, Defne\t4",
    ],
)
def test_full_names_can_be_cut_to_given_names(text):
    assert read(text).has_full_names
    assert read(text, given_names=True).entries == ("Zeynep Su", "Kerem", "Defne")
    assert not read("kuru üzüm\nyer elması\nel feneri").has_full_names


@pytest.mark.parametrize(
    ("entries", "language", "other"),
    [
        ("Taxi Ice Egg Garden", Language.TURKISH, Language.ENGLISH),
        ("Jack Emily Oliver", Language.TURKISH, Language.ENGLISH),
        ("elma armut park film", Language.TURKISH, None),
        ("Ali Ada Emre Deniz Can", Language.TURKISH, None),
        ("çiçek kedi balık", Language.ENGLISH, Language.TURKISH),
        ("park film garden", Language.ENGLISH, None),
    ],
)
def test_words_of_the_other_language_are_noticed(entries, language, other):
    assert other_language(entries.split(), language) is other


def test_an_edited_list_is_taken_line_by_line():
    reading = read_edited(b"isim\n\nToplam\nAnne-Marie\nisim\n7", Language.TURKISH)
    assert reading.entries == ("isim", "Toplam", "Anne-Marie")
    assert [why for _, why in reading.left_out] == [Omission.DUPLICATE, Omission.NOT_A_WORD]


@pytest.mark.parametrize("blank", [b"\n", b";;\r\n", b" "])
def test_blank_lines_take_no_more_memory_than_a_few_copies_of_the_file(blank):
    data = b"elma\n" + blank * (400_000 // len(blank)) + b"\narmut"
    read(data[:20] + data[-20:])  # loads what any reading needs
    tracemalloc.start()
    entries = read(data).entries
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert entries == ("elma", "armut")
    assert peak < 8 * len(data)


def test_what_is_left_out_is_told():
    assert read("elma\nELMA\n42\na@b.c\narmut").left_out == (
        ("ELMA", Omission.DUPLICATE),
        ("42", Omission.NOT_A_WORD),
        ("a@b.c", Omission.NOT_A_WORD),
    )


def test_an_unclear_column_is_asked_about():
    table = "elma;apple\narmut;pear"
    guessed, chosen = read(table), read(table, 2)
    assert (guessed.doubt, [each.number for each in guessed.columns]) == (Doubt.COLUMNS, [1, 2])
    assert (chosen.doubt, chosen.entries) == (None, ("apple", "pear"))


def test_a_list_without_chains_is_known():
    assert linked_share(words("kalem\ndefter\nada")) == 0
    assert linked_share(words("kalem\nmasa")) == 0.5


def test_the_limits():
    letters = str.maketrans("0123456789", "abcdefghjk")
    entries = [f"x{number}".translate(letters) for number in range(50_001)]
    assert len(words("\n".join(["kelime", *entries[1:]])).ranked) == 50_000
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
        assert all(without_accents(word) == normalise(word) for word in words(data).ranked)


BOOK = workbook([["Kelime"], ["elma"], ["armut"]])


@settings(max_examples=20, deadline=None)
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


@pytest.mark.parametrize(
    ("word", "letter", "tiles", "mark"),
    [("fuss", "s", "FUß", 2), ("jean luc", "c", "JEAN-LUC", 7), ("cafe", "f", "CAFÉ", 2)],
)
def test_the_board_lays_an_entry_as_written(word, letter, tiles, mark):
    listed = own_list(["Fuß", "Jean-Luc", "café"], Language.ENGLISH)
    assert word_tiles(word, letter, listed) == (tiles, mark)
