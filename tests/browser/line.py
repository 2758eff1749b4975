"""A phone's line: a TCP proxy on loopback that delays, stalls and cuts."""

import asyncio
import threading
import time
from contextlib import suppress


class Line:
    """`with Line(app.port) as line: page.goto(line.url)`."""

    def __init__(self, port):
        self.delay = 0.0  # seconds, each way
        self.upload_delay = 0.0  # more seconds, toward the server
        self.loses_replies = False
        self.lost = b""  # the replies that were dropped
        self.held = 0  # how many pieces wait in a stall
        self._port, self._writers, self._is_cut = port, set(), False
        self._loop = asyncio.new_event_loop()
        self._flowing = asyncio.Event()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._flowing.set()
        self._thread.start()
        self._server = self._call(asyncio.start_server(self._join, "127.0.0.1"))
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._call(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def stall(self):
        """Nothing moves, and nothing is lost."""
        self._call(self._set(flowing=False, cut=False))

    def cut(self):
        """Every connection is reset with whatever was on its way, and new ones are refused."""
        self._call(self._set(flowing=True, cut=True))

    def mend(self):
        self.loses_replies = False
        self._call(self._set(flowing=True, cut=False))

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _set(self, *, flowing, cut):
        self._is_cut = cut
        for writer in list(self._writers) if cut else ():
            writer.transport.abort()
        (self._flowing.set if flowing else self._flowing.clear)()

    async def _close(self):
        self._server.close()
        await self._set(flowing=True, cut=True)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        await asyncio.gather(*others, return_exceptions=True)

    async def _join(self, from_page, to_page):
        writers = {to_page}
        with suppress(OSError):
            from_app, to_app = await asyncio.open_connection("127.0.0.1", self._port)
            writers.add(to_app)
            if not self._is_cut:
                self._writers |= writers
                await asyncio.gather(
                    self._pass(from_page, to_app, is_reply=False),
                    self._pass(from_app, to_page, is_reply=True),
                )
        self._writers -= writers
        for writer in writers:
            writer.close()

    async def _pass(self, reader, writer, *, is_reply):
        pieces = asyncio.Queue()

        async def read():
            with suppress(OSError):
                while piece := await reader.read(65536):
                    delay = self.delay + (0 if is_reply else self.upload_delay)
                    pieces.put_nowait((time.monotonic() + delay, piece))
            pieces.put_nowait(None)

        reading = asyncio.create_task(read())
        while item := await pieces.get():
            await asyncio.sleep(item[0] - time.monotonic())
            self.held += 1
            await self._flowing.wait()
            self.held -= 1
            if is_reply and self.loses_replies:
                self.lost += item[1]
            elif not writer.is_closing():
                writer.write(item[1])
        writer.close()
        await reading
