from concurrent.futures import ThreadPoolExecutor

from sonharf.play.capacity import IDLE_SECONDS, CapacityLimit


def test_a_burst_gets_exactly_the_places_that_there_are():
    places = CapacityLimit(60)
    with ThreadPoolExecutor(16) as pool:
        assert sum(pool.map(lambda visitor: places.take(visitor, 0), range(120))) == 60


def test_a_holder_keeps_a_place_by_using_it_and_an_idle_one_must_ask_again():
    places = CapacityLimit(1)
    assert (places.take("first", 0), places.take("second", 1)) == (True, False)
    assert places.take("first", IDLE_SECONDS - 1)
    assert not places.take("second", IDLE_SECONDS + 1)
    assert places.take("second", 2 * IDLE_SECONDS)
    assert not places.take("first", 2 * IDLE_SECONDS + 1)


def test_some_places_can_be_left_for_others():
    places = CapacityLimit(3)
    assert [places.take(visitor, 0, leaving=1) for visitor in "abc"] == [True, True, False]
    assert places.take("speaker", 0)
