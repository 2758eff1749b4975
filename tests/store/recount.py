"""What the totals and rankings should hold, counted afresh from the games in the plainest way."""

from collections import Counter, defaultdict
from itertools import product

from sonharf.analytics.ranking import own_rank, ranks, size_of
from sonharf.store import totals
from sonharf.store.games import games, moves
from sonharf.store.periods import Period
from sonharf.store.rankings import Board, rankings


def assert_totals_are_right(database, today):
    with database.begin() as connection:
        played = connection.execute(games.select()).all()
        answers = connection.execute(moves.select().where(moves.c.source != "computer")).all()
        days = {row[:-1]: row.games for row in connection.execute(totals.by_day.select())}
    assert days == Counter((game.day, *_kind(game)) for game in played)
    for period in Period:
        label = period.label(today)
        chosen = [game for game in played if period.label(game.day) == label]
        for table, expected in _recount(chosen, answers).items():
            with database.begin() as connection:
                rows = connection.execute(table.select().where(table.c.period == label))
                assert {row[1:] for row in rows} == expected, (table.name, label)
        _check_boards(database, label, [game for game in chosen if game.daily is None])


def _recount(played, answers):
    lengths, words, letters = Counter(), Counter(), defaultdict(Counter)
    players = defaultdict(list)
    for game in played:
        kind = _kind(game)
        lengths[*kind, game.ranked, game.length, game.ending, game.won] += 1
        for filters in product(*[(value, "*") for value in kind]):
            players[filters].append(game.player)
        if not game.won and game.ending != "left":
            letters[*kind, game.ranked, game.letter].update(losses=1)
        for move in (move for move in answers if move.game_id == game.id):
            words.update([(*kind, move.word), (*"*****", move.word)])
            letters[*kind, game.ranked, move.word[0]].update(n=1, ms=round(move.seconds * 1000))
    return {
        totals.by_filter: {(*key, len(who), len(set(who))) for key, who in players.items()},
        totals.by_length: {(*key, count) for key, count in lengths.items()},
        totals.by_word: {(*key, count) for key, count in words.items()},
        totals.by_letter: {(*key, n["n"], n["ms"], n["losses"]) for key, n in letters.items()},
    }


def _check_boards(database, label, played):
    boards, seen = defaultdict(list), set()
    for game in sorted(played, key=lambda g: (-g.score, g.seconds, g.finished_at, g.id)):
        kind = "|".join((game.variant, *_kind(game)))
        if game.ranked:
            boards[Board(label, kind, False)].append(game)
        if game.ranked and (kind, game.player, game.nickname) not in seen:
            seen.add((kind, game.player, game.nickname))
            boards[Board(label, kind, True)].append(game)
    with database.begin() as connection:
        entries = connection.execute(rankings.select().where(rankings.c.period == label)).all()
    assert len(entries) == sum(map(len, boards.values()))
    for board, expected in boards.items():
        ranked = ranks(database, board, "", count=999)
        assert [row.id for row in ranked] == [game.id for game in expected]
        assert size_of(database, board) == len(expected)
        owners = [game.player for game in expected]
        assert own_rank(database, board, owners[-1]).rank == owners.index(owners[-1]) + 1


def _kind(game):
    return game.language, game.category, game.difficulty, game.rules, game.input
