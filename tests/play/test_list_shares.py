"""One visitor's uploads and lists leave room for everyone else's."""

from contextlib import ExitStack

import pytest

from sonharf.errors import RefusedError
from sonharf.play import list_shares
from sonharf.play.capacity import CapacityLimit
from sonharf.play.list_shares import HeldList, ListLimits
from sonharf.shares import UPLOAD_BYTES, Share, Visitor
from sonharf.words.alphabet import Language
from sonharf.words.own.table import MAX_BYTES

IDLE = 30


@pytest.fixture
def page(monkeypatch):
    """Opens a page on a server with room for three lists of ten entries."""
    monkeypatch.setattr(list_shares, "SMALL_ENTRIES", 2)
    limits = ListLimits(entries=CapacityLimit(30, Share("entries", 10, 20, IDLE)))
    return lambda browser, address=None: HeldList(limits, Visitor(browser, address))


def load(page, stem, count=10, now=0):
    page.load([stem + letter for letter in "abcdefghij"[:count]], Language.TURKISH, now)
    return page


def no_room():
    return pytest.raises(RefusedError, match="no_room")


def test_a_browser_holds_one_large_list_and_may_replace_it(page):
    first = load(load(page("ada"), "ka"), "ke")
    with no_room():
        load(page("ada"), "ko")
    first.release()
    assert load(page("ada"), "ko").words


def test_a_small_list_or_one_that_is_already_loaded_always_fits(page):
    pages = [load(page(name), name) for name in ("ada", "can", "efe")]
    with no_room():
        load(page("nur"), "nur")
    assert load(page("nur"), "nur", count=2).words
    assert load(page("nur"), "ada").words is pages[0].words


def test_a_closed_tabs_list_gives_way_at_once_and_one_in_play_never(page):
    playing, closed, idle = (load(page(name), name) for name in ("ada", "can", "efe"))
    closed.mark_idle()
    newcomers = [load(page("nur"), "nur")]
    playing.mark_used(IDLE)
    newcomers.append(load(page("alp"), "alp", now=IDLE))
    assert [bool(each.words) for each in (playing, closed, idle)] == [True, False, False]


def test_an_address_that_holds_every_list_gives_one_up(page):
    greedy = [load(page(name, "192.0.2.1"), name) for name in ("ada", "can", "efe")]
    assert load(page("nur", "192.0.2.2"), "nur").words
    assert [bool(each.words) for each in greedy] == [False, True, True]


def test_lists_that_games_still_use_are_bounded_too(page, monkeypatch):
    monkeypatch.setattr(list_shares, "MAX_ENTRIES_IN_MEMORY", 15)
    monkeypatch.setattr("sonharf.words.own.shared._lists", {})  # as if games kept them
    load(page("ada"), "ada").release()
    with no_room():
        load(page("can"), "can")


def test_a_stalled_upload_gives_way_and_is_never_read_with_a_part_missing(page):
    stalled = [page(name) for name in "abcd"]
    for each in stalled:
        each.extend(bytes(MAX_BYTES - 10), 0)
    with no_room():
        page("nur").extend(bytes(300_000), 1)
    page("nur").extend(b"masa", 1)
    page("nur").extend(bytes(300_000), UPLOAD_BYTES.seconds)
    with no_room():
        stalled[0].extend(b"more", 20)
    with no_room():
        stalled[0].take_upload()


def test_an_upload_stops_at_the_largest_size(page):
    with pytest.raises(RefusedError, match="too_large"):
        page("ada").extend(bytes(MAX_BYTES + 1), 0)


def test_a_browser_has_one_file_read_at_a_time_and_delays_no_other(page, monkeypatch):
    monkeypatch.setattr(list_shares, "_READER_WAIT_SECONDS", 0)
    with ExitStack() as reading:
        reading.enter_context(page("ada").reader())
        with no_room():
            reading.enter_context(page("ada").reader())
        reading.enter_context(page("can").reader())
    with page("ada").reader():
        pass
