"""A PostgreSQL connection that gives up on a silent server. It needs the `postgres` extra."""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

Result = TypeVar("Result")


class ImpatientConnection(psycopg.Connection[Any]):
    """A frozen server's kernel still acknowledges packets, so no time-out of libpq or TCP fires."""

    patience = 3.0  # seconds to wait for a reply

    def wait(self, gen: PQGen[Result], *args: Any, **kwargs: Any) -> Result:
        return super().wait(self._until_silent(gen), *args, **kwargs)

    def _until_silent(self, steps: PQGen[Result]) -> PQGen[Result]:
        heard_at = time.monotonic()
        try:
            awaited = next(steps)
            while True:
                if ready := (yield awaited):
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > self.patience:
                    self.pgconn.finish()
                    raise psycopg.OperationalError(f"no answer for {self.patience:g} s")
                awaited = steps.send(ready)
        except StopIteration as finished:
            result: Result = finished.value
            return result
