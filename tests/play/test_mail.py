import json
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from math import inf
from typing import Any

import pytest

from sonharf.games.daily.rules import Mode
from sonharf.play.mail import to_json
from sonharf.play.session import Model


class Holder(Model):
    held: Any


@dataclass(frozen=True)
class Pair:
    mode: Mode
    inner: Holder


@pytest.mark.parametrize(
    ("value", "seen"),
    [
        (b"\xfb\xff", "-_8="),
        (date(2026, 7, 13), "2026-07-13"),
        (Decimal(3), "3"),
        (inf, None),
        (frozenset({2}), [2]),
        ({Mode.TIMED: (1, "İğ")}, {"timed": [1, "İğ"]}),
        (Pair(Mode.TIMED, Holder(held=1)), {"mode": "timed", "inner": {"held": 1}}),
    ],
)
def test_a_view_reaches_the_page_as_plain_json(value, seen):
    assert json.loads(to_json(Holder(held=value))) == {"held": seen}
