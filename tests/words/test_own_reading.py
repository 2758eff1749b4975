"""The shapes in which people write a list."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonharf.words.alphabet import Language, normalise, without_accents
from sonharf.words.lists import own_list
from sonharf.words.own.contents import are_full_names, linked_share, other_language
from sonharf.words.own.table import Doubt, ListError
from sonharf.words.tiles import word_tiles
from tests.words.files import WORDS, read, words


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
        "doğa\n1. ağaç\n2. ışık\n3. iğne\n4. kuru üzüm",
        "Nesne Listesi\nağaç\nışık\niğne\nkuru üzüm",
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
        "```csv\nNo,Kelime\n1,ağaç\n2,ışık\n3,iğne\n4,kuru üzüm\n```",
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
        "Present\tPast Participle\nağaç\tbir\nışık\tiki\niğne\tüç\nkuru üzüm\tdört",
        "Nesne;Gereç;Yer\nağaç;bir;ev\nışık;iki;oda\niğne;üç;çatı\nkuru üzüm;dört;kiler",
        "tr_kelime,seviye_adi\nağaç,bir\nışık,iki\niğne,üç\nkuru üzüm,dört",
        "Kelime;Anlamı;Kelime;Anlamı\nağaç;tree;iğne;needle\nışık;light;kuru üzüm;raisin",
        "T.C.\nKONYA VALİLİĞİ\nSıra\tAdı\n1\tağaç\n2\tışık\n3\tiğne\n4\tkuru üzüm\nMevcut: 4",
        "Adı: ______\n\nKelime\tAnlamı\nağaç\ttree\nışık\tlight\niğne\tneedle\nkuru üzüm\traisin",
        "nesne;anlamı\nağaç;tree\nışık;light\niğne;needle\nkuru üzüm;raisin",
        "1. Hafta;2. Hafta\nağaç;iğne\nışık;kuru üzüm",
        "| # | Kelime |\n|:-:|---|\n| 1 | ağaç |\n| 2 | [ışık](sozluk/isik.md) |\n\n"
        "| # | Kelime |\n|:-:|---|\n| 1 | iğne |\n| 2 | kuru üzüm |",
        "ağaç:\nışık: ......\niğne:\nkuru üzüm:",
        "ağaç ; drzewo\nışık ; lumo\niğne ; ago\nkuru üzüm ; uvetta",
        "List 1\nağaç\nışık\nList 2\niğne\nkuru üzüm",
        "ağaç, -cı\nışık, -ğı\niğne, -si\nkuru üzüm",
        # A category in front
        "doğa,ağaç\ndoğa,ışık\neşya,iğne\neşya,kuru üzüm",
        "doğa,ağaç\n,ışık\neşya,iğne\n,kuru üzüm",
        # Emphasis, wide gaps and other scripts
        "* *ağaç*: tree\n* __ışık__: light\n* **iğne:** needle\n* <b>kuru üzüm</b>: raisin",
        "ağaç  ışık     iğne  kuru üzüm",
        "ağaç        ışık\niğne\nkuru üzüm",
        "ağaç\tдерево, лес\nışık свет, луч\niğne игла, шип\nkuru üzüm изюм, плод",
        "ağaç     ışık     iğne\nkuru üzüm     ağaç     ışık",
        "1. ağaç - tree     3. iğne - needle\n2. ışık - light     4. kuru üzüm - raisin",
        "No   Kelime     Anlamı\n1    ağaç       tree\n2    ışık       light\n"
        "3    iğne       needle\n4    kuru üzüm   raisin",
        "ağaç        a tall\n            plant\nışık        light\niğne        needle\n"
        "kuru üzüm   raisin",
        "1    ağaç    tree\n2    kuru    dried\n     üzüm\n             grape\n3    ışık    light\n"
        "4    iğne    needle",
        "ağaç tree\nışık light\niğne needle\nkuru üzüm raisin",
        "ağaç дерево, лес\nışık свет\niğne игла, шип\nkuru üzüm изюм",
        # Alternatives
        "Kelime;Anlamı\nağaç / ışık;x\niğne, kuru üzüm;y",
        'ağaç\n"ışık\niğne\nkuru üzüm',
    ],
)
def test_a_list_as_people_write_it(text):
    assert words(text).ranked == WORDS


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
    assert are_full_names(read(text).entries)
    assert read(text, given_names=True).entries == ("Zeynep Su", "Kerem", "Defne")
    assert not are_full_names(["kuru üzüm", "yer elması", "el feneri"])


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


def test_an_unclear_column_is_asked_about():
    table = "elma;apple\narmut;pear"
    guessed, chosen = read(table), read(table, 2)
    assert (guessed.doubt, [each.number for each in guessed.columns]) == (Doubt.COLUMNS, [1, 2])
    assert (chosen.doubt, chosen.entries) == (None, ("apple", "pear"))


def test_a_list_without_chains_is_known():
    assert linked_share(words("kalem\ndefter\nada")) == 0
    assert linked_share(words("kalem\nmasa")) == 0.5


@given(st.binary() | st.text('ağİIk 1.,;\t"\n\r(:').map(str.encode) | st.text().map(str.encode))
def test_any_bytes_give_clean_words_or_a_refusal(data):
    with suppress(ListError):
        assert all(without_accents(word) == normalise(word) for word in words(data).ranked)


@pytest.mark.parametrize(
    ("word", "letter", "tiles", "mark"),
    [("fuss", "s", "FUß", 2), ("jean luc", "c", "JEAN-LUC", 7), ("cafe", "f", "CAFÉ", 2)],
)
def test_the_board_lays_an_entry_as_written(word, letter, tiles, mark):
    listed = own_list(["Fuß", "Jean-Luc", "café"], Language.ENGLISH)
    assert word_tiles(word, letter, listed) == (tiles, mark)
