"""A leaderboard's rows, as browser/shared/ranks.js draws them."""

from typing import Any

import pandas as pd


def rank_rows(table: pd.DataFrame) -> list[dict[Any, Any]]:
    return table[["rank", "nickname", "score", "length", "seconds", "mine"]].to_dict("records")
