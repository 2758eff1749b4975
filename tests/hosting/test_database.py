"""Two replicas and one PostgreSQL: starting together, and finishing games through a restart."""

import asyncio

from tests.hosting.clients import cookies_by_replica
from tests.hosting.games import LATEST, finish_game, finish_one_on_each, stored
from tests.hosting.stack import REPLICAS
from tests.servers import wait_until


def test_replicas_that_started_together_on_an_empty_database_both_use_it(stack):
    assert sorted(finish_one_on_each(stack, "First")) == stored(stack, "First")
    assert stack.sql("select * from alembic_version") == [(LATEST,)]
    assert [stack[name].log for name in REPLICAS if "database" in stack[name].log] == []


def test_no_game_is_lost_or_doubled_while_postgresql_restarts(stack):
    cookies, finished = cookies_by_replica(stack).values(), []

    async def keep_finishing(cookie, enough):
        while not enough.is_set():
            finished.append(await finish_game(stack, cookie, "Restart"))

    async def four_more():
        goal = len(finished) + 4
        async with asyncio.timeout(60):
            while len(finished) < goal:
                await asyncio.sleep(0.05)

    async def restart_meanwhile():
        enough = asyncio.Event()
        async with asyncio.TaskGroup() as players:
            for cookie in cookies:
                players.create_task(keep_finishing(cookie, enough))
            for step in (stack["postgres"].stop, stack["postgres"].start, enough.set):
                await four_more()
                await asyncio.to_thread(step)

    stack.players.call(restart_meanwhile)
    wait_until(lambda: not list(stack.folder.glob("volumes/data?/**/*.json")))
    assert stored(stack, "Restart") == sorted(finished)
    assert any("Cannot use the database" in stack[name].log for name in REPLICAS)
