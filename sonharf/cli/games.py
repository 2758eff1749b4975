"""The commands that export, find and remove stored games."""

import argparse
import io
import sys
from contextlib import closing
from datetime import datetime

from sonharf.analytics.export import write_csv
from sonharf.analytics.search import find_games, player_of
from sonharf.errors import OperatorError
from sonharf.games.daily.days import TURKEY
from sonharf.settings import SettingsError, load_settings
from sonharf.store.database import Database
from sonharf.store.games import delete_game, delete_games_of, remove_nickname
from sonharf.store.moderation import GameFilter, block_nickname, count_matching, delete_matching
from sonharf.store.nicknames import blocked_nicknames, remove_block


def run_export(_: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    with closing(Database.from_settings(load_settings())) as database:
        write_csv(database, sys.stdout)
    return 0


def run_remove(args: argparse.Namespace) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        count = remove_nickname(database, args.nickname)
    if not count:
        raise OperatorError(f"no game has the nickname {args.nickname!r}")
    print(f"Games made anonymous: {count}")
    return 0


def run_find(args: argparse.Namespace) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        found = find_games(database, args.nickname, newest=args.newest)
    if not found:
        raise OperatorError("no games were found")
    for game in found:
        at = f"{datetime.fromtimestamp(game.finished_at, TURKEY):%Y-%m-%d %H:%M}"
        print(f"{game.id}  {at}  {game.score:4}  {game.seconds:6.1f} s  {game.nickname}")
    return 0


def run_remove_game(args: argparse.Namespace) -> int:
    return _delete(args.game, with_players_others=False)


def run_remove_player(args: argparse.Namespace) -> int:
    return _delete(args.game, with_players_others=True)


def run_remove_games(args: argparse.Namespace) -> int:
    chosen = GameFilter(args.nickname, args.since, args.until)
    if chosen == GameFilter():
        raise SettingsError("give --nickname, --since or --until")
    with closing(Database.from_settings(load_settings())) as database:
        if not (count := count_matching(database, chosen)):
            raise OperatorError("no games were found")
        if args.yes:
            print(f"Games deleted: {delete_matching(database, chosen)}")
        else:
            print(f"Games that match: {count}. Add --yes to delete them.")
    return 0


def run_block(args: argparse.Namespace) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        print(f"Blocked. Games made anonymous: {block_nickname(database, args.nickname)}")
    return 0


def run_unblock(args: argparse.Namespace) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        if not remove_block(database, args.nickname):
            raise OperatorError(f"{args.nickname!r} is not blocked")
    print("Unblocked.")
    return 0


def run_blocked(_: argparse.Namespace) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        for nickname in blocked_nicknames(database):
            print(nickname)
    return 0


def _delete(game: str, *, with_players_others: bool) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        if not game.isprintable() or (player := player_of(database, game)) is None:
            raise OperatorError(f"no game has the id {game!r}. `sonharf games` lists them.")
        count = (
            delete_games_of(database, player)
            if with_players_others
            else delete_game(database, game)
        )
    print(f"Games deleted: {count:d}")
    return 0
