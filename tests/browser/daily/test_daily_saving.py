"""Nothing is lost: to a reload, a restart, midnight, a second tab, bad storage or a new phone."""

import json

from playwright.sync_api import expect

from tests.browser.chromium import accessibility_faults
from tests.browser.daily.player import Player, answer, game, result
from tests.servers import wait_until

ALL_BUT_ONE = "s" * 20


def test_a_reload_keeps_the_time_left_and_the_hints_spent(player_on):
    player = player_on(40).resume(40, "sm", left=25)
    player["hint"].click()
    expect(player["hint"]).to_have_text("İpucu · 2")
    locked = player["word"].text_content()
    left = wait_until(lambda: (left := player.stored("games")["40"]["left"]) < 24.5 and left)

    player.page.reload()
    player.wait_for("playing", 3)
    assert left - 15 < player.seconds_left() <= left + 1
    expect(player["hint"]).to_have_text("İpucu · 2")
    player.expect_word(locked)
    assert player.stored("games")["40"]["paused"] is False


def test_a_restart_loses_no_word_and_wakes_an_idle_page(player_on, app, carrier):
    at_rest = player_on(40).open("/daily")
    at_rest["language"].click()  # after a run of the whole script, Streamlit asks for no other
    expect(at_rest["tab-practice"]).to_have_text("Practice")
    player = player_on(40).resume(40, "sm")
    app.kill()
    try:
        player.type(answer(40, 3))
        player.wait_for("asking")
    finally:
        app.start()
    expect(player["round"]).to_have_text("Kelime 4/21", timeout=60_000)
    assert player.stored("games")["40"]["marks"] == "sms"
    expect(at_rest["language"]).to_be_focused(timeout=60_000)
    at_rest["start"].dispatch_event("click")  # Streamlit's error may still cover it
    expect(at_rest["round"]).to_have_text("Word 1/21", timeout=60_000)


def test_a_game_begun_before_midnight_counts_for_its_day_and_a_missed_day_ends_the_streak(
    player_on, app
):
    player = player_on(70)
    app.set_clock(70, hours=23.9)
    player.open(results={69: result()}, games={70: game(70, "m" * 20)}).start()
    app.set_clock(71, hours=0.01)
    player.solve(70, [21])
    expect(player["share-text"]).to_contain_text("21 Kelime #70 · 1/21")
    expect(player["streak"]).to_have_text("2")
    expect(player["crowd"]).to_contain_text("Süreli · 1")
    player["next"].click()
    expect(player["day"]).to_contain_text("#71 ·")
    expect(player["streak"]).to_have_text("2")

    # Any reply tells the page the time. From then on it turns the day by itself.
    app.set_clock(71, hours=24 - 2 / 3600)
    player["language"].click()
    expect(player["day"]).to_have_text("#72 · 22 September 2026")
    expect(player["streak"]).to_have_text("0")
    expect(player["best-streak"]).to_have_text("2")


def test_two_tabs_count_a_day_once(player_on, app):
    first = player_on(80).resume(80, ALL_BUT_ONE, mode="relaxed")
    second = Player(first.page.context.new_page(), app).open().start()
    first.wait_for("elsewhere")
    second.solve(80, [21])
    expect(second["crowd"]).to_contain_text("Rahat mod · 1")
    first["proceed"].click()
    expect(first["score"]).to_have_text("21/21")
    expect(first["crowd"]).to_contain_text("Rahat mod · 1")
    assert (list(first.stored("results")), first.stored("games")) == (["80"], {})


def test_unreadable_storage_is_set_aside(player_on):
    damaged = {
        "sonharf.daily.results": json.dumps({"version": 2, "value": {"1": "from the future"}}),
        "sonharf.daily.games": '{"version": 1, "val',
    }
    player = player_on(152).open(raw=damaged)
    expect(player["storage-trouble"]).to_contain_text("bir kenara ayrıldı")
    player.start().solve(152, [1])
    player.wait_for("playing", 2)
    kept = player.page.evaluate("({ ...localStorage })")
    aside = {key.split(".unreadable.")[0]: kept[key] for key in kept if ".unreadable." in key}
    assert aside == damaged


def test_blocked_storage_still_lets_one_play(player_on):
    player = player_on(152)
    player.page.add_init_script("""
      for (const area of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, area, {
          get() { throw new DOMException("Access is denied", "SecurityError"); },
        });
      }""")
    player.open()
    expect(player["storage-trouble"]).to_contain_text("izin vermiyor")
    player.start().solve(152, [1])
    player.wait_for("playing", 2)


def test_export_and_import_carry_a_streak_to_a_new_phone(player_on, tmp_path):
    days = {88: result("mmm" + "s" * 18), 89: result("mmm" + "h" * 17 + "m", mode="relaxed")}
    old = player_on(90).open(results=days)
    old["tab-statistics"].click()
    with old.page.expect_download() as download:
        old["export"].click()
    backup = tmp_path / download.value.suggested_filename
    download.value.save_as(backup)

    own = result("mmm" + "s" * 17 + "m", onTime=False)
    new = player_on(90).open(results={5: own})
    new["tab-statistics"].click()
    cut = {"name": "cut.json", "mimeType": "application/json", "buffer": backup.read_bytes()[:-20]}
    new["import-file"].set_input_files(cut)
    expect(new["import-outcome"]).to_contain_text("Yedek eksik ya da bozulmuş")
    assert new.stored("results") == {"5": own}

    with new.page.expect_file_chooser() as chooser:
        new["import"].click()
    chooser.value.set_files(backup)
    expect(new["import-outcome"]).to_contain_text("yeni eklenen: 2")
    expect(new["streak"]).to_have_text("2")
    expect(new["played"]).to_have_text("3")
    shares = new["by-length"].locator("strong")
    expect(shares).to_have_text(["%0", "%100", "%100", "%100", "%100", "%78"])
    assert new.stored("results") == {"5": own, "88": days[88], "89": days[89]}
    assert accessibility_faults(new.page) == []
