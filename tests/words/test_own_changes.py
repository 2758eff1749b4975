"""The reader keeps what it can, says what it changed, and puts it back on request."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonharf.words.alphabet import Language
from sonharf.words.everyday import everyday_words
from sonharf.words.list_name import ListName
from sonharf.words.own.reading import ChangeKind
from sonharf.words.own.table import Doubt
from tests.words.files import read, words

DICTIONARY = sorted(everyday_words())
# The words that a reader is likeliest to take for a header, a label or a total.
TEMPTING = """kelime sözcük terim ad isim öğrenci sınıf anlam not soru cevap sıra numara liste
toplam ortalama hafta ünite kız erkek kadın sıfat fiil tür tarih ön arka en"""
ANY_WORD = st.sampled_from(TEMPTING.split()) | st.sampled_from(DICTIONARY)
ANY_PHRASE = st.sampled_from([word for word in DICTIONARY if " " in word])


@given(st.lists(ANY_WORD | ANY_PHRASE, min_size=2, max_size=30, unique=True))
def test_a_plain_list_of_dictionary_words_comes_back_whole(entries):
    parsed = read("\n".join(entries))
    assert (list(parsed.entries), parsed.changes) == (entries, [])


@pytest.mark.parametrize("word", [*TEMPTING.split(), "word", "name", "student", "shopping list"])
def test_no_dictionary_word_is_a_header_among_others(word):
    assert read(f"{word}\nkavun\nnal").entries == (word, "kavun", "nal")


@pytest.mark.parametrize("at", [0, 1, 3])
@pytest.mark.parametrize(
    "row", ["sınıf,class,Sınıf bugün boş.", "isim,name,n", "not,grade,n", "Soru,Question,n"]
)
def test_a_row_of_vocabulary_is_no_header_wherever_it_stands(row, at):
    rows = ["fırça,brush,n", "ayna,mirror,n", "çorap,sock,n", "priz,socket,n"]
    rows.insert(at, row)
    assert read("\n".join(rows)).entries == tuple(row.split(",")[0] for row in rows)


@pytest.mark.parametrize(
    "text",
    [
        "Deve Kuşu\nYer Elması\nKelime\nPriz\nFırça",
        "Bus Stop,Durak\nPost Office,Postane\nWord,Sözcük\nSock,Çorap\nSpoon,Kaşık",
    ],
)
def test_capitalised_phrases_are_not_titles_above_a_later_word_of_headers(text):
    assert read(text).entries == tuple(line.split(",")[0] for line in text.splitlines())


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("to swim\nto give up\nto lend / to loan", "swim, give up, lend, loan"),
        ("an owl\nthe moon\na lot of\na nest", "owl, moon, a lot of, nest"),
        ("The Hague\nOslo\nLima\nAccra", "The Hague, Oslo, Lima, Accra"),
        ("rely on sb/sth\ngive sb a lift\nlisten to someone", "rely on, give a lift, listen to"),
        ("something\nsomeone else\nbe used to + V-ing", "something, someone else, be used to"),
        ("wait for someone or something\nlaugh at somebody/something", "wait for, laugh at"),
        ("hold on\nmove in\nlog on\nstare at", "hold on, move in, log on, stare at"),
        ("Brave,B1\nTidy,A2\nAverage,A2", "Brave, Tidy, Average"),
        (
            "Parker, Emma\nTaylor, Liam\nBailey, Noah\nCarter, Olivia",
            "Emma Parker, Liam Taylor, Noah Bailey, Olivia Carter",
        ),
        ("ŞAHİN, Naz\nKaya, Umut\nDemir, Ece", "Naz ŞAHİN, Umut Kaya, Ece Demir"),
        ("salt &pepper\ncut &copy\ncaf&eacute;", "salt &pepper, cut &copy, café"),
        ("Forename;Last\nIda;Test\nOmar;Dummy\nRuth;Filler", "Ida, Omar, Ruth"),
        ("Test, Ida\nDummy, Xolani\nFiller, Ruth", "Ida Test, Xolani Dummy, Ruth Filler"),
        ('"Test, Ida"\n"Dummy, Omar"', "Ida Test, Omar Dummy"),
        ("Ida, Omar\nRuth, Hugo", "Ida, Omar, Ruth, Hugo"),
    ],
)
def test_an_entry_is_the_word_that_is_played(text, entries):
    assert ", ".join(read(text, language=Language.ENGLISH).entries) == entries


MESSY = "Hafta 2\nelma\nELMA\n42\nMP3\ntuz, biber\nkedi (evcil)\narmut\nayva\nToplam 7"


def test_all_that_is_left_out_or_changed_is_told():
    assert [(change.text, change.kind) for change in read(MESSY).changes] == [
        ("Hafta 2", ChangeKind.HEADING),
        ("Toplam 7", ChangeKind.FOOTER),
        ("ELMA", ChangeKind.DUPLICATE),
        ("42", ChangeKind.NOT_A_WORD),
        ("MP3", ChangeKind.NOT_A_WORD),
        ("tuz, biber", ChangeKind.SPLIT),
        ("kedi (evcil)", ChangeKind.SHORTENED),
    ]
    assert read("bir iki üç dört beş").doubt is Doubt.SPACES


def test_a_word_outside_the_column_is_told_and_can_be_put_back():
    text = "1;vida\n2;somun\npense\n3;keser\n4;"
    assert [change.text for change in read(text).changes] == ["pense"]
    assert set(read(text, kept=["pense"]).entries) == {"vida", "somun", "pense", "keser"}
    assert read("vida\nsomun;pense\nkeser\neğe").doubt is Doubt.COLUMNS


def test_sentences_under_the_same_header_are_not_entries():
    text = "English,Türkçe,English\nowl,baykuş,The owl sleeps all day\nbee,arı,A bee is on my hat"
    assert read(text, language=Language.ENGLISH).entries == ("owl", "bee")


@pytest.mark.parametrize("by", ["text", "kind"])
def test_all_that_can_be_played_can_be_put_back(by):
    parsed = read(MESSY, kept=[getattr(change, by) for change in read(MESSY).changes])
    assert {"Hafta 2", "Toplam 7", "MP3", "tuz biber", "kedi evcil"} <= set(parsed.entries)
    assert [change.text for change in parsed.changes] == ["ELMA", "42"]


def test_an_edited_list_is_taken_line_by_line():
    parsed = read("İsim\n\nto go\tgitmek\nto be\t\nark = gemi\nisim\n7", is_edited=True)
    assert list(parsed.lines.values()) == ["İsim", "to go\tgitmek", "to be", "ark\tgemi"]
    assert [change.text for change in parsed.changes] == ["ark = gemi", "isim", "7"]


@pytest.mark.parametrize(
    ("text", "column", "meaning"),
    [
        ("kavun - melon\nnal - horseshoe", None, "melon"),
        ("melon;kavun\nhorseshoe;nal", 2, "melon"),
        ("No;Kelime;Türü;Anlamı\n1;kavun;ad;bir meyve\n2;nal;ad;demir", None, "bir meyve"),
        ("kavun,noun,<i>melon</i>\nnal,noun,horseshoe\nkar,noun,snow", None, "melon"),
        ("kavun\tдыня\nnal\tподкова", None, "дыня"),
        ("kavun,meyve\nerik,meyve\nnal,eşya\nip,eşya", None, ""),
        ("kavun,3\nnal,12", None, ""),
    ],
)
def test_an_entry_keeps_its_translation_also_in_a_stored_game(text, column, meaning):
    listed = words(text, column)
    assert listed.meaning_of("kavun") == meaning
    stored = ListName.of(listed)
    rebuilt = ListName(stored.language, stored.category, stored.entries[::-1]).words
    assert rebuilt.meanings == listed.meanings


def test_a_surname_is_no_translation():
    assert words("Ada;Misal\nAli;Deneme\nIrmak;Taslak").meanings == {}
