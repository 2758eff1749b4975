"""The WebSocket on which a browser hears the bell. Only a speed-up: polling works without it."""

import asyncio
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from sonharf.play.services import services


async def _listen(socket: WebSocket) -> None:
    bell = services().bell
    token = socket.query_params.get("token", "")
    if not bell.rings_here(token):
        await socket.close()
        return
    await socket.accept()
    loop, rung = asyncio.get_running_loop(), asyncio.Event()

    def wake() -> None:
        loop.call_soon_threadsafe(rung.set)

    async def pass_on() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await rung.wait():
                rung.clear()
                await socket.send_text("")

    passing_on = asyncio.create_task(pass_on())
    try:
        with bell.listening(token, wake):
            await socket.receive()  # a browser sends nothing, so this waits for it to leave
    finally:
        passing_on.cancel()


# Streamlit does not put server.baseUrlPath before an app's own routes.
bell_route = WebSocketRoute("/{prefix:path}sonharf-bell", _listen)
