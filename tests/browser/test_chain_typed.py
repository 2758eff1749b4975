import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.chain import Player
from tests.browser.chromium import PHONE, accessibility_faults
from tests.servers import App, wait_until


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    """Short turns, and on Easy a computer that always forgets."""
    chain = {
        "turn_seconds": 8,
        "think_min_seconds": 0.1,
        "think_max_seconds": 0.2,
        "easy_chance": 1,
    }
    settings = {f"chain__{name}": value for name, value in chain.items()}
    with App(tmp_path_factory.mktemp("quick"), **settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def test_play_and_the_header_fit_a_phones_first_screen(quick, new_page):
    player = Player(new_page(**PHONE), quick.url)
    for part in (player["play"], *player.page.locator("nav a").all()):
        expect(part).to_be_in_viewport(ratio=1)
    assert accessibility_faults(player.page) == []


def test_an_open_keyboard_hides_neither_the_word_nor_the_countdown(quick, new_page):
    page = new_page(**PHONE)
    player = Player(page, f"{quick.url}/?start=kerem").choose(turn="30").play(typed=True)
    assert (player["word"].inner_text(), player["letter"].inner_text()) == ("KEREM", "M")
    page.set_viewport_size({"width": 360, "height": 300})
    expect(player["answer"]).to_be_focused()
    for part in (player["word"], page.get_by_role("timer"), player["answer"]):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_win_on_a_phone_reaches_the_top_five(quick, new_page, carrier):
    page = new_page(**PHONE)
    player = Player(page, f"{quick.url}/?start=kerem").choose(difficulty="easy")
    player.play(typed=True, nickname="<b>Ada</b> :cat:").type("MÜGE")
    expect(player["outcome"]).to_contain_text("Kazandın!")
    expect(page.locator(".sh.chain")).to_have_attribute("data-carrier", carrier)
    expect(player["final-score"]).to_have_text("6")
    expect(player["top-five"].locator(".mine")).to_contain_text("<b>Ada</b> :cat:")
    expect(player["share-text"]).to_contain_text(f"{quick.url}/?start=kerem&lang=tr")
    assert accessibility_faults(page) == []


def test_the_nickname_and_the_choices_survive_a_reload(quick, new_page):
    player = Player(new_page(), quick.url).choose(difficulty="easy")
    player["nickname"].fill("Ada")
    player.page.reload()
    expect(player["nickname"]).to_have_value("Ada")
    expect(player["game-difficulty"].locator(":checked")).to_have_value("easy")


def test_relaxed_misses_are_explained_and_then_time_runs_out(quick, new_page, carrier):
    player = Player(new_page(color_scheme="dark"), f"{quick.url}/?start=Göktuğ").play(typed=True)
    expect(player["remark"]).to_have_text("Ğ ile başlayan isim yok; bu yüzden harf U.")
    player.type("Kemal")
    expect(player["remark"]).to_have_text("“Kemal”: U ile başlamıyor.")
    expect(player["answer"]).to_be_focused()
    expect(player["outcome"]).to_contain_text("Süre doldu")
    expect(player["review"]).to_contain_text("Umut")
    expect(player["share"]).to_have_count(0)
    expect(player["not-ranked"]).to_contain_text("Hiç cevap vermediğin için")
    player["play-typed"].click()
    player.wait("listening")
    assert accessibility_faults(player.page) == []


def test_a_classic_loss_in_english_by_keyboard_alone(quick, new_page):
    page = new_page(locale="en-GB")
    player = Player(page, f"{quick.url}/?start=nathan&lang=en").choose(rules="classic")
    expect(page.get_by_role("img", name="SUSAN → NATHAN")).to_be_visible()
    player["nickname"].focus()
    page.keyboard.press("Tab")
    expect(player["play-typed"]).to_be_focused()  # it comes first where nothing can hear
    page.keyboard.press("Enter")
    player.wait("listening")
    page.keyboard.type("nathan\n")
    expect(player["outcome"]).to_contain_text("“Nathan”: it has been played already.")
    player["language"].click()
    expect(player["outcome"]).to_contain_text("Kaybettin")


def test_a_refused_microphone_is_explained_and_the_clock_waits_for_typing(quick, new_page):
    page = new_page()
    page.add_init_script(
        "navigator.mediaDevices.getUserMedia = () =>"
        " Promise.reject(new DOMException('', 'NotAllowedError'))"
    )
    player = Player(page, quick.url, microphone=False).choose(difficulty="hard").play()
    expect(player["deafness"]).to_contain_text("Mikrofona izin verilmedi")
    expect(page.get_by_role("timer")).to_contain_class("held")
    player.type_a_name()
    assert len(player.chain) == 3


def test_typing_works_while_the_browser_still_asks_for_the_microphone(quick, new_page):
    page = new_page()
    page.add_init_script("navigator.mediaDevices.getUserMedia = () => new Promise(() => {})")
    player = Player(page, quick.url, microphone=False).choose(difficulty="hard")
    player["play"].click()
    expect(page.get_by_text("mikrofona izin ver")).to_be_visible()
    player.play(typed=True).type_a_name()
    assert len(player.chain) == 3


def test_an_unlisted_opening_and_a_slur_get_plain_messages(quick, new_page):
    player = Player(new_page(), f"{quick.url}/?start=<i>masa</i>")
    expect(player["invitation"]).to_contain_text("“<i>masa</i>” listemizde yok")
    player["nickname"].fill("0r0spu")
    player["play-typed"].click()
    expect(player["refusal"]).to_contain_text("Başka bir tane")
    player.play(typed=True, nickname="Işık")


def test_a_reloaded_game_is_stored_and_its_player_told(quick, new_page):
    player = Player(new_page(**PHONE), quick.url).choose(difficulty="hard").play(typed=True)
    player.type_a_name()
    player.page.reload()
    expect(player["fate"]).to_have_text(
        "Sayfa yenilendi ve oyunun yarıda kaldı. O ana kadarki 1 puanın kaydedildi."
    )
    expect(player["fate"]).to_be_in_viewport(ratio=1)
    player.play(typed=True)
    expect(player["fate"]).to_be_hidden()


def test_a_first_game_reaches_skorlar_its_download_and_the_players_own_tab(tmp_path, new_page):
    with App(tmp_path) as empty:
        page = new_page(**PHONE)
        page.goto(f"{empty.url}/scores")
        expect(page.get_by_test_id("no-games")).to_be_visible()
        page.get_by_role("link", name="Oyna", exact=True).click()
        player = Player(page).choose(difficulty="hard").play(typed=True, nickname="=1+1")
        word = player.type_a_name()
        page.get_by_role("link", name="Skorlar").click()
        player["confirm-leave"].click()

        expect(player["top-five"].locator("tbody tr td:last-child")).to_have_text(["1"])
        expect(player["own-rank"]).to_have_text("Senin sıran: 1 / 1")
        expect(player["to-come"]).to_be_visible()
        assert accessibility_faults(page) == []
        with page.expect_download() as download:
            page.locator(".st-key-download button:visible").click()
        assert "'=1+1" in download.value.path().read_text(encoding="utf-8-sig")

        player["scores-tab"].get_by_label("Ben").check()
        expect(player["my-games"].locator("summary")).to_have_count(1)
        player["collection"].locator("button:enabled").click()
        expect(player["collected"]).to_have_text(player.shown(word))
        player["delete-games"].click()
        player["confirm-delete"].click()
        expect(player["no-games"]).to_be_visible()
        expect(page.get_by_role("heading", name="Rekorum ve isimlerim")).to_be_focused()


def test_pass_and_play_with_an_own_list_has_a_winner_but_no_rank_or_dare(quick, new_page):
    player = Player(new_page(), quick.url).choose(category="own", people="3", rules="classic")
    player["own-text"].fill("ala\nana\nara\naba")
    player.page.get_by_label("3. oyuncu").fill("Cem")
    player.play(typed=True).type("masa")
    expect(player["remark"]).to_contain_text("1. oyuncu elendi.")
    player.wait("listening").type(next(w for w in ("ala", "ana") if w not in player.chain))
    expect(player.page.get_by_role("heading", name="Sıra: Cem")).to_be_visible()
    player.wait("listening").type("masa")
    expect(player["outcome"]).to_contain_text("2. oyuncu kazandı!")
    expect(player["top-five"]).to_have_count(0)
    expect(player["share"]).to_have_text("Sonucu paylaş")
    assert "start=" not in player["share-text"].text_content()


def test_visitors_leave_no_threads_behind(quick, new_page):
    def threads_after_visits():
        for _ in range(4):
            Player(page, quick.url)
            page.wait_for_selector(".st-key-stream iframe", state="attached")
        page.goto("about:blank")
        return server.num_threads()

    page, server = new_page(), psutil.Process(quick.process.pid)
    before = threads_after_visits()
    threads_after_visits()
    assert wait_until(lambda: server.num_threads() <= before + 1, 10)


def test_past_capacity_a_newcomer_waits_and_the_game_goes_on(tmp_path, new_page):
    with App(tmp_path, max_visitors=1, chain__turn_seconds=60) as full:
        player = Player(new_page(), full.url).choose(difficulty="hard").play(typed=True)
        newcomer = new_page()
        newcomer.goto(full.url)
        expect(newcomer.get_by_test_id("full")).to_contain_text("çok kalabalığız")
        player.type_a_name()
        expect(newcomer.get_by_test_id("stage")).to_have_count(0)
        player.page.reload()
        player.wait("idle")


def test_a_word_whose_time_ran_out_does_not_become_the_next_players(quick, new_page):
    page = new_page(viewport={"width": 844, "height": 340})
    player = Player(page, f"{quick.url}/?start=kerem").choose(people="3", rules="classic")
    player.play(typed=True)["answer"].fill("Must")
    for part in (player["word"], page.get_by_role("timer"), player["answer"]):
        expect(part).to_be_in_viewport(ratio=1)
    expect(player["remark"]).to_contain_text("1. oyuncu elendi.")
    page.keyboard.press("Enter")
    expect(player["answer"]).to_have_value("")
    player.wait("listening").type("Mert")
    expect(page.get_by_role("heading", name="Sıra: 3. oyuncu")).to_be_visible()
