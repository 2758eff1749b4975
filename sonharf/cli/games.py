"""The commands that export, find and remove stored games."""

import argparse
import io
import sys
import unicodedata
from contextlib import closing

from sonharf.analytics.export import write_csv
from sonharf.analytics.search import find_games, player_of
from sonharf.errors import OperatorError
from sonharf.settings import load_settings
from sonharf.store.database import Database
from sonharf.store.games import delete_game, delete_games_of, remove_nickname


def run_export(_: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    with closing(Database.from_settings(load_settings())) as database:
        write_csv(database, sys.stdout)
    return 0


def run_remove(args: argparse.Namespace) -> int:
    nickname = " ".join(unicodedata.normalize("NFC", args.nickname).split())
    with closing(Database.from_settings(load_settings())) as database:
        count = remove_nickname(database, nickname) if nickname else 0
    if not count:
        raise OperatorError(f"no game has the nickname {nickname!r}")
    print(f"Games made anonymous: {count}")
    return 0


def run_find(args: argparse.Namespace) -> int:
    with closing(Database.from_settings(load_settings())) as database:
        found = find_games(database, args.nickname, newest=args.newest)
    if not found:
        raise OperatorError("no games were found")
    for game in found:
        print(f"{game.id}  {game.day}  {game.score:4}  {game.seconds:6.1f} s  {game.nickname}")
    return 0


def run_remove_game(args: argparse.Namespace) -> int:
    return _delete(args.game, with_players_others=False)


def run_remove_player(args: argparse.Namespace) -> int:
    return _delete(args.game, with_players_others=True)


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
