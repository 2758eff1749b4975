"""What every page shares: leaving a game, other tabs, the backup, and a browser that is too old."""

from playwright.sync_api import expect

from sonharf.play.chain.live import QUICKEST_HUMAN_SECONDS
from tests.browser.chain import Player
from tests.browser.chromium import PHONE, accessibility_faults

DARE = "/?start=kerem&lang=tr&difficulty=hard&rules=relaxed&score=12&by=Ada&turn=none"


def open_page(player, name):
    player.page.locator(f"a[data-page={name}]").first.click()


def test_a_dare_outlives_a_look_at_another_page_and_a_game_is_left_only_on_purpose(app, new_page):
    page = new_page(**PHONE)
    page.goto(f"{app.url}/health")
    player = Player(page, app.url + DARE)
    open_page(player, "hunt")
    expect(player["create-room"]).to_be_visible()
    open_page(player, "chain")
    expect(player["dare"]).to_contain_text("Ada")
    player.play(typed=True)

    open_page(player, "scores")
    expect(player["stay"]).to_be_focused()
    assert accessibility_faults(page) == []
    player["stay"].click()
    page.evaluate("history.back()")
    player["stay"].click()
    player.type_a_name()
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    page.evaluate("history.back()")
    player["confirm-leave"].click()
    expect(player["create-room"]).to_be_visible()
    open_page(player, "chain")
    player.wait("idle")
    expect(player["dare"]).to_have_count(0)


def test_a_page_follows_another_tab(app, new_page):
    first = Player(new_page(), app.url)
    second = Player(first.page.context.new_page(), app.url)
    second["nickname"].fill("Işıl")
    second["mute"].click()
    second["language"].click()
    expect(first["mute"]).to_have_attribute("aria-pressed", "true")
    expect(first["language"]).to_have_text("TR")
    expect(first["nickname"]).to_have_value("Işıl")


def test_the_settings_and_a_long_name_fit_the_narrowest_phone(app, new_page):
    page = new_page(**PHONE | {"viewport": {"width": 320, "height": 600}, "locale": "en-GB"})
    player = Player(page, f"{app.url}/?start=kerem").choose(difficulty="hard", rules="classic")
    overflows = "(rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).length"
    assert page.locator(".choice-options").evaluate_all(overflows) == 0
    player.play(typed=True, nickname="Abdurrahman")
    page.wait_for_timeout(1000 * QUICKEST_HUMAN_SECONDS)
    player.type_a_name()
    player.type("kerem")
    name = player["top-five"].get_by_text("Abdurrahman")
    assert name.evaluate("(name) => name.getClientRects().length") == 1


def test_a_browser_below_the_floor_is_told_so_before_any_file_arrives(app, new_page):
    page = new_page(locale="en-GB")
    page.add_init_script("delete Array.prototype.toSorted")
    page.route("**/*.js", lambda route: route.abort())
    page.goto(app.url)
    expect(page.get_by_test_id("too-old")).to_be_visible()
    expect(page.get_by_test_id("too-old")).to_contain_text("iOS 16.4")
