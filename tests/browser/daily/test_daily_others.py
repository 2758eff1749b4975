"""Other days and other people: links, the archive, practice and everyone's counts."""

from contextlib import closing

from playwright.sync_api import expect

from sonharf.games.daily.rules import Mode
from sonharf.play.daily.puzzles import calendar, rounds
from sonharf.store.daily import count_game
from sonharf.store.database import Database
from tests.browser.chromium import accessibility_faults
from tests.browser.daily.player import answer, game, result
from tests.browser.daily.traffic import Traffic


def test_a_challenge_opens_its_day_later_and_does_not_feed_the_streak(player_on):
    player = player_on(110)
    begun = game(100, "m" + "s" * 19, onTime=False, paused=True)
    player.open("/?day=100&score=17&mode=relaxed&paused=1", games={100: begun})
    expect(player["day"]).to_contain_text("#100 ·")
    expect(player["challenge"]).to_contain_text("17/21 · rahat mod · molalı")
    player.start().solve(100, [21])
    expect(player["duel"]).to_contain_text("Arkadaşını geçtin!")
    expect(player["share-text"]).to_contain_text("21 Kelime #100 · 20/21 · molalı · arşiv")
    expect(player["share-text"]).to_contain_text("?day=100&score=20&paused=1")
    expect(player["crowd"]).to_contain_text("Süreli · 0")
    player["tab-statistics"].click()
    expect(player["best-streak"]).to_have_text("0")


def test_a_second_friends_link_with_ones_own_score_does_not_show_the_first_friends(player_on):
    player = player_on(60).open("/?day=60&score=9", results={60: result()})
    expect(player["duel"]).to_contain_text("9/21")
    player.open("/?day=60&score=21")
    expect(player["same-score"]).to_contain_text("21/21")
    expect(player["duel"]).to_have_count(0)


def test_a_challenge_left_open_overnight_keeps_its_day(player_on, app):
    player = player_on(61).open("/?day=61&score=9")
    expect(player["tab-today"]).to_have_attribute("aria-current", "true")
    app.set_clock(62)
    player["language"].click()  # any reply tells the page the time
    expect(player["tab-archive"]).to_have_attribute("aria-current", "true")
    expect(player["day"]).to_contain_text("#61 ·")
    player.page.reload()
    expect(player["day"]).to_contain_text("#61 ·")
    expect(player["challenge"]).to_contain_text("9/21")
    player["tab-today"].click()
    expect(player["day"]).to_contain_text("#62 ·")


def test_the_archive_shows_results_and_opens_any_published_day(player_on):
    player = player_on(110).open(results={100: result("m" + "s" * 20, onTime=False)})
    player["tab-archive"].click()
    expect(player["day-100"]).to_contain_text("20/21")
    expect(player["day-110"]).to_be_visible()
    expect(player["day-111"]).to_have_count(0)
    assert accessibility_faults(player.page) == []
    player["month"].select_option(index=0)
    player["day-1"].click()
    player.start().solve(1, [1])
    player.wait_for("playing", 2)


def test_practice_leaves_no_result_and_offers_new_words(player_on):
    practice = game(110, "s" * 20, practice=True, onTime=False)
    player = player_on(110).open(results={3: result()}, games={"practice": practice})
    player["tab-practice"].click()
    player.start().type(rounds(110, practice["attempt"])[20].word)
    expect(player["share-text"]).to_contain_text("21 Kelime · Antrenman · 21/21")
    player["next"].click()
    player.start().wait_for("playing", 1)
    assert player.stored("games")["practice"]["attempt"] != practice["attempt"]
    assert list(player.stored("results")) == ["3"]


def test_a_future_or_mangled_link_gets_a_plain_message_and_today(player_on):
    player = player_on(110)
    for query, message in [("day=111", "henüz çıkmadı"), ("day=1o&score=%3Cb%3E", "bozuk")]:
        player.open(f"/?{query}")
        expect(player["link-fault"]).to_contain_text(message)
        expect(player["day"]).to_contain_text("#110 ·")


def test_everyones_day_names_its_hardest_words_only_to_those_who_have_played(player_on, app):
    others = [(Mode.TIMED, 10), (Mode.TIMED, 19), (Mode.TIMED, 20), (Mode.TIMED, 21)]
    with closing(Database(f"sqlite:///{app.data_dir / 'sonharf.db'}")) as database:
        for attempt, (mode, score) in enumerate([*others, (Mode.RELAXED, 0)]):
            solved = [number < score for number in range(21)]
            count_game(database, attempt=f"{attempt:032}", day=120, mode=mode, solved=solved)

    player = player_on(120)
    traffic = Traffic(player.page)
    player.open("/scores")
    expect(player["hardest"].locator("li").first).to_have_text("21. kelime · 9 harf%75")
    assert traffic.words().isdisjoint(word for word in calendar().words(120) if len(word) > 7)

    player.open(results={120: result("s" * 19 + "mm")})
    expect(player["percentile"]).to_have_text("%50")
    player.page.locator("nav [data-page=scores]").click()
    card = player["daily-today"]
    expect(card.get_by_test_id("percentile")).to_have_text("%50")
    expect(card).to_contain_text("Süreli · 5")
    expect(card.locator("li").first).to_have_text(f"{answer(120, 21)}%80")
