"""The own lists that are in memory. Equal lists are one object, and all share one budget."""

from collections.abc import Sequence
from threading import Lock
from weakref import WeakValueDictionary

from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList, own_list

MAX_ENTRIES_IN_ALL = 150_000
# A class's list is never refused for the sake of large ones. The limit on visitors bounds these.
ALWAYS_FITS = 1_000

# A list stays only while some page or game uses it.
_lists: WeakValueDictionary[tuple[Language, tuple[str, ...]], WordList] = WeakValueDictionary()
_lock = Lock()


def shared_list(entries: Sequence[str], language: Language) -> WordList:
    key = language, tuple(entries)
    with _lock:
        if (words := _lists.get(key)) is not None:
            return words
    words = own_list(entries, language)  # outside the lock, since a large list takes a second
    with _lock:
        return _lists.setdefault(key, words)


def share(words: WordList) -> tuple[str, ...]:
    """The entries by which `shared_list` finds this very list, for as long as it is in use."""
    lines = (f"{entry}\t{words.meaning_of(word)}" for word, entry in words.spellings.items())
    entries = tuple(line.removesuffix("\t") for line in lines) or words.ranked
    with _lock:
        _lists[words.language, entries] = words
    return entries


def has_room_for(entries: Sequence[str], language: Language) -> bool:
    with _lock:
        if len(entries) <= ALWAYS_FITS or (language, tuple(entries)) in _lists:
            return True
        held = sum(len(words.ranked) for words in _lists.values())
    return held + len(entries) <= MAX_ENTRIES_IN_ALL
