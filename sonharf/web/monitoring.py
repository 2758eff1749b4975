"""`/health` for anyone, and `/metrics` for whoever has the token."""

import hmac
import threading
import time
from collections.abc import Callable

import sqlalchemy as sa
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from sonharf.metrics import HEARING_QUEUE, OLDEST_WAIT, PLAYERS, SPEAKERS
from sonharf.play.services import Services
from sonharf.settings import NO_MODEL, Settings
from sonharf.store.database import Database, StoreError
from sonharf.store.disk import disk_fault
from sonharf.store.games import games

_HEALTH_SECONDS = 2.0  # how long an answer is reused, so that a flood never reaches the database
_STALLED_SECONDS = 10  # a game is usually stored within milliseconds
SOUND_STATES = {"ok", "ready", "loading", "off"}
_NO_STORE = {"Cache-Control": "no-store"}


class Health:
    def __init__(self, services: Callable[[], Services]) -> None:
        self._services = services
        self._lock = threading.Lock()
        self._parts: dict[str, str] = {}
        self._checked_at = 0.0

    def response(self) -> Response:
        """200 when every part works, and 503 with the state of each when one does not."""
        with self._lock:
            if not self._parts or time.monotonic() - self._checked_at > _HEALTH_SECONDS:
                self._parts = part_states(self._services())
                self._checked_at = time.monotonic()
            parts = self._parts
        is_sound = set(parts.values()) <= SOUND_STATES
        waited = round(self._services().results.oldest_wait(time.time()))
        status = "ok" if is_sound else "degraded"
        body = {"status": status, **parts, "oldest_waiting_game_seconds": waited}
        return JSONResponse(body, 200 if is_sound else 503, _NO_STORE)


def part_states(services: Services) -> dict[str, str]:
    """One word for each part. No address or error text, since anyone may ask."""
    is_stalled = services.results.oldest_wait(time.time()) >= _STALLED_SECONDS
    hearing = "off" if services.settings.model == NO_MODEL else services.hearing.readiness.value
    return {
        "database": _database_state(services.database),
        "writes": "stalled" if is_stalled else "ok",
        "disk": "full" if disk_fault(services.settings.data_dir) else "ok",
        "rooms": "ok" if services.rooms.is_available() else "unavailable",
        "hearing": hearing,
    }


def _database_state(database: Database) -> str:
    try:
        if not database.seems_well():
            with database.begin() as connection:
                connection.execute(sa.select(games.c.id).limit(1))
    except StoreError as error:
        return error.trouble.value
    return "ok"


def is_monitor(request: Request, settings: Settings) -> bool:
    if not (token := settings.metrics_token):
        return False
    given = request.headers.get("Authorization", "")
    return hmac.compare_digest(given.encode(), f"Bearer {token.get_secret_value()}".encode())


def metrics_response(services: Services) -> Response:
    now = time.time()
    PLAYERS.set(services.visitors.count(now))
    SPEAKERS.set(services.speakers.count(now))
    OLDEST_WAIT.set(services.results.oldest_wait(now))
    HEARING_QUEUE.set(services.hearing.waiting)
    return Response(generate_latest(), headers=_NO_STORE, media_type=CONTENT_TYPE_LATEST)
