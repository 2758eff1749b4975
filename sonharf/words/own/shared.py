"""The own lists that are in memory. Equal lists are one object."""

from collections.abc import Sequence
from threading import Lock
from weakref import WeakValueDictionary

from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList, own_list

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
    """Registers a list, and returns the lines that `shared_list` will find it by."""
    lines = (f"{entry}\t{words.meaning_of(word)}" for word, entry in words.spellings.items())
    entries = tuple(line.removesuffix("\t") for line in lines) or words.ranked
    with _lock:
        _lists[words.language, entries] = words
    return entries


def is_in_memory(entries: Sequence[str], language: Language) -> bool:
    with _lock:
        return (language, tuple(entries)) in _lists


def entries_in_memory(*, larger_than: int) -> int:
    """The number of entries in all lists of more than this size."""
    with _lock:
        sizes = [len(words.ranked) for words in set(_lists.values())]
    return sum(size for size in sizes if size > larger_than)
