"""The action that gives a room its host's own list."""

from dataclasses import dataclass

from sonharf.words.list_name import ListName


@dataclass(frozen=True)
class UseList:
    own_list: ListName | None  # None if the host has emptied it, or it cannot be played with
