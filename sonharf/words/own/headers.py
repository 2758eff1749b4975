"""Whether a row is a header, and what it says about each column, in Turkish or English."""

import re
from collections.abc import Sequence

from sonharf.words.alphabet import normalise, plain
from sonharf.words.own.contents import is_name
from sonharf.words.own.table import MAX_COLUMNS, Row, cell_at, share

NUMBER = re.compile(r"[\d.,%)-]*\d[.,%)]?")

# The words of headers by topic, in plain letters. "tr" and "en" are the games' languages.
_SPELLINGS = {
    "word": "kelime kelimenin kelimeler sozcuk sozcukler word words vocabulary headword",
    "name": "ad adi adlar isim isimler ismi adsoyad adisoyadi name names firstname fullname",
    "pupil": "ogrenci ogrenciler ogrencinin student students pupil pupils learner nickname",
    "front": "on front soru question terim terimler term terms entry given first forename "
    "infinitive base present verb verbs fiil phrase idiom deyim expression lemma singular",
    "tr": "turkce turkcesi turkish tr",
    "en": "ingilizce ingilizcesi english en eng",
    "language": "almanca german deutsch fransizca french ispanyolca spanish arapca rusca kurtce",
    "meaning": "anlam anlami anlamlar anlamlari karsiligi ceviri cevirisi tanim tanimi aciklama "
    "meaning meanings translation definition sense arka back cevap answer",
    "form": "past simple participle form tense plural anlamlisi synonym antonym",
    "number": "no nr sn sno sira numara numarasi sayi number id rank",
    "surname": "soyad soyadi soyisim surname lastname family last",
    "class": "sinif sinifi sube subesi class grup group not notu notlar note notes puan puani "
    "score grade team house",
    "example": "ornek cumle example sentence",
    "sound": "okunus okunusu telaffuz pronunciation phonetic ipa",
    "sex": "cinsiyet cinsiyeti gender sex",
    "kind": "tur turu kategori etiket seviye type pos speech category tag tags level",
    "unit": "unite konu hafta unit topic week",
    "country": "ulke country",
    "capital": "baskent baskenti capital",
    "date": "tarih tarihi date",
}
_TOPIC_OF = {word: topic for topic, words in _SPELLINGS.items() for word in words.split()}
_ENTRY_TOPICS = {"word", "name", "pupil", "front"}
LANGUAGE_TOPICS = {"tr", "en", "language"}
_FILLERS = {"ve", "and", "full", "s", "v", "okul", "dogum", "yuz", "part", "of"}
# Unlike "answer" or "anlam", these are hardly ever the translation of a list's first word.
_MEANING_LABELS = {"anlami", "anlamlari", "karsiligi", "meaning", "definition", "translation"}
_SURNAME = re.compile("(last|family) name|soy (adi?|isim)")
_FIELD_NAME = re.compile(r"[a-z]{2,20}+[_A-Z][A-Za-z_]++")  # example_tr, wordName
_SENTENCE_END = re.compile(r" \w++[.!?]$")


def key_of(cell: str) -> str:
    return plain(normalise(cell[:200]))


def topics_of(cell: str) -> set[str]:
    """What a cell is about, if all its words are those of a header: "İngilizce Kelime"."""
    text = "no" if cell == "#" else re.sub(r"\d|(?<=[a-z])(?=[A-Z])", " ", cell[:200])
    key = _SURNAME.sub("surname", key_of(text))
    words = set(key.split()) - _FILLERS
    return {_TOPIC_OF[word] for word in words} if words <= _TOPIC_OF.keys() else set()


def names_the_entries(cell: str) -> bool:
    """True of "Kelime" and "Adı Soyadı", but not of "Kelime Türü" or "Öğrenci No"."""
    topics = topics_of(cell)
    allowed = _ENTRY_TOPICS | LANGUAGE_TOPICS | ({"surname"} if "name" in topics else set())
    return bool(topics & _ENTRY_TOPICS) and topics <= allowed


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """A header's words are also vocabulary ("öğrenci, student"), so one alone proves nothing."""
    if not (row and below) or (NUMBER.fullmatch(row[0]) and NUMBER.fullmatch(below[0][0])):
        return False
    columns = [
        (cell, [cell_at(other, at) for other in below])
        for at, cell in enumerate(row[:MAX_COLUMNS])
        if cell and cell != cell_at(below[0], at) and not NUMBER.fullmatch(cell)
    ]
    if sum(map(bool, row)) > 1 and any(_labels_data(*column) for column in columns):
        return True
    cells, topics = [cell for cell, _ in columns], [topics_of(cell) for cell, _ in columns]
    unlike = [_is_unlike(*column) for column in columns]
    if len(cells) < 2:
        return bool(cells) and _heads_one_column(cells[0], unlike[0] or len(row) > 3, len(below))
    is_pair = topics[0] == topics[1] and not topics[0] <= {"word", "language"}
    differ = key_of(cells[0]).strip("0123456789 ") != key_of(cells[1]).strip("0123456789 ")
    if (is_pair and differ) or any(map(_SENTENCE_END.search, cells)):
        return False
    return (
        share(topics) > 2 / 3
        or (any(topics) and any(unlike))
        or key_of(cells[1]) in _MEANING_LABELS
        or any(each & {"word", *LANGUAGE_TOPICS} for each in topics if len(cells[0]) > 2)
        or (len(cells) > 2 and (all(unlike) or "name" in topics[0]))
    )


def _labels_data(cell: str, column: Sequence[str]) -> bool:
    """Text above nothing but numbers, or a program's field name above ordinary text."""
    if _FIELD_NAME.fullmatch(cell):
        return not any(map(_FIELD_NAME.fullmatch, column))
    return len(column) > 1 and not re.search(r"\d", cell) and all(map(NUMBER.fullmatch, column))


def _is_unlike(cell: str, column: Sequence[str]) -> bool:
    """Whether a cell differs from nearly all below it, in capitals, digits or being no name."""

    def style(text: str) -> tuple[bool, ...]:
        return text[0].isupper(), text.isupper(), bool(re.search(r"\d", text))

    filled = list(filter(None, column))
    is_above_names = not is_name(cell) and share(map(is_name, filled)) > 0.6 and not cell.islower()
    return is_above_names or share(style(other) != style(cell) for other in filled) > 0.8


def _heads_one_column(cell: str, is_unlike: bool, rows_below: int) -> bool:
    """Among words that are written like it, "kelime" or "Öğrenci" is one more of them."""
    if not names_the_entries(cell) or topics_of(cell) == {"front"}:
        return False
    is_plural = key_of(cell).endswith(("ler", "lar", "s"))
    is_label = not cell.islower() and topics_of(cell) != {"pupil"}
    return is_unlike or is_plural or is_label or (cell == "word" and rows_below > 100)
