"""`sonharf daily`: the answers of any day, future ones included, for the operator."""

import argparse
import json
import time

from sonharf.games.daily.days import date_of, day_at, day_of
from sonharf.play.daily.puzzles import calendar


def run(args: argparse.Namespace) -> int:
    first = day_of(args.date) if args.date else day_at(time.time())
    for day in range(first, first + args.days):
        when, words = date_of(day).isoformat(), calendar().words(day)
        if args.json:
            print(json.dumps({"day": day, "date": when, "words": words}, ensure_ascii=False))
        else:
            print(f"#{day}", when, *words)
    return 0
