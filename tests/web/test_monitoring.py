"""What `/health` and `/metrics` say of the running services."""

import json
import time
from dataclasses import replace

import pytest
import sqlalchemy as sa
from prometheus_client.parser import text_string_to_metric_families

from sonharf.play.capacity import Holder
from sonharf.play.services import running
from sonharf.settings import Settings
from sonharf.shares import Visitor
from sonharf.speech.heard import Heard, Status
from sonharf.speech.service import Job
from sonharf.store.database import Database
from sonharf.store.pending import PendingGames
from sonharf.web.monitoring import Health, metrics_response, part_states
from tests.records import record
from tests.servers import wait_until


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path, cache_dir=tmp_path, model="none", hearing_queue=1)


def scraped(services):
    families = text_string_to_metric_families(metrics_response(services).body.decode())
    samples = (sample for family in families for sample in family.samples)
    return {" ".join([each.name, *each.labels.values()]): each.value for each in samples}


def test_metrics_follow_players_the_queue_and_verdicts(settings):
    with running(settings) as services:
        before, verdicts = scraped(services), []
        services.visitors.force(Holder(Visitor("a player")), time.time())
        job = Job(None, None, lambda: True, verdicts.append)
        assert [services.hearing.offer(owner, job) for owner in "ab"] == [True, False]
        waiting = scraped(services)
        services.hearing._queue.take().deliver(Heard(Status.UNSURE))  # as the recogniser would
        after = scraped(services)

    assert verdicts == [Heard(Status.UNSURE)]
    assert (waiting["sonharf_players"], waiting["sonharf_hearing_queue"]) == (1, 1)
    assert after["sonharf_hearing_queue"] == 0
    for name in ("verdicts_total unsure", "verdicts_total busy", "verdict_seconds_count"):
        assert after[f"sonharf_{name}"] == before.get(f"sonharf_{name}", 0) + 1
    assert "sonharf_write_errors_total database" in after


def test_health_names_each_part_that_is_down(settings, monkeypatch):
    (settings.data_dir / "sonharf.db").write_text("not a database" * 100)
    monkeypatch.setattr("sonharf.store.disk.MIN_FREE_BYTES", 10**18)
    with running(
        settings.model_copy(update={"redis_url": f"unix://{settings.data_dir}/no-redis"})
    ) as services:
        response = Health(lambda: services).response()
    assert response.status_code == 503
    assert json.loads(response.body) == {
        "status": "degraded",
        "database": "corrupt",
        "writes": "ok",
        "oldest_waiting_game_seconds": 0,
        "disk": "full",
        "rooms": "unavailable",
        "hearing": "off",
    }


def test_health_and_metrics_show_a_game_that_cannot_be_written(settings):
    database = Database.from_settings(settings)
    with database.begin() as connection:  # it can still be read
        connection.exec_driver_sql(
            "CREATE TRIGGER refuse BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'no'); END"
        )
    database.close()
    PendingGames.from_settings(settings).keep(replace(record(), finished_at=time.time() - 100))
    with running(settings) as services:
        response, metrics = Health(lambda: services).response(), scraped(services)
    health = json.loads(response.body)
    assert (response.status_code, health["database"], health["writes"]) == (503, "ok", "stalled")
    assert health["oldest_waiting_game_seconds"] >= 100
    assert metrics["sonharf_oldest_waiting_game_seconds"] >= 100


def test_health_lets_an_idle_postgresql_sleep_and_still_notices_an_outage(settings, postgres):
    with running(settings.model_copy(update={"database_url": postgres.new_database()})) as services:
        wait_until(services.database.seems_well)
        uses = []
        sa.event.listen(services.database._engine, "checkout", lambda *_: uses.append(1))
        assert {part_states(services)["database"] for _ in range(5)} == {"ok"}
        assert len(uses) <= 1  # start-up's own may come this late
        postgres.stop()
        try:
            assert part_states(services)["database"] == "unavailable"
        finally:
            postgres.start()
        assert part_states(services)["database"] == "ok"
