"""Rooms across two replicas, while its servers fail."""

from playwright.sync_api import expect

from tests.browser.chain import Player
from tests.browser.friends import Friend
from tests.browser.hunt import Guest, attempt, gather
from tests.hosting.clients import cookies_by_replica, page_on


def test_a_room_outlives_a_replica(stack, new_page):
    cookies = cookies_by_replica(stack)
    homes = {"Ada": "app1", "Berk": "app2", "Ceren": "app1"}
    ada, berk, ceren = guests = [
        Guest(page_on(new_page, stack, cookies[home]), name) for name, home in homes.items()
    ]
    code = gather(stack.url, *guests)
    expect(berk["room-link"]).to_have_text(f"{stack.url}/?room={code}")
    ada.start()
    ada.choose("kelebek")
    attempt({berk: "kedi", ceren: "kedi"}, "match")
    ada.hurry()
    ada.answer("kemer")
    ceren["answer"].fill("keleb")
    doruk, ece = (
        Friend(page_on(new_page, stack, cookies["app1"]), name) for name in ("Doruk", "Ece")
    )
    gather(stack.url, doruk, ece)
    doruk["start-game"].click()
    doruk.type("mert")
    ece.expect_turn()

    moved = set()
    for guest in guests:
        guest.page.on("websocket", lambda _, name=guest.name: moved.add(name))
    stack["app1"].kill()
    berk.send("chat", "orada mısınız?")
    for guest in (ada, ceren):
        expect(guest["chat-log"]).to_contain_text("orada mısınız?", timeout=60_000)
        guest.expect_points(Ada=0, Berk=1, Ceren=1)
    assert moved == {"Ada", "Ceren"}
    expect(ada["own-words"]).to_have_text("KEMER")
    expect(ceren["answer"]).to_have_value("keleb")

    attempt({berk: "kemer", ceren: "kelebek"}, "jackpot")
    ada.expect_points(Ada=0, Berk=1, Ceren=6)

    ece.send("chat", "geldim")
    expect(doruk["chat-log"]).to_contain_text("geldim", timeout=60_000)
    ece.type("tarık")
    expect(doruk["chain"].locator("li")).to_have_text(["Kerem", "Mert", "Tarık"])
    doruk.expect_lives(Doruk=3, Ece=3)


def test_without_redis_the_room_page_says_so_and_the_other_games_go_on(stack, new_page):
    host = Guest(new_page(), "Ada")
    host.create(stack.url)
    stack["redis"].stop()
    expect(host["outage"]).to_contain_text("Odalara şu an ulaşılamıyor")

    player = Player(new_page(), stack.url, microphone=False).play(typed=True)
    player.type_a_name()
    player.page.get_by_role("link", name="21 Kelime").click()
    player["confirm-leave"].click()
    expect(player["start"]).to_be_visible()

    stack.start("redis")
    expect(host["lost"]).to_contain_text("Bu oda kapandı")  # nothing of it was on a disk
    host["create-room"].click()
    host.expect_phase("lobby")
