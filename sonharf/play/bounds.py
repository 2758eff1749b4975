"""Limits that every field of every message has, besides any narrower ones of its own.

Within them, a value is safe to store in SQL, to send back as JSON and to compute with.
"""

from collections.abc import Mapping, Sized
from dataclasses import is_dataclass

from pydantic import BaseModel

MAX_INTEGER = 2**31 - 1  # PostgreSQL's
MAX_FLOAT = 1e13  # above any time, even in milliseconds
MAX_TEXT = 10_000
MAX_ITEMS = 10_000


def require_bounded(value: object) -> None:
    """Raises `ValueError` if the value, or anything in it, is out of bounds."""
    match value:
        case int() if abs(value) > MAX_INTEGER:
            raise ValueError("an integer is too large")
        case float() if not abs(value) <= MAX_FLOAT:
            raise ValueError("a number is too large, or is no number")
        case str():
            value.encode()  # raises for a lone surrogate, which JSON allows
            if len(value) > MAX_TEXT or "\0" in value:
                raise ValueError("a text is too long, or contains NUL")
        case Mapping():
            _require_few(value)
            for item in value.items():
                require_bounded(item)
        case list() | tuple() | set() | frozenset():
            _require_few(value)
            for each in value:
                require_bounded(each)
        case _ if isinstance(value, BaseModel) or is_dataclass(value):
            for each in vars(value).values():
                require_bounded(each)


def _require_few(items: Sized) -> None:
    if len(items) > MAX_ITEMS:
        raise ValueError("there are too many items")
