"""The entries in one cell, without markup, numbering, labels or a translation.

No pattern here may backtrack without a bound, so that the time stays in step with a file's size.
"""

import html
import re
import unicodedata
from collections.abc import Sequence

from sonharf.words.alphabet import normalise

MAX_ENTRY_LENGTH = 60
MAX_CELL_LENGTH = 1000

# What stands between a word and its translation: a dash, an arrow, a colon, dots, a wide gap, or
# a space before another script.
PAIRING = re.compile(
    r"(?:(?<=[^\W\d]{2})|(?<=[)\]/!?])|(?<=[a-z]\.))"
    r"(?: {0,9}+(?:[-=]{1,2}>|[→⇒➔➜]|:{1,2}|=) {0,9}+| {1,9}+[-–—]{1,2} {0,9}+|[-–—] {1,9}+"
    r"| {3,80}+| ?[.…_]{3,80}+ ?|…{1,40}+ ?|(?<=[A-Za-zÀ-ɏ]) (?=[\u0370-\u1dff\u2e80-\ud7ff]))"
    r"(?=[^\W\d]|[(\"'“])"
)
NUMBERING = re.compile(r"^\s*+(\(?\d++[\s.):\-–]+|[-–—•*·▪◦]+\s*|([^\W\d]|[IVX]++)[.)]\s+)")
_LABEL = (
    r"(?:n|v|vt|vi|adj|adv|prep|pron|conj|det|exclam|interj|phr|pl|num|aux|abbr|is|sf|zf|zm)\."
    r"|(?:n|v|adj|adv|prep|pron|conj|[ABC][12])(?=$|[,/)])|(?:modal|auxiliary) v\."
)
# A grammar label or a pronunciation, and all that follows it: more labels, or a translation.
ANNOTATION = re.compile(
    rf"(?<=\S),? {{1,9}}+(?:\(?(?:{_LABEL})"
    r"|/[^/\s][^/]{0,60}+(?<!\s)/(?!\w)|\[[^\]]{1,60}+\])[^\t]*"
)
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,2}|`)([^\W_][^*_`\n\t]{0,99}+)\1(?!\w)|(?i:</?(?:[biu]|em|strong)>)"
)
_LINK = re.compile(r"\[([^\[\]\n]{1,99}+)\]\([\w:-]{0,99}+[./#][^()\s]{2,300}+\)")
_CLOZE = re.compile(r"\{\{c\d++::([^:{}]*+)[^{}]*+\}\}")
_LINE_BREAK = re.compile(r"(?i)<br\s*+/?>|</(?:div|p|li)>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*+>|\*\*|\[sound:[^\[\]]*+\]")
_ENTITY = re.compile(r"&#?\w{1,8};")  # with no semicolon, "&notice" is text
_REMARK = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}")
_SENSE_NUMBER = re.compile(r"(?<=[^\W\d]{3}) ?[1-9¹²³]$")  # a dictionary's "close 2"
_WIDE_GAP = re.compile(r"(?<=\w)(?: {4,}+|\t++)(?=[^\W\d])")
_ALTERNATIVES = re.compile(r"[,;/|\n]")
_ADDRESS_OR_CODE = re.compile(r"[@#_\\\ufffd]|://|www\.|^=")
_FIRST_TO_LAST_LETTER = re.compile(r"[^\W_](?:.*[\w\u0300-\u036f])?")
_WORD = re.compile(r"[a-zçğıöşü][a-zçğıöşü ]+")
_PLAYABLE = re.compile(r"(?=.*[a-zçğıöşü]{2})[a-zçğıöşü0-9 ]+")

# What a dictionary writes around a word: "depend on sth", "used to + Ving", "to run", "an apple".
_SHORT = r"(?:to do |doing )?(?:s\.?th|smth?|s\.?b|smb|s\.o)\b(?:['’]s)?\.?"
_OBJECT = rf"(?:{_SHORT}|(?:to do |doing )?some(?:thing|body|one))"
_PLACEHOLDER = re.compile(
    rf"(?i)(?<=\w) (?:{_OBJECT}(?: ?/ ?| or ){_OBJECT}|{_SHORT}|{_OBJECT}\s*+$)"
    r"| ?\+ ?(?:v|doing|noun).*"
)
_PARTICLES = [
    re.compile(rf"(?i)(?:^|(?<=[,;/])) ?{words} (?=\w)(?!(?:and|few|lot|little|bit|same|out)\b)")
    for words in ("to", "(?:an?|the)", "(?:der|die|das)")
]


def without_emphasis(text: str) -> str:
    """The text without Markdown's or HTML's bold and italic marks, or a link's address."""
    return _EMPHASIS.sub(lambda match: match[2] or "", _LINK.sub(r"\1", text))


def plain_text(cell: str) -> str:
    """The first line of an Anki field, without markup, numbering or invisible characters."""
    if not 0 < len(cell) <= MAX_CELL_LENGTH:
        return ""
    lines = _LINE_BREAK.split(_CLOZE.sub(r"\1", cell))
    texts = (_ENTITY.sub(lambda match: html.unescape(match[0]), _TAG.sub("", t)) for t in lines)
    text = unicodedata.normalize("NFC", next(filter(str.strip, texts), ""))
    if not text.isprintable():
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return NUMBERING.sub("", text.strip())


def entries_in(text: str, extras: Sequence[re.Pattern[str]] = ()) -> list[str]:
    """Each alternative in a `plain_text` is an entry: "doktor / hekim (n.)" gives two."""
    if text.isalpha():  # most are, and this is much faster
        return [text] if _fits(text, _WORD) else []
    text = re.sub(" +", " ", _WIDE_GAP.sub(", ", text))
    text = PAIRING.split(_REMARK.sub("", ANNOTATION.sub("", text)), maxsplit=1)[0]
    for extra in extras:
        text = extra.sub("", text)
    if _ADDRESS_OR_CODE.search(text):
        return []
    first, *others = _ALTERNATIVES.split(text)
    parts = [first, *(part for part in others if part.strip()[:1] != "-")]  # "kitap, -bı"
    entries = (_SENSE_NUMBER.sub("", _trimmed(part)) for part in parts)
    return [entry for entry in entries if _fits(entry, _WORD)]


def as_written(text: str) -> str:
    """All of a `plain_text` as one entry, or "" if it could not be played. It may hold digits."""
    entry = _trimmed(re.sub(r"[,;/|()\[\]{}:=]", " ", text))
    return entry if _fits(entry, _PLAYABLE) else ""


def dictionary_extras(texts: Sequence[str]) -> list[re.Pattern[str]]:
    """What to drop from these texts: placeholders, and a "to" or an article that many have."""

    def is_usual(particle: re.Pattern[str]) -> bool:
        marked = list(filter(particle.match, texts))
        before_one_word = sum(text.count(" ") == 1 for text in marked)
        return len(marked) > max(1, len(texts) / 4) or before_one_word > max(2, len(texts) / 30)

    return [_PLACEHOLDER, *filter(is_usual, _PARTICLES)]


def _trimmed(part: str) -> str:
    letters = _FIRST_TO_LAST_LETTER.search(" ".join(part.split()))
    return letters[0] if letters else ""


def _fits(entry: str, shape: re.Pattern[str]) -> bool:
    return len(entry) <= MAX_ENTRY_LENGTH and bool(shape.fullmatch(normalise(entry)))
