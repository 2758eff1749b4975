"""A chain's words, as browser/shared/ranks.js draws them."""

from collections.abc import Mapping, Sequence
from typing import Any

from sonharf.ui.scores.spelling import shown_word


def chain_links(moves: Sequence[Mapping[Any, Any]]) -> list[dict[str, object]]:
    """Each move also has its game's language and category."""
    return [
        {
            "word": shown_word(move["word"], move),
            "source": move["source"],
            "seconds": move["seconds"],
        }
        for move in moves
    ]
