"""A leaderboard's rows and a chain's words, as browser/shared/ranks.js draws them."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from sonharf.ui.scores.spelling import shown_word

_SHOWN = ("rank", "id", "nickname", "score", "length", "seconds", "mine")


def rank_rows(table: pd.DataFrame) -> list[dict[Any, Any]]:
    return [{name: row[name] for name in _SHOWN} for row in table.to_dict("records")]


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
