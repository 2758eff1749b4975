"""Every command and option. A command names its function as text, so it is imported lazily."""

import argparse
import unicodedata
from datetime import date, datetime
from importlib.metadata import version
from pathlib import Path

from sonharf.games.daily.days import FIRST_DATE, TURKEY
from sonharf.words.alphabet import Language
from sonharf.words.lists import BUILT_IN

_MAX_DAYS = 36_500
_LAST_START = date(9000, 1, 1)  # leaves room for _MAX_DAYS before dates run out


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sonharf",
        usage="sonharf [Streamlit's options] | sonharf COMMAND ...",
        description="Turkish word games. With no command, it starts the app.",
    )
    parser.add_argument("--version", action="version", version=version("sonharf"))
    commands = parser.add_subparsers(prog="sonharf", metavar="COMMAND", required=True)

    def command(name: str, run: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary)
        added.set_defaults(run=f"sonharf.cli.{run}")
        return added

    command("prepare", "speech:run_prepare", "get the speech model ready")

    hear = command("hear", "speech:run_hear", "hear audio files as the game would")
    hear.add_argument("files", nargs="+", metavar="FILE", help="WAV, FLAC, MP3, Ogg or M4A")
    _add_language(hear)
    hear.add_argument("--letter", metavar="X", help="the first letter that the turn requires")
    hear.add_argument("--words", type=Path, metavar="FILE", help="a list in place of the names")
    _add_json(hear)

    words = command("words", "words:run", "print the accepted words, one a line")
    _add_language(words)
    _add_category(words)
    words.add_argument("--file", type=Path, help="your own list: text, a workbook, DOCX or PDF")
    words.add_argument("--sheet", type=int, metavar="N", help="its sheet, from 1; 0 for all")
    words.add_argument("--column", type=int, metavar="N", help="its column, from 1; 0 for all")
    words.add_argument("--given-names", action="store_true", help="drop its surnames")

    reports = command(
        "reports", "word_reports:run_list", "list the words that players reported as missing"
    )
    reports.add_argument("--accepted", action="store_true", help="those that you have accepted")
    for verb, summary in (
        ("accept", "accept words in games"),
        ("reject", "reject words, or undo their acceptance"),
    ):
        decision = command(f"{verb}-word", f"word_reports:run_{verb}", summary)
        decision.add_argument("words", nargs="+", metavar="WORD", help="as it is to be shown")
        _add_language(decision)
        _add_category(decision)

    daily = command("daily", "daily:run", "print the answers of 21 Kelime")
    daily.add_argument(
        "--date", type=_date, metavar="YYYY-MM-DD", help="the first day (default: today in Turkey)"
    )
    daily.add_argument("--days", type=_days, default=1, metavar="N", help="how many (default: 1)")
    _add_json(daily)

    command("export", "games:run_export", "print all stored games as CSV")

    for name, run, summary in (
        ("remove-nickname", "games:run_remove", "make a nickname's games anonymous"),
        ("block-nickname", "games:run_block", "the same, and for its future games too"),
        ("unblock-nickname", "games:run_unblock", "let a nickname be used again"),
    ):
        command(name, run, summary).add_argument("nickname", type=_nickname)
    command("blocked-nicknames", "games:run_blocked", "list the blocked nicknames")

    games = command("games", "games:run_find", "list the highest or newest games, with their ids")
    games.add_argument("nickname", nargs="?", default="", help="a part of it, or a game's id")
    games.add_argument("--newest", action="store_true", help="in place of the highest")

    for name, run, summary in (
        ("remove-game", "games:run_remove_game", "delete one game"),
        ("remove-player", "games:run_remove_player", "delete all games of a game's player"),
    ):
        command(name, run, summary).add_argument("game", help="its id, from `sonharf games`")

    many = command("remove-games", "games:run_remove_games", "delete games by nickname or time")
    many.add_argument("--nickname", type=_nickname, help="exactly as Skorlar shows it")
    many.add_argument(
        "--since", type=_time, metavar="TIME", help="like 2026-07-13T14:30, in Turkey"
    )
    many.add_argument("--until", type=_time, metavar="TIME", help="up to, and not including")
    many.add_argument("--yes", action="store_true", help="delete them; without it, only count")

    backup = command("backup", "backup:run_backup", "write the whole database to one file")
    backup.add_argument("file", help="a new file, or - for standard output")

    restore = command("restore", "backup:run_restore", "fill the database from a backup")
    restore.add_argument("file", help="a backup, or - for standard input")
    restore.add_argument("--replace", action="store_true", help="overwrite what is stored now")

    command("doctor", "doctor:run", "check the set-up, and say what to mend")
    return parser


def _add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=[each.value for each in Language], default="tr")


def _add_category(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--category", choices=[each.value for each in BUILT_IN], default="names")


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="one JSON object a line")


def _date(text: str) -> date:
    try:
        when = date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date like 2026-07-13") from None
    if not FIRST_DATE <= when <= _LAST_START:
        raise argparse.ArgumentTypeError(f"days run from {FIRST_DATE} to {_LAST_START}")
    return when


def _time(text: str) -> datetime:
    try:
        when = datetime.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a time like 2026-07-13T14:30") from None
    return when if when.tzinfo else when.replace(tzinfo=TURKEY)


def _nickname(text: str) -> str:
    nickname = " ".join(unicodedata.normalize("NFC", text).split())
    if not nickname or nickname.encode(errors="ignore").decode() != nickname:
        raise argparse.ArgumentTypeError(f"{text!r} is not a nickname")
    return nickname


def _days(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= _MAX_DAYS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {_MAX_DAYS}")
    return int(text)
