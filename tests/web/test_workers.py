import asyncio
import threading
import weakref

import pytest

from sonharf.web.workers import Workers


def test_work_that_waits_holds_up_no_other():
    async def main():
        workers, gate = Workers(2, "test"), threading.Event()
        waiting = workers.run(lambda: gate.wait(10))
        assert await workers.run(lambda: "quick") == "quick"
        assert not waiting.done()
        gate.set()
        assert await waiting

    asyncio.run(main())


def test_a_thread_outlives_a_fault_and_a_caller_who_left():
    async def main():
        workers, gate, faults = Workers(1, "test"), threading.Event(), []
        asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault))
        workers.run(lambda: gate.wait(10)).cancel()
        gate.set()
        with pytest.raises(ZeroDivisionError):
            await workers.run(lambda: 1 / 0)
        assert await workers.run(lambda: "next") == "next"
        assert faults == []

    asyncio.run(main())


def test_an_idle_thread_keeps_nothing_of_its_last_work():
    class Session:
        def view(self):
            return "view"

    async def main():
        session, freed = Session(), threading.Event()
        weakref.finalize(session, freed.set)
        assert await Workers(1, "test").run(session.view) == "view"
        del session
        assert freed.wait(5)

    asyncio.run(main())
