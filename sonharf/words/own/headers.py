"""What the header of a column says about it, in Turkish or English."""

import re
from enum import Enum, auto

from sonharf.words.alphabet import Language, normalise, plain


class Topic(Enum):
    WORD = auto()
    NAME = auto()
    PUPIL = auto()
    TURKISH = auto()
    ENGLISH = auto()
    MEANING = auto()
    NUMBER = auto()
    SURNAME = auto()
    CLASS = auto()
    MARK = auto()
    FRONT = auto()
    BACK = auto()
    EXAMPLE = auto()
    SOUND = auto()
    SEX = auto()
    KIND = auto()
    UNIT = auto()
    DATE = auto()


ENTRY_TOPICS = {Topic.WORD, Topic.NAME, Topic.PUPIL, Topic.FRONT}
LANGUAGE_TOPICS = {Language.TURKISH: Topic.TURKISH, Language.ENGLISH: Topic.ENGLISH}
# One cell about these makes a header. The others are common words, so a whole row must agree.
TELLING_TOPICS = {
    *(Topic.WORD, Topic.NAME, Topic.PUPIL, Topic.TURKISH, Topic.ENGLISH),
    *(Topic.MEANING, Topic.NUMBER, Topic.SURNAME, Topic.CLASS, Topic.MARK),
}

# In plain letters.
_SPELLINGS = {
    Topic.WORD: "kelime kelimenin kelimeler sozcuk sozcukler terim terimler word words term terms "
    "vocabulary entry headword",
    Topic.NAME: "ad adi adlar isim isimler ismi adsoyad adisoyadi name names firstname fullname",
    Topic.PUPIL: "ogrenci ogrenciler ogrencinin student students pupil pupils",
    Topic.TURKISH: "turkce turkcesi turkish tr",
    Topic.ENGLISH: "ingilizce ingilizcesi english en eng",
    Topic.MEANING: "anlam anlami anlamlari karsiligi ceviri cevirisi tanim tanimi aciklama "
    "anlamlar anlamlisi meaning meanings translation definition sense synonym antonym",
    Topic.NUMBER: "no nr sn sno sira numara numarasi sayi number id rank",
    Topic.SURNAME: "soyad soyadi soyisim surname lastname",
    Topic.CLASS: "sinif sinifi sube subesi class",
    Topic.MARK: "not notu notlar note notes puan puani score grade",
    Topic.FRONT: "on front soru question",
    Topic.BACK: "arka back cevap answer",
    Topic.EXAMPLE: "ornek cumle example sentence",
    Topic.SOUND: "okunus okunusu telaffuz pronunciation phonetic ipa",
    Topic.SEX: "cinsiyet cinsiyeti gender sex",
    Topic.KIND: "tur turu kategori etiket seviye type pos speech category tag tags level",
    Topic.UNIT: "unite konu unit topic",
    Topic.DATE: "tarih tarihi date",
}
_TOPIC_OF = {word: topic for topic, words in _SPELLINGS.items() for word in words.split()}
_FILLERS = {"ve", "and", "first", "given", "full", "s", "okul", "dogum", "yuz", "part", "of"}
_NUMBERED = re.compile(r"\bv?\d+\b|\d+\b")
_SURNAME = re.compile("(last|family) name|soy (adi?|isim)")


def key_of(cell: str) -> str:
    return plain(normalise(cell[:200]))


def topics_of(cell: str) -> set[Topic]:
    """What a cell is about, if all its words are those of a header: "İngilizce Kelime"."""
    key = _NUMBERED.sub("", _SURNAME.sub("surname", key_of(cell)))
    words = [word for word in key.split() if word not in _FILLERS]
    return {_TOPIC_OF[word] for word in words} if set(words) <= _TOPIC_OF.keys() else set()


def names_the_entries(cell: str) -> bool:
    """True of "Kelime" and "Adı Soyadı", but not of "Kelime Türü" or "Öğrenci No"."""
    topics = topics_of(cell)
    others = topics - ENTRY_TOPICS - set(LANGUAGE_TOPICS.values())
    if Topic.NAME in topics:
        others -= {Topic.SURNAME}
    return bool(topics & ENTRY_TOPICS) and not others
