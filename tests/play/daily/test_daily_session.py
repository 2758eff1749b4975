from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from sonharf.analytics.selection import frame
from sonharf.errors import RefusedError
from sonharf.games.daily.days import start_of
from sonharf.play.daily.session import MAX_REPORTS_A_DAY, DailySession
from sonharf.play.session import Visit
from sonharf.store.daily import attempts
from sonharf.store.database import Database

TODAY = 151


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    with closing(Database(f"sqlite:///{tmp_path_factory.mktemp('daily') / 'db'}")) as database:
        yield DailySession(database, Visit())


def ask(session, kind, data, *, today):
    try:
        message = session.messages.validate_python(data | {"kind": kind})
        reply = session.handle(message, start_of(today))
        return reply.model_dump(mode="json", exclude_defaults=True)
    except ValidationError:
        return {"refused": "malformed"}
    except RefusedError as error:
        return {"refused": error.reason}


def report(session, attempt, score=21, mode="timed", *, today=TODAY, **question):
    game = {"attempt": f"{attempt:032}", "mode": mode, "solved": [n < score for n in range(21)]}
    reply = ask(session, "crowd", {"day": today, "report": game} | question, today=today)
    return reply.get("modes", reply)


@pytest.mark.parametrize(
    ("kind", "question", "reply"),
    [
        ("guess", {"round": 0, "word": "vinç"}, {"word": "vinç"}),
        ("guess", {"round": 0, "word": "çinv"}, {"word": None}),
        ("guess", {"day": 1, "round": 0, "word": "kars"}, {"word": None, "rule": "proper_noun"}),
        ("guess", {"day": 1, "round": 3, "word": "tutma"}, {"word": "tutma"}),
        ("guess", {"day": 1, "round": 4, "word": "setim"}, {"word": None, "rule": "inflected"}),
        ("guess", {"round": 1, "word": "vinç"}, {"word": None}),
        ("guess", {"round": 3, "word": "biraz"}, {"word": "biraz"}),
        ("guess", {"day": 41, "round": 5, "word": "sahşi"}, {"word": None}),
        ("guess", {"day": 41, "round": 5, "word": "sahşi", "plain_keys": True}, {"word": "şahsi"}),
        ("hint", {"round": 0, "placed": "vç"}, {"locked": "vi"}),
        ("hint", {"round": 0, "placed": "vin"}, {"locked": None}),
        ("reveal", {"day": 33, "round": 3}, {"answers": ["kâğıt"]}),
        ("guess", {"round": 21, "word": "vinç"}, {"refused": "malformed"}),
        ("open", {"day": 0}, {"refused": "malformed"}),
        ("open", {"day": True}, {"refused": "malformed"}),
        ("dictionary", {}, {"refused": "malformed"}),
    ],
)
def test_replies(session, kind, question, reply):
    assert ask(session, kind, {"day": TODAY} | question, today=TODAY) == reply


@pytest.mark.parametrize("kind", ["open", "guess", "hint", "reveal", "review", "crowd"])
def test_no_question_about_tomorrow_is_answered(session, kind):
    question = {"day": TODAY + 1, "round": 0, "word": "obua", "placed": ""}
    assert ask(session, kind, question, today=TODAY) == {"refused": "future"}


fields = {
    "day": st.integers(-1, TODAY + 1),
    "round": st.integers(-1, 21),
    "word": st.text(max_size=10),
    "placed": st.text(max_size=10),
    "seed": st.sampled_from([None, "0" * 32]),
    "plain_keys": st.booleans(),
}
junk = st.none() | st.integers() | st.floats() | st.text() | st.lists(st.booleans()) | st.just({})


@settings(max_examples=200)
@given(
    kind=st.sampled_from(["open", "guess", "hint", "reveal", "crowd"]),
    question=st.fixed_dictionaries(fields),
    damage=st.dictionaries(st.sampled_from([*fields, "report", "kind"]), junk, max_size=1),
)
def test_any_message_is_answered_or_refused(session, kind, question, damage):
    reply = ask(session, kind, question | damage, today=TODAY)
    assert "answers" not in reply or kind == "reveal"


def test_games_are_counted_by_mode_and_score_with_the_most_missed_rounds(database):
    for attempt, score in enumerate([21, 20, 20, 18]):
        report(DailySession(database, Visit()), attempt, score)
    modes = report(DailySession(database, Visit()), 9, score=0, mode="relaxed")
    assert modes["timed"] == {
        "games": [0] * 18 + [1, 0, 2, 1],
        "hardest": [
            {"round": 20, "missed": 0.75},
            {"round": 18, "missed": 0.25},
            {"round": 19, "missed": 0.25},
        ],
    }
    assert modes["relaxed"]["games"] == [1] + [0] * 21


def test_an_attempt_counts_once_from_any_number_of_connections(database):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: report(DailySession(database, Visit()), 1), range(8)))
    assert {sum(reply["timed"]["games"]) for reply in replies} == {1}


def test_an_attempt_is_remembered_only_while_its_day_can_be_reported(database):
    for day in (98, 99, 100):
        report(DailySession(database, Visit()), day, today=day)
    assert sorted(each[-3:] for each in frame(database, attempts.select())["id"]) == ["099", "100"]
    for day in (98, 99):
        assert (
            sum(report(DailySession(database, Visit()), day, today=100, day=day)["timed"]["games"])
            == 1
        )


def test_one_connection_cannot_fill_the_counts(database):
    session = DailySession(database, Visit())
    last = [report(session, attempt) for attempt in range(10)][-1]
    assert sum(last["timed"]["games"]) == MAX_REPORTS_A_DAY


@pytest.mark.parametrize(
    ("question", "games"),
    [({"day": TODAY - 1}, 1), ({"day": TODAY - 2}, 0), ({"seed": "0" * 32}, 0)],
)
def test_last_nights_game_counts_but_no_older_one_and_no_practice(database, question, games):
    assert sum(report(DailySession(database, Visit()), 1, **question)["timed"]["games"]) == games


def test_without_a_database_words_are_still_judged(tmp_path):
    (tmp_path / "db").write_text("This is no database. " * 20)
    with closing(Database(f"sqlite:///{tmp_path / 'db'}")) as database:
        session = DailySession(database, Visit())
        assert report(session, 1) == {"refused": "unavailable"}
        guess = {"day": TODAY, "round": 0, "word": "vinç"}
        assert ask(session, "guess", guess, today=TODAY) == {"word": "vinç"}
