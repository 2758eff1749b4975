"""Every figure and sentence on Skorlar, worked out again with pandas from the page's own download.

Nothing here uses the analytics. In the seeded games a nickname is one browser, and Ada is visiting.
"""

import io
import re
from contextlib import closing
from datetime import timedelta
from statistics import NormalDist

import numpy as np
import pandas as pd
import pytest

from sonharf.analytics.export import csv_pieces, write_csv
from sonharf.store.database import Database
from sonharf.ui.scores import everyone, explorer
from sonharf.words.alphabet import Language, title, upper
from sonharf.words.lists import word_list
from tests.records import store
from tests.seeded_games import player_of, seeded_games
from tests.ui.scores_page import page_of, speak

ENDINGS = {"out_of_time": "Out of time", "gave_up": "Gave up", "left": "Cut short"}
ENDINGS |= {"computer_forgot": "Computer forgot"}


@pytest.fixture(scope="module", params=[0, 1, 16, 400])
def database(request, tmp_path_factory):
    with closing(Database.at(tmp_path_factory.mktemp("seeded") / "games.db")) as opened:
        store(opened, *seeded_games(request.param))
        yield opened


@pytest.fixture(params=[{}, {"period": "week", "difficulty": "medium"}, {"period": "yesterday"}])
def link(request, monkeypatch):
    speak(monkeypatch, "en")
    return request.param


def downloaded(database, selection):
    """The download hides today's daily chains, and says so. The operator's export has them."""
    games = pd.read_csv(io.StringIO("".join(csv_pieces(database, selection))))
    write_csv(database, everything := io.StringIO())
    chains = pd.read_csv(io.StringIO(everything.getvalue())).groupby("finished_at")["chain"].last()
    games["day"] = [pd.Timestamp(each).date() for each in games["finished_at"]]
    games["is_secret"] = (games["difficulty"] == "daily") & (games["day"] == selection.today)
    assert list(games["chain"].isna()) == list(games["is_secret"])
    whole = games["chain"].where(~games["is_secret"], games["finished_at"].map(chains))
    games["answers"] = [chain.split(" > ")[1::2] for chain in whole]
    games["lost"] = (games["won"] == 0) & (games["ending"] != "left")
    return games


def test_the_page_says_what_its_download_bears(database, link):
    page = page_of(database, player_of("Ada"), **link)
    games = downloaded(database, page.selection)
    if games.empty:
        assert (page.figures, page.cards, page.table.rows) == (None, {}, [])
        return
    assert games["length"].min() > 1
    assert page.figures.has_todays_chain == games["is_secret"].any()
    said = " ".join(re.sub("<[^>]*>", " ", everyone.headline(page.figures)).split())
    assert said == headline(games, link.get("period"))
    own = games[games["nickname"] == "Ada"].tail(60)
    expected = {}
    if len(games) >= 10:
        expected = {
            "lengths": lengths(games, own, page.cards["lengths"].rows),
            "survival": survival(games),
            "endings": endings(games),
            "input": voice_or_typing(games),
            "days": days(games, page.selection),
            "letters": letters(games),
            "words": words(games),
        }
    if len(own) >= 10:
        expected["trend"] = trend(own, games)
        if (found := letters(own)) and not found[0].startswith("No letter"):
            expected["own_letters"] = found
    expected = {name: each for name, each in expected.items() if each}
    assert page.cards.keys() == expected.keys()
    for name, (answer, columns) in expected.items():
        assert page.cards[name].answer == answer
        for column, values in columns.items():
            assert list(page.cards[name].rows[column]) == pytest.approx(list(values)), name
    word = games["answers"].iloc[0][0]
    plays = (games["answers"].explode() == word).sum()
    explorer.kept("explorer", explorer._State).typed = word
    result = explorer.read(database, page.selection, page.shared).view.result
    assert result.endswith(f"played {'once' if plays == 1 else f'{plays} times'} in these games.")


def test_the_table_ranks_the_downloads_ranked_games(database, link):
    page = page_of(database, player_of("Ada"), **{"period": "all"} | link)
    games = downloaded(database, page.selection)
    is_free_play = ~games["difficulty"].astype(str).str.match("daily|rival")
    ranked = games[is_free_play & (games["ranked"] == 1)]
    best = ranked.sort_values(["score", "seconds"], ascending=[False, True])
    best = best.drop_duplicates("nickname")[["nickname", "score", "length", "seconds"]]
    rows = [(row.nickname, row.score, row.length, row.seconds) for row in page.table.rows]
    assert (rows, page.table.size) == (list(best.itertuples(index=False)), len(best))
    own_rank = next((rank for rank, row in enumerate(rows, 1) if row[0] == "Ada"), None)
    assert (page.table.own and page.table.own.rank) == own_rank


def counted(count, noun):
    return f"{count} {noun}" + "s" * int(count != 1)


def headline(games, period):
    record = games["length"][games["ranked"] == 1].max()
    rivals = games["difficulty"].str.startswith("rival").sum()
    period = {"week": "This week", "yesterday": "Yesterday", None: "All time"}[period]
    parts = [
        counted(len(games), "game"),
        counted(games["nickname"].nunique(), "player"),
        f"{games['length'].median():g} typical chain",
        record > 0 and f"{record} record chain",
        f"{period}: games with at least one answer.",
        0 < rivals < len(games) and f"Against rivals: {counted(rivals, 'game')}.",
        record < games["length"].max() and "Only ranked games can hold the record.",
    ]
    return " ".join(filter(None, parts))


def lengths(games, own, rows):
    answer = f"A typical chain has {games['length'].median():g} words."
    if len(own):
        last = own["length"].iloc[-1]
        answer += f" Your last had {last}."
        if shorter := (games["length"] < last).sum():
            answer += f" That beats {shorter} of {len(games)} games."
    bins = [list(map(int, re.findall(r"\d+", name.replace("+", "–9999")))) for name in rows["bin"]]
    counts = [games["length"].between(each[0], each[-1]).sum() for each in bins]
    assert sum(counts) == len(games)
    return answer, {"games": counts}


def survival(games):
    if games["lost"].sum() < 5:
        return None
    shares = [1.0]  # at index n - 1, the chance of reaching word n
    for length in range(1, games["length"].max() + 1):
        lost = (games["lost"] & (games["length"] == length)).sum()
        shares.append(shares[-1] * (1 - lost / (games["length"] >= length).sum()))
    reached = sum(share > 0.4999999 for share in shares)
    claim = f"half of the games would reach word {reached}"
    if reached == len(shares):
        claim = f"at least half of the games would pass word {reached - 1}"
    end = max(np.quantile(games["length"], 0.97, method="inverted_cdf") + 1, reached, 6)
    return f"If the computer never gave up, {claim}.", {"share": shares[:end]}


def endings(games):
    counts = games["ending"].value_counts().sort_index().sort_values(ascending=False, kind="stable")
    answer = f"Players won {games['won'].sum()} of {len(games)} games."
    return len(counts) > 1 and (answer, {"ending": counts.index.map(ENDINGS), "games": counts})


def voice_or_typing(games):
    voice, typed = (games["length"][games["input"] == name] for name in ("voice", "typed"))
    if min(len(voice), len(typed)) < 10:
        return None
    ranks = games["length"].rank()
    z = (ranks[voice.index].mean() - ranks.mean()) / ranks.std()
    z *= np.sqrt(len(voice) * len(games) / len(typed))
    verdict = "There is no clear difference in length."
    if abs(z) > 1.96 and z * (voice.median() - typed.median()) > 0:
        verdict = f"{'Spoken' if z > 0 else 'Typed'} games last longer."
    times = answer_times(games)
    return (
        f"{verdict} A typical chain has {voice.median():g} words by voice and {typed.median():g} "
        f"typed. In ranked games, an answer takes {times['voice']:.1f} s by voice and "
        f"{times['typed']:.1f} s typed."
    ), {"median": [voice.median(), typed.median()]}


def answer_times(games):
    ranked = games[games["ranked"] == 1]
    by_input = ranked.assign(count=ranked["answers"].map(len)).groupby("input")
    return by_input["seconds"].sum() / by_input["count"].sum()


def days(games, selection):
    span = (selection.last_day - games["day"].min()).days + 1
    counts = [(games["day"] == games["day"].min() + timedelta(n)).sum() for n in range(span)]
    answer = f"The last {span} days had {len(games)} games, and today has {counts[-1]} so far."
    return span >= 3 and (answer, {"games": counts})


def turns_of(games):
    answered = pd.DataFrame({"letter": games["answers"].explode().str[0], "lost": 0})
    return pd.concat([answered, games.loc[games["lost"], ["letter"]].assign(lost=1)])


def is_higher(lost, exposure, other_lost, other_exposure, among=1):
    seen, sizes = np.array([lost, other_lost], float), np.array([exposure, other_exposure], float)
    expected = sizes * seen.sum() / sizes.sum()
    g = 2 * (seen[seen > 0] * np.log(seen[seen > 0] / expected[seen > 0])).sum()
    return bool(seen[0] > expected[0] and 2 * NormalDist().cdf(-np.sqrt(g)) * among < 0.05)


def percent(share):
    return f"{share:.{int(0 < min(share, 1 - share) < 0.01)}%}"


def letters(games):
    turns = turns_of(games)
    faced = turns.groupby("letter")["lost"].agg(["sum", "size", "mean"]).query("size >= 10")
    faced = faced.sort_values(["mean", "size"], ascending=False)
    counts = {letter: (lost, size) for letter, lost, size, _ in faced.itertuples()}
    clear = [
        letter
        for letter, (lost, size) in counts.items()
        if is_higher(lost, size, turns["lost"].sum() - lost, len(turns) - size, len(faced))
    ]
    if len(faced) < 2 or not (clear or (faced["sum"] > 0).sum() >= 3):
        return None
    named = [f"{upper(letter)} ({percent(faced['mean'][letter])})" for letter in clear]
    verdict = f"Clearly more dangerous than average: {', '.join(named[:3])}."
    if not clear:
        verdict = "No letter clearly stands out."
    elif all(is_higher(*counts[clear[0]], *counts[each]) for each in counts.keys() - {clear[0]}):
        verdict = f"The deadliest is {named[0]}."
    return f"{verdict} Over all letters, {percent(turns['lost'].mean())} of turns are lost.", {}


def words(games):
    plays = games["answers"].explode().value_counts()
    plays = plays[plays > 1].head(8)
    if len(plays) < 3:
        return None
    answer = f"{title(plays.index[0])} comes first, played {plays.iloc[0]} times."
    if plays.iloc[0] == plays.iloc[1]:
        answer = f"First place is shared, at {plays.iloc[0]} plays each."
    return answer, {"plays": plays}


def trend(own, games):
    turns = turns_of(games)
    by_letter = turns.groupby("letter")["lost"]
    usual = (by_letter.sum() + 10 * turns["lost"].mean()) / (by_letter.size() + 10)
    halves = [turns_of(half) for half in (own[: len(own) // 2], own[len(own) // 2 :])]
    early, late = ((half["lost"].sum(), half["letter"].map(usual).sum()) for half in halves)
    change, (paces, note) = is_higher(*early, *late) - is_higher(*late, *early), pace(own, games)
    verdicts = {1: "Yes.", 0: "No clear change.", -1: "Your recent games went worse."}
    before, after = (percent(1 - half["lost"].mean()) for half in halves)
    theirs = " and ".join(percent(1 - half["letter"].map(usual).mean()) for half in halves)
    return (
        f"{verdicts[np.sign(change + paces)]} You answered {before} of your turns in your earlier "
        f"games, and {after} in your later ones. On the same letters, everyone answers "
        f"{theirs}.{note}"
    ), {}


def pace(own, games):
    own = own[own["ranked"] == 1]
    if len(own) < 10:
        return 0, ""
    own = own.assign(usual=own["answers"].map(len) * own["input"].map(answer_times(games)))
    ratios, variance = [], 0
    for half in (own[: len(own) // 2], own[len(own) // 2 :]):
        ratios.append(half["seconds"].sum() / half["usual"].sum())
        residuals = half["seconds"] - ratios[-1] * half["usual"]
        variance += residuals.var() * len(half) / half["usual"].sum() ** 2
    if abs(ratios[0] - ratios[1]) <= max(0.1, 2.3 * np.sqrt(variance)):
        return 0, ""
    return np.sign(ratios[0] - ratios[1]), (
        f" In ranked games, your answers took {ratios[0]:.1f} times as long as everyone's, "
        f"and now take {ratios[1]:.1f} times."
    )


@pytest.mark.parametrize("language", Language)
def test_the_cards_on_the_word_list_agree_with_the_list(language, monkeypatch):
    speak(monkeypatch, "en")
    listed = word_list(language)
    names = pd.Series(listed.ranked)
    starts = names.str[0].value_counts()
    leaves = names.map(lambda name: next(each for each in name[::-1] if each in starts))
    ends = leaves.value_counts()
    worst = (ends / starts).idxmax()
    assert explorer.traps(listed).answer.startswith(
        f"The biggest trap is {upper(worst, language)}: {ends[worst]:,} names end in it, "
        f"against {starts[worst]:,} starting with it."
    )
    after_m = leaves[names.str[0] == "m"].value_counts()
    leads = explorer.leads(listed, "m")
    assert list(leads.rows["words"]) == list(after_m.head(10))
    usual = f"{after_m.index[0].upper()} ({after_m.iloc[0]})"
    assert leads.answer.endswith(f"M ({starts['m']:,}), the most lead to {usual}.")
