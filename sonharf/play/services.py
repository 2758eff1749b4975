"""The services that all players of a process share."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from sonharf.play.capacity import CapacityLimit
from sonharf.play.catalog import games
from sonharf.play.chain.known_words import KnownWordsReader
from sonharf.play.chain.results import Results
from sonharf.play.list_shares import ListLimits
from sonharf.play.relay import Relay
from sonharf.play.word_reports import WordReports
from sonharf.rooms.service import RoomService
from sonharf.settings import Settings
from sonharf.shares import SPEAKERS, VISITORS, RateLimiter
from sonharf.speech.service import RecognitionService
from sonharf.speech.voice import Voice
from sonharf.store.database import Database
from sonharf.store.pending import PendingGames


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    rooms: RoomService
    results: Results
    word_reports: WordReports
    hearing: RecognitionService
    known_words: KnownWordsReader
    voice: Voice
    relay: Relay
    rates: RateLimiter
    visitors: CapacityLimit
    speakers: CapacityLimit
    lists: ListLimits


_running: list[Services] = []


def services() -> Services:
    return _running[-1]


@contextmanager
def running(settings: Settings) -> Iterator[Services]:
    """Build the services, and close them in reverse order afterwards."""
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database.from_settings(settings)))
        pending = PendingGames.from_settings(settings)
        voice = Voice(settings.cache_dir / "voice", may_use_google=settings.gtts)
        rates = RateLimiter()
        built = Services(
            settings,
            database,
            rooms=stack.enter_context(closing(_open_rooms(settings))),
            results=stack.enter_context(closing(Results(database, pending))),
            word_reports=stack.enter_context(closing(WordReports(database, rates))),
            hearing=stack.enter_context(closing(RecognitionService(settings))),
            known_words=stack.enter_context(closing(KnownWordsReader(database))),
            voice=stack.enter_context(closing(voice)),
            relay=stack.enter_context(closing(Relay(settings.relay))),
            rates=rates,
            visitors=CapacityLimit(settings.max_visitors, VISITORS),
            speakers=CapacityLimit(settings.max_speakers, SPEAKERS),
            lists=ListLimits(),
        )
        _running.append(built)
        stack.callback(_running.pop)
        yield built


def _open_rooms(settings: Settings) -> RoomService:
    described = {game.name: game.rooms for game in games() if game.rooms}
    return RoomService(
        [rooms.rules(settings) for rooms in described.values()],
        code_initials={name: rooms.code_initials for name, rooms in described.items()},
        redis_url=settings.redis_url,
        max_rooms=settings.hunt.max_rooms,
        gone_seconds=settings.hunt.gone_seconds,
    )
