from datetime import timedelta

from sonharf.analytics import ranking
from sonharf.analytics.overview import overview
from sonharf.analytics.selection import Selection
from sonharf.store.games import remove_nickname
from sonharf.store.periods import Period
from tests.records import FRIDAY, KIND, record, store

EVERYTHING = Selection({}, today=FRIDAY.date())
BESTS = ranking.board_of(KIND, EVERYTHING.label, best_only=True)


def names(database, board=BESTS):
    return [row.nickname for row in ranking.ranks(database, board, "")]


def usual_kind(database, player, selection=EVERYTHING):
    own = ranking.kinds_played_by(database, selection, player)
    return ranking.usual_kind([own, ranking.kinds_played(database, selection)], variant="")


def test_ties_go_to_the_quicker_and_then_to_the_earlier(database):
    later = record(nickname="later", at=FRIDAY + timedelta(hours=1))
    store(database, later, record(nickname="slow", seconds=5), record(nickname="earlier"))
    store(database, record(nickname="best", score=9, seconds=7))
    assert names(database) == ["best", "earlier", "later", "slow"]
    assert ranking.standing_of(database, later).place == 3


def test_each_player_is_ranked_by_their_best_and_finds_their_rank(database):
    store(database, *(record(score=100 + number) for number in range(6)))
    store(database, *(record(player="me", score=score) for score in (3, 7)))
    own = ranking.own_rank(database, BESTS, "me")
    assert (ranking.size_of(database, BESTS), own.rank, own.score) == (7, 7, 7)
    below = ranking.ranks(database, BESTS._replace(best_only=False), "me", first=6)
    assert [(row.rank, row.score, row.mine) for row in below] == [
        (6, 100, False),
        (7, 7, True),
        (8, 3, True),
    ]


def test_like_is_ranked_with_like(database):
    others = {"variant": "ab12", "language": "en", "category": "places", "input": "typed"}
    others |= {"difficulty": "hard", "rules": "classic"}
    store(database, record(nickname="usual"), record(nickname="daily", daily=166))
    store(database, *(record(nickname=name, kind={name: value}) for name, value in others.items()))
    assert names(database) == ["usual"]


def test_the_table_opens_on_the_players_usual_kind_or_else_on_everyones(database):
    hard, typed = {"difficulty": "hard"}, {"input": "typed"}
    assert usual_kind(database, "me") is None
    store(database, record(), record(), record(), *(record(player="me", kind=hard) for _ in "ab"))
    store(database, record(player="me", kind=typed, at=FRIDAY + timedelta(hours=1)))
    store(database, *(record(player="me", kind={"variant": "ab12"}) for _ in range(4)))
    assert usual_kind(database, "new") == KIND
    assert usual_kind(database, "me").difficulty == "hard"
    assert usual_kind(database, "new", Selection(typed, today=FRIDAY.date())).input == "typed"


def test_the_daily_table_opens_on_the_language_of_ones_own_try_or_else_of_most(database):
    assert ranking.daily_language(database, 166, "me", "en") == "en"
    store(database, record(daily=166), record(daily=166))
    store(database, record(daily=166, player="me", kind={"language": "en"}))
    assert ranking.daily_language(database, 166, "me", "tr") == "en"
    assert ranking.daily_language(database, 166, "new", "en") == "tr"


def test_periods_turn_at_midnight_in_turkey(database):
    midnight, second = FRIDAY.replace(hour=0), timedelta(seconds=1)
    monday = midnight - timedelta(days=4)
    store(
        database, *(record(at=at) for at in (monday - second, monday, midnight - second, midnight))
    )
    for period, count in ((Period.TODAY, 1), (Period.WEEK, 3), (Period.ALL, 4)):
        selection = Selection({}, period, FRIDAY.date())
        assert len(names(database, BESTS._replace(period=selection.label))) == count
        figures = overview(database, selection)
        assert (figures.games, figures.players, *figures.most_played["plays"]) == (count,) * 3


def test_only_a_ranked_chain_opens(database):
    ranked, unranked = record("hakkı ışıl lale", seconds=1.5), record(ranked=False)
    store(database, ranked, unranked)
    moves = ranking.ranked_chain(database, ranked.id)[["word", "seconds"]]
    assert moves.to_numpy().tolist() == [["hakkı", 0], ["ışıl", 1.5], ["lale", 0]]
    assert ranking.ranked_chain(database, unranked.id).empty


def test_an_operator_removes_a_nickname(database):
    store(database, record(nickname="x'; DROP TABLE games; --", score=5), record(nickname="Ada"))
    assert remove_nickname(database, "x'; DROP TABLE games; --") == 1
    assert names(database) == ["", "Ada"]
