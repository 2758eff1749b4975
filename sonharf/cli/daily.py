"""`sonharf daily`: the answers of any day, future ones included, for the operator."""

import argparse
import json
import time
from datetime import date

from sonharf.games.daily.days import FIRST_DATE, date_of, day_at, day_of
from sonharf.play.daily.puzzles import calendar

MAX_DAYS = 36_500
LAST_START = date(9000, 1, 1)  # leaves room for MAX_DAYS before dates run out


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("daily", help="print the answers of 21 Kelime")
    parser.add_argument(
        "--date", type=_date, metavar="YYYY-MM-DD", help="the first day (default: today in Turkey)"
    )
    parser.add_argument("--days", type=_days, default=1, metavar="N", help="how many (default: 1)")
    parser.add_argument("--json", action="store_true", help="one JSON object a line")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    first = day_of(args.date) if args.date else day_at(time.time())
    for day in range(first, first + args.days):
        when, words = date_of(day).isoformat(), calendar().words(day)
        if args.json:
            print(json.dumps({"day": day, "date": when, "words": words}, ensure_ascii=False))
        else:
            print(f"#{day}", when, *words)
    return 0


def _date(text: str) -> date:
    try:
        when = date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date like 2026-07-13") from None
    if not FIRST_DATE <= when <= LAST_START:
        raise argparse.ArgumentTypeError(f"days run from {FIRST_DATE} to {LAST_START}")
    return when


def _days(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_DAYS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {MAX_DAYS}")
    return int(text)
