"""Short games of Son Harf played through nginx, and what PostgreSQL has of them."""

import asyncio

from benchmarks.client import open_tab
from tests.hosting.clients import cookies_by_replica
from tests.servers import ROOT

LATEST = max(path.name[:4] for path in (ROOT / "sonharf/store/migrations/versions").glob("*.py"))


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
