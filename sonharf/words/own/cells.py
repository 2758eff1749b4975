"""The entries in one cell, as written, without markup, numbering, labels or a translation."""

import html
import re
import unicodedata

from sonharf.words.alphabet import normalise

MAX_ENTRY_LENGTH = 60
_MAX_CELL_LENGTH = 1000

# What stands between a word and its translation: a dash, an arrow, a colon or a wide gap.
PAIRING = re.compile(
    r"(?:(?<=[^\W\d]{2})|(?<=[)\]/!?])|(?<=[a-z]\.))"
    r"(?: {0,9}(?:[-=]{1,2}>|[→⇒➔➜]|:{1,2}|=) {0,9}| {1,9}[-–—]{1,2} {0,9}|[-–—] {1,9}| {3,80}"
    r"| ?[.…_]{3,80} ?|…{1,40} ?)"
    r"(?=[^\W\d]|[(\"'“])"
)
NUMBERING = re.compile(r"^(\(?\d+[\s.):\-–]+|[-–—•*·▪◦]+\s*|([^\W\d]|[IVX]+)[.)]\s+)")

_PLAIN = re.compile(r"[^\W\d_]+( [^\W\d_]+)*")
_CLOZE = re.compile(r"\{\{c\d+::([^:}]*)[^}]*\}\}")
_LINE_BREAK = re.compile(r"(?i)<br\s*/?>|</(div|p|li)>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>|\*\*|`")
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_LABEL = (
    r"(?:n|v|vt|vi|adj|adv|prep|pron|conj|det|exclam|interj|phr|pl|num|aux|abbr|is|sf|zf|zm)\."
    r"|(?:n|v|adj|adv|prep|pron|conj|[ABC][12])(?=$|[,/)])|(?:modal|auxiliary) v\."
)
# A grammar label or a pronunciation, and all that follows it: more labels, or a translation.
ANNOTATION = re.compile(
    rf"(?<=\S),? {{1,9}}(?:\(?(?:{_LABEL})"
    r"|/[^/\s][^/]{0,60}(?<!\s)/(?!\w)|\[[^\]]{1,60}\])[^\t]*"
)
_SENSE_NUMBER = re.compile(r"(?<=[^\W\d]{3}) ?[1-9¹²³]$")  # a dictionary's "close 2"
_ALTERNATIVES = re.compile(r"[,;/|\n]")
_ADDRESS_OR_CODE = re.compile(r"[@#_\\\ufffd]|://|www\.|^=")
_WORD = re.compile(r"[a-zçğıöşü][a-zçğıöşü ]+")
_EDGES = re.compile(r"^[\W_]+|[^\w\u0300-\u036f]+$")


def entries_in(cell: str) -> list[str]:
    """Each alternative is an entry: "doktor / hekim (n.)" gives doktor and hekim."""
    if len(cell) > _MAX_CELL_LENGTH:
        return []
    if _PLAIN.fullmatch(cell) and not ANNOTATION.search(cell):  # most cells are
        return [cell] if _is_word(cell) else []
    text = _REMARK.sub("", ANNOTATION.sub("", NUMBERING.sub("", _without_markup(cell))))
    text = PAIRING.split(re.sub(" +", " ", text), maxsplit=1)[0]
    if _ADDRESS_OR_CODE.search(text):
        return []
    parts = _ALTERNATIVES.split(text)
    # "kitap, -bı" gives an ending, which is no word.
    entries = (_trimmed(part) for part in parts if part is parts[0] or part.strip()[:1] != "-")
    return [entry for entry in entries if _is_word(entry)]


def _without_markup(cell: str) -> str:
    """The first line of an Anki field, as plain text."""
    lines = _LINE_BREAK.sub("\0", _CLOZE.sub(r"\1", cell)).split("\0")
    texts = (html.unescape(_TAG.sub("", line)).strip() for line in lines)
    return unicodedata.normalize("NFC", next(filter(None, texts), ""))


def _trimmed(part: str) -> str:
    visible = "".join(char for char in part if unicodedata.category(char) != "Cf")
    entry = _EDGES.sub("", " ".join(visible.split()))
    return _SENSE_NUMBER.sub("", entry)


def _is_word(entry: str) -> bool:
    """Latin letters alone, and at least two."""
    return len(entry) <= MAX_ENTRY_LENGTH and bool(_WORD.fullmatch(normalise(entry)))
