import threading
import time
from typing import Literal

import pytest
from pydantic import TypeAdapter

from sonharf.errors import RefusedError
from sonharf.play.admission import VisitorPlace
from sonharf.play.capacity import CapacityLimit, Holder
from sonharf.play.connection import (
    MAX_MESSAGES_A_WINDOW,
    Connection,
    MailRefusal,
    Notifier,
    find_connection,
)
from sonharf.play.mail import Mail
from sonharf.play.session import Message, Model, Pace, Session
from sonharf.shares import VISITORS, Visitor

STRANGER = Holder(Visitor("stranger"))


class Add(Message):
    kind: Literal["add"]
    amount: int
    attachment: bytes = b""


class Total(Model):
    total: int


class Adder(Session[Add]):
    messages = TypeAdapter(Add)

    def __init__(self):
        self.added = []

    def handle(self, message, now):
        if message.amount < 0:
            raise RefusedError(MailRefusal.TOO_FAST, "details")
        1 / message.amount
        self.added.append(message)
        return self.view(now)

    def view(self, now):
        return Total(total=sum(message.amount for message in self.added))


class Page:
    def __init__(self):
        self.visitors, self.session, self.tick = CapacityLimit(1, VISITORS), Adder(), 0
        place = VisitorPlace(self.visitors, Holder(Visitor("ada")))
        self.connection = Connection("adder", self.session, Notifier(), place)
        self.secret = self.connection.exchange(None).session

    def mail(self, amounts, *, entry=(), **fields):
        self.tick += 1
        entries = [
            {"n": n, "kind": "add", "data": {"amount": amount}, **dict(entry)}
            for n, amount in amounts.items()
        ]
        usual = {"session": self.secret, "client": "a", "tick": self.tick, "confirmed": 0}
        return Mail(**usual | {"sent_at": time.time(), "entries": entries} | fields)

    def send(self, amounts, **fields):
        return self.connection.exchange(self.mail(amounts, **fields))


@pytest.fixture
def page():
    return Page()


def test_a_message_counts_once_and_in_order_however_it_arrives(page):
    overtaken = page.mail({1: 1})
    assert page.send({2: 10}).view.total == 0
    assert page.send({1: 1, 2: 10}).view.total == 11
    assert page.connection.exchange(overtaken).view.total == 11
    envelope = page.send({1: 1, 2: 10, 3: 100})
    assert (envelope.view.total, envelope.acknowledged) == (111, 3)


def test_a_reply_is_repeated_until_the_page_confirms_it(page):
    page.send({1: 5})
    assert [(reply.n, reply.value.total) for reply in page.send({}).replies] == [(1, 5)]
    assert page.send({}, confirmed=1).replies == ()


def test_each_kind_of_bad_message_is_refused_and_the_next_goes_through(page):
    envelope = page.send({1: -1, 2: "many", 3: 0, 4: 7})
    refusals = [(reply.refusal, reply.value) for reply in envelope.replies[:3]]
    assert refusals == [("too_fast", "details"), ("malformed", None), ("failed", None)]
    assert envelope.view.total == 7


def test_mail_for_another_session_or_from_a_replaced_component_is_ignored(page):
    assert page.send({1: 1}, session="guess").view.total == 0
    old = page.mail({1: 1})
    page.connection.exchange(old)
    page.send({1: 10}, client="b")
    assert page.connection.exchange(old).view.total == 11


def test_a_page_without_a_place_loses_nothing(page):
    page.visitors.take(STRANGER, time.time())
    envelope = page.send({1: 1})
    assert (envelope.is_full, envelope.acknowledged) == (True, 0)
    page.visitors.release(STRANGER)
    assert page.send({1: 1}).view.total == 1


def test_a_page_that_only_polls_holds_no_place(page):
    assert not page.send({}).is_full
    assert page.visitors.count(time.time()) == 0


@pytest.mark.parametrize(("pace", "is_kept"), [(Pace(), False), (Pace(heartbeat=1), True)])
def test_a_closed_tab_soon_gives_its_place_up_unless_it_was_in_a_game(page, pace, is_kept):
    page.session.pace = lambda now: pace
    before = time.time()
    page.send({1: 1})
    page.connection.note_hangup()
    assert not page.visitors.has_room_for(STRANGER, before)
    assert page.visitors.has_room_for(STRANGER, time.time() + 10) != is_kept


def test_a_message_cannot_be_dated_before_an_earlier_mail_or_in_the_future(page):
    told = time.time() - 5
    page.send({}, sent_at=told)
    page.send({1: 1}, entry={"at": told - 3}, sent_at=told + 1)
    page.send({2: 1}, entry={"at": told + 2})
    page.send({3: 1}, entry={"at": told + 1000})
    first, second, third = (message.at for message in page.session.added)
    assert (first, second) == (told, told + 2)
    assert third <= time.time()


def test_an_attachment_on_streamlits_channel_is_decoded(page):
    page.send({1: 1}, entry={"attachment": "-_8="})
    assert page.session.added[0].attachment == b"\xfb\xff"


def test_a_flood_is_refused(page, monkeypatch):
    monkeypatch.setattr("sonharf.play.connection.RATE_WINDOW_SECONDS", 3600)
    for n in range(1, 2 * MAX_MESSAGES_A_WINDOW + 2):
        envelope = page.send({n: 1}, confirmed=n - 1)
    assert (envelope.view.total, envelope.replies[0].refusal) == (MAX_MESSAGES_A_WINDOW, "too_fast")
    assert page.connection.is_flooded


def test_a_closed_connection_cannot_be_found_or_used(page):
    assert find_connection(page.secret) is page.connection
    page.connection.close()
    assert (find_connection(page.secret), page.send({1: 1})) == (None, None)


@pytest.mark.parametrize(("is_from_a_worker", "pushes"), [(False, 0), (True, 1)])
def test_only_news_that_the_answer_may_lack_is_pushed(page, monkeypatch, is_from_a_worker, pushes):
    notifier, pushed = page.connection.notifier, []
    notifier.listener = lambda: pushed.append(True)

    def handle(message, now):
        worker = threading.Thread(target=notifier)
        if is_from_a_worker:
            worker.start()
            worker.join()
        else:
            notifier()

    monkeypatch.setattr(page.session, "handle", handle)
    page.send({1: 1})
    assert len(pushed) == pushes
    notifier()
    assert len(pushed) == pushes + 1


def test_mail_is_left_untouched_at_once_unless_its_session_calls_it_quick(page):
    mail = page.mail({1: 5})
    with pytest.raises(BlockingIOError):
        page.connection.exchange_at_once(mail)
    assert page.session.added == []
    page.session.is_quick = lambda kinds: kinds == {"add"}
    assert page.connection.exchange_at_once(mail).view.total == 5


def test_quick_mail_does_not_wait_for_a_session_that_another_thread_holds(page):
    has_begun, may_end = threading.Event(), threading.Event()

    def wait_for_a_store(sent_at, now):
        has_begun.set()
        may_end.wait(10)

    page.session.is_quick, page.session.note_contact = lambda _: True, wait_for_a_store
    slow = threading.Thread(target=page.send, args=[{1: 5}])
    slow.start()
    assert has_begun.wait(10)
    with pytest.raises(BlockingIOError):
        page.connection.exchange_at_once(None)
    may_end.set()
    slow.join()
    assert page.connection.exchange_at_once(None).view.total == 5
