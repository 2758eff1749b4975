"""The services that all players of a process share."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from sonharf.play.bell import Bell
from sonharf.play.hunt.service import RoomService
from sonharf.settings import Settings
from sonharf.store.database import Database


@dataclass(frozen=True)
class Services:
    settings: Settings
    bell: Bell
    database: Database
    rooms: RoomService


_running: list[Services] = []


def services() -> Services:
    return _running[-1]


@contextmanager
def running(settings: Settings) -> Iterator[Services]:
    """Build the services, and close them in reverse order afterwards."""
    with ExitStack() as stack:
        bell = Bell()
        database = stack.enter_context(closing(Database.from_settings(settings)))
        rooms = stack.enter_context(closing(RoomService.from_settings(settings, bell.ring)))
        _running.append(Services(settings, bell, database, rooms))
        stack.callback(_running.pop)
        yield services()
