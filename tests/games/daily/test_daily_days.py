import time
from datetime import date, datetime

import pytest

from sonharf.games.daily.days import date_of, day_at, day_of, start_of


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def test_day_one_is_the_thirteenth_of_july():
    assert date_of(1) == date(2026, 7, 13)
    assert day_of(date(2027, 7, 13)) == 366


@pytest.fixture(params=["UTC", "America/Los_Angeles", "Pacific/Kiritimati"])
def server_zone(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


@pytest.mark.usefixtures("server_zone")
def test_the_day_turns_at_midnight_in_turkey_in_summer_and_winter():
    assert day_at(moment("2026-07-13T20:59:59Z")) == 1
    assert day_at(moment("2026-07-13T21:00:00Z")) == 2
    assert day_at(moment("2026-12-31T20:59:59Z")) == 172
    assert start_of(173) == moment("2026-12-31T21:00:00Z")
