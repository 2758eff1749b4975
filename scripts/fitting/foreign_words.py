"""People's recordings in other languages, spelt as a Turk would write what they hear.

Little Turkish speech is openly licensed. These teach the model to spell by ear, which is what a
rare name needs. They come from Common Voice (CC0), and from the Debian packages
tuxpaint-stamps-default and klettres-data (GPL).
"""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from fitting.synthetic_words import espeak

# Languages whose sounds mostly have a Turkish letter.
_STAMP_LANGUAGES = ("be", "bg", "ca", "el", "es", "fr", "ro", "ru")
_SYLLABLE_LANGUAGES = ("cs", "de", "es", "fr", "hu", "id", "it", "lt", "pt_BR", "ru", "uk")
_COMMON_VOICE_LANGUAGES = (
    *("ca", "cs", "cv", "cy", "de", "el", "eo", "es", "et", "eu", "fi", "fr", "hu", "ia", "id"),
    *("it", "ka", "ky", "lt", "lv", "mt", "nl", "pl", "pt", "ro", "ru", "sl", "tt"),
)
_MAX_WORDS = 4

_PAIRS = {"tʃ": "ç", "dʒ": "c", "tɕ": "ç", "tʂ": "ç", "dʐ": "c", "ɲ": "ny", "ʎ": "y", "\u0303": "n"}
# Each group is a Turkish letter, and then the sounds that it is written for.
_GROUPS = (
    "aaɑɐʌ,eeɛæ,ıəɨɯɤ,iiɪ,ooɔɒɵ,öøœ,uuʊw,üyʏɥʉ,bbβ,ddð,ff,ggɡɣɟ,hhxχçɦ,jʒʐʑ,kkcq,llɫɭ,mmɱ,nnŋ,pp,"
    "rrɾʁʀɹ,ssθ,şʃʂɕ,tt,vvʋ,yjʝ,zz,  "
)
_LETTERS = _PAIRS | {sound: group[0] for group in _GROUPS.split(",") for sound in group[1:]}
_SOUND = re.compile("|".join(_LETTERS))


def stamps(share: Path) -> Iterator[tuple[Path, str, str]]:
    """Yield the recording, its Turkish spelling and its speaker. `share` is like /usr/share."""
    for texts in sorted(share.glob("tuxpaint/stamps/**/*.txt")):
        for language, text in re.findall(r"(\w+)\.utf8=(.+)", texts.read_text(encoding="utf-8")):
            path = texts.with_name(f"{texts.stem}_desc_{language}.ogg")
            if language in _STAMP_LANGUAGES and path.exists() and len(text.split()) <= 2:
                yield path, _by_ear(text, language), f"tuxpaint-{language}"


def syllables(share: Path) -> Iterator[tuple[Path, str, str]]:
    for language in _SYLLABLE_LANGUAGES:
        sounds = ElementTree.parse(share / "klettres" / language / "sounds.xml")
        for sound in sounds.iterfind(".//syllables/sound"):
            if (path := share / "klettres" / sound.attrib["file"]).exists():
                text = _by_ear(sound.attrib["name"].lower(), language.replace("_", "-"))
                yield path, text, f"klettres-{language}"


def common_voice(corpus: Path) -> Iterator[tuple[Path, str, str]]:
    """The short sentences of a corpus that has a folder for each language."""
    for language in _COMMON_VOICE_LANGUAGES:
        with (corpus / language / "validated.tsv").open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                if len(row["sentence"].split()) <= _MAX_WORDS:
                    text = _by_ear(row["sentence"], language)
                    yield corpus / language / "clips" / row["path"], text, row["client_id"][:12]


def _by_ear(text: str, language: str) -> str:
    """Empty where espeak-ng takes the text for another language's."""
    sounds = espeak(language, text, "-q", "--ipa").decode()
    if language == "ru":  # espeak-ng writes ы as y
        sounds = sounds.replace("y", "ɨ")
    return "" if "(" in sounds else "".join(map(_LETTERS.__getitem__, _SOUND.findall(sounds)))
