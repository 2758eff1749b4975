"""Two replicas and one PostgreSQL: starting together, and finishing games through a restart."""

import asyncio
from contextlib import closing

from benchmarks.client import open_tab
from sonharf.store.database import Database
from tests.hosting.clients import cookies_by_replica
from tests.hosting.stack import REPLICAS
from tests.servers import ROOT, wait_until

*_, PREVIOUS, LATEST = sorted(
    path.name[:4] for path in (ROOT / "sonharf/store/migrations/versions").glob("*.py")
)


async def finish_game(stack, cookie, nickname, *, await_saving=False):
    headers = {"Cookie": f"replica={cookie}"}
    async with open_tab(stack.url, tls=stack.tls, headers=headers) as tab:
        channel = await tab.component("chain")
        await channel.send("start", nickname=nickname)
        await channel.send("leave", game=channel.view["game"]["id"])
        assert channel.view["game"]["outcome"]
        if await_saving:
            await channel.until(lambda view: view["game"]["outcome"]["stored"]["standing"])
        assert tab.errors == []
        return channel.view["game"]["id"]


def finish_one_on_each(stack, nickname):
    cookies = cookies_by_replica(stack).values()

    async def finish():
        games = (finish_game(stack, cookie, nickname, await_saving=True) for cookie in cookies)
        return await asyncio.gather(*games)

    return stack.players.call(finish)


def stored(stack, nickname):
    rows = stack.sql(f"select id from games where nickname = '{nickname}'")
    return sorted(game for (game,) in rows)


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


def test_replicas_upgrade_the_previous_schema_together_and_keep_its_games(stack):
    earlier = finish_one_on_each(stack, "Upgrade")
    for name in REPLICAS:
        stack[name].stop()
    stack.sql("alter schema public rename to newer; create schema public")
    with closing(Database(stack.database_url)) as database:
        stack.server.call(database.migrate, PREVIOUS)
    stack.sql("insert into games select * from newer.games; drop schema newer cascade")
    logged = {name: len(stack[name].log) for name in REPLICAS}

    stack.start(*REPLICAS)
    later = finish_one_on_each(stack, "Upgrade")
    assert stored(stack, "Upgrade") == sorted(earlier + later)
    assert stack.sql("select * from alembic_version") == [(LATEST,)]
    assert not any("database" in stack[name].log[logged[name] :] for name in REPLICAS)
