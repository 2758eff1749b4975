"""What the totals and rankings should hold, counted afresh from the games in the plainest way."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import product

from sonharf.store import rankings, totals
from sonharf.store.games import games, moves
from sonharf.store.periods import Period


def assert_totals_are_right(database, today):
    with database.begin() as connection:
        played = connection.execute(games.select().where(games.c.answers > 0)).all()
        answers = connection.execute(moves.select().where(moves.c.source != "computer")).all()
        days = {row[:-1]: row.games for row in connection.execute(totals.by_day.select())}
    assert days == Counter((game.day, *_kind(game)) for game in played)
    best_first = sorted(played, key=_order)
    ranked = [game for game in best_first if game.ranked and game.daily is None]
    expected = {"every game": _boards((_key(game), False, game) for game in ranked)}
    for day in {game.daily for game in played} - {None}:
        tries = [game for game in played if game.ranked and game.daily == day]
        expected[f"daily {day}"] = _boards((game.language, False, game) for game in tries)
    shown = [(period, today) for period in Period] + [(Period.TODAY, today - timedelta(days=1))]
    for period, day in shown:
        label = period.label(day)
        chosen = [game for game in played if period.label(game.day) == label]
        leaders = list(_leaders(game for game in ranked if game in chosen))
        listed = Counter((game.player, kind, game.id) for kind, _, game in leaders)
        expected[label] = _recount(chosen, answers) | _boards(leaders)
        expected[label][rankings.listed] = _rows(listed)
    with database.begin() as connection:
        for label, tables in expected.items():
            for table, rows in tables.items():
                found = connection.execute(table.select().where(table.c.period == label))
                assert {row[1:] for row in found} == rows, (table.name, label)


def _recount(played, answers):
    lengths, words, letters = Counter(), Counter(), defaultdict(Counter)
    players = defaultdict(set)
    for game in played:
        kind = _kind(game)
        lengths[*kind, game.ranked, game.length, game.ending, game.won] += 1
        for filters in product(*[(value, "*") for value in kind]):
            players[filters].add(game.player)
        if not game.won and game.ending != "left":
            letters[*kind, game.ranked, game.letter].update(losses=1)
        for move in (move for move in answers if move.game_id == game.id):
            words.update([(*kind, move.word), (*"*****", move.word)])
            letters[*kind, game.ranked, move.word[0]].update(n=1, ms=round(move.seconds * 1000))
    return {
        totals.by_filter: {(*key, len(who)) for key, who in players.items()},
        totals.by_player: _rows(Counter((game.player, *_kind(game)) for game in played)),
        totals.by_length: _rows(lengths),
        totals.by_word: _rows(words),
        totals.by_letter: {(*key, n["n"], n["ms"], n["losses"]) for key, n in letters.items()},
    }


def _leaders(best_first):
    """A browser's three best games of a kind, and the best games of its three best nicknames."""
    by_owner = defaultdict(list)
    for game in best_first:
        by_owner[_key(game), game.player].append(game)
    for (kind, _), own in by_owner.items():
        bests = sorted({game.nickname: game for game in reversed(own)}.values(), key=_order)
        yield from ((kind, False, game) for game in own[:3])
        yield from ((kind, True, game) for game in bests[:3])


def _boards(entries):
    rows = {(kind, best_only, *_order(game)) for kind, best_only, game in entries}
    return {rankings.rankings: rows, rankings.by_score: _rows(Counter(row[:3] for row in rows))}


def _rows(counts):
    return {(*key, count) for key, count in counts.items()}


def _order(game):
    return -game.score, game.seconds, game.finished_at, game.id


def _key(game):
    values = game.variant, game.language, game.category, game.difficulty, game.rules, game.input
    return "|".join(values)


def _kind(game):
    return game.language, game.category, game.difficulty.partition("-")[0], game.rules, game.input
