"""Chance that comes out the same everywhere. `random` may change between Python versions."""

from collections.abc import Iterable
from hashlib import blake2b


def lot(*seed: object) -> bytes:
    """A sort key that looks random and depends on the seed alone."""
    return blake2b("/".join(map(str, seed)).encode(), digest_size=8).digest()


def drawn(choices: Iterable[str], *seed: object) -> list[str]:
    """The choices in the order that this seed gives them."""
    return sorted(choices, key=lambda choice: lot(*seed, choice))
