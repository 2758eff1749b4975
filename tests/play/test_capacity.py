from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from hypothesis import given
from hypothesis import strategies as st

from sonharf.play.capacity import CapacityLimit, Holder
from sonharf.shares import SPEAKERS, VISITORS, Share, Visitor

SHARE = Share("test", per_browser=2, per_address=4, seconds=10)


def holder(browser, address=None, key=None):
    return Holder(Visitor(str(browser), address), key)


def test_a_burst_gets_exactly_the_places_that_there_are():
    places = CapacityLimit(60, VISITORS)
    with ThreadPoolExecutor(16) as pool:
        assert sum(pool.map(lambda number: places.take(holder(number), 0), range(120))) == 60


def test_a_holder_keeps_a_place_by_using_it_and_an_idle_one_gives_way():
    places, first, second = CapacityLimit(1, SHARE), holder("first"), holder("second")
    assert (places.take(first, 0), places.take(second, 1)) == (True, False)
    assert places.take(first, 9)
    assert not places.take(second, 11)
    assert places.take(second, 19)
    assert not places.take(first, 20)


def test_an_idle_holder_loses_nothing_until_the_room_is_needed():
    limit, lost = CapacityLimit(3, SHARE), []
    limit.take(holder("ada"), 0, amount=2, on_loss=lambda: lost.append("ada"))
    limit.mark_idle(holder("ada"))
    assert (limit.take(holder("can"), 0), lost) == (True, [])
    assert (limit.take(holder("efe"), 0), lost) == (True, ["ada"])


def test_some_places_can_be_reserved_for_others():
    places = CapacityLimit(3, SHARE)
    assert [places.take(holder(name), 0, reserve=1) for name in "abc"] == [True, True, False]
    assert places.take(holder("speaker"), 0)


def test_a_browser_gets_its_share_and_no_more():
    places = CapacityLimit(20, SPEAKERS)
    assert sum(places.take(holder("ada", key=tab), 0) for tab in range(20)) == SPEAKERS.per_browser


def test_an_address_may_fill_the_server_and_then_gives_way_down_to_its_share():
    places = CapacityLimit(10, SHARE)
    assert sum(places.take(holder(number, "192.0.2.1"), 0) for number in range(20)) == 10
    assert sum(places.take(holder(f"n{n}", f"192.0.2.{n}"), 1) for n in range(2, 20)) == 6
    assert not places.take(holder(0, "192.0.2.1"), 2)


def test_places_that_were_forced_beyond_a_browsers_share_give_way():
    places = CapacityLimit(5, SHARE)
    for tab in range(5):
        places.force(holder("ada", key=tab), 0)
    assert sum(places.take(holder(number), 1) for number in range(9)) == 3


@given(st.lists(st.tuples(st.integers(0, 9), st.sampled_from([None, "a", "b"]), st.integers(1, 2))))
def test_nobody_within_their_share_loses_what_they_use(takes):
    limit, held = CapacityLimit(6, SHARE), {}

    def lose(loser):
        totals = Counter()
        for each, amount in held.items():
            totals[each.visitor.address] += amount
        assert loser.visitor.address
        assert totals[loser.visitor.address] > SHARE.per_address
        del held[loser]

    for browser, address, amount in takes:
        taker = holder((browser, address), address)
        if limit.take(taker, 0, amount=amount, on_loss=lambda taker=taker: lose(taker)):
            held[taker] = amount
        assert limit.count(0) == sum(held.values()) <= 6
