"""`sonharf doctor`: tests each part with the current settings, and says what to fix."""

import argparse
import asyncio
import os
import ssl
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from sonharf.cli.turn_probe import turn_fault
from sonharf.errors import OperatorError
from sonharf.play import relay
from sonharf.resources import APP_DIR
from sonharf.rooms.stores import StoreUnavailableError
from sonharf.settings import NO_MODEL, Settings, load_settings
from sonharf.speech.model_files import is_whole, model_folder
from sonharf.speech.recogniser import Recogniser
from sonharf.speech.voice import espeak, fetch_from_google
from sonharf.store.database import Database
from sonharf.store.disk import disk_fault
from sonharf.store.integrity import require_sound
from sonharf.words.alphabet import Language

_THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}


class Level(StrEnum):
    OK = "ok"
    NOTE = "note"  # it works, with a limit that the operator should know
    MEND = "MEND"


Findings = Iterator[tuple[Level, str]]


def run(_: argparse.Namespace) -> int:
    settings = load_settings()
    faults = 0
    for name, check in CHECKS.items():
        for level, message in check(settings):
            print(f"{level:5} {name:10} {' '.join(message.split())}", flush=True)
            faults += level is Level.MEND
    print(f"{faults} to mend." if faults else "Nothing to mend.")
    return int(faults > 0)


def _model(settings: Settings) -> Findings:
    if settings.model == NO_MODEL:
        yield Level.NOTE, "None is set, so answers can only be typed."
        return
    folder = model_folder(settings.model, settings.cache_dir)
    if not folder.is_dir():
        yield Level.MEND, f"{settings.model} is not ready on this disk. Run: sonharf prepare"
        return
    if not is_whole(folder):
        yield Level.MEND, f"{folder} is damaged. Run: sonharf prepare"
        return
    try:
        Recogniser(folder, settings.device).warm_up()
    except Exception as error:  # the libraries involved share no exception type
        yield Level.MEND, f"{folder} does not load ({error})."
    else:
        yield Level.OK, f"{settings.model} loads and runs."


def _voice(settings: Settings) -> Findings:
    if not settings.gtts:
        yield Level.NOTE, "gTTS is off, so each browser speaks with its own voice."
    else:
        try:
            fetch_from_google("merhaba", Language.TURKISH)
        except Exception as error:  # gTTS also raises bare assertions and decoding errors
            advice = "Let this machine reach translate.google.com, or set SONHARF_GTTS=false."
            yield Level.MEND, f"gTTS does not speak ({error}). {advice}"
        else:
            yield Level.OK, "gTTS speaks."
    if not espeak("merhaba", Language.TURKISH):
        yield Level.NOTE, "Install espeak-ng, for browsers that have no Turkish voice."


def _disk(settings: Settings) -> Findings:
    folders = {settings.data_dir: "SONHARF_DATA_DIR"}
    with suppress(OperatorError), closing(Database.from_settings(settings)) as database:
        if database.is_sqlite:
            folders.setdefault(Path(database.name).parent, "SONHARF_DATABASE_URL")
    for folder, setting in folders.items():
        if fault := disk_fault(folder):
            advice = f"Make room on that disk, or change {setting}."
            yield Level.MEND, f"Games cannot be kept safely in {folder} ({fault}). {advice}"
        else:
            yield Level.OK, f"{folder} can be written, and has room."


def _database(settings: Settings) -> Findings:
    try:
        with closing(Database.from_settings(settings)) as database:
            require_sound(database)
    except OperatorError as error:
        yield Level.MEND, str(error)
        return
    yield Level.OK, f"{database.name} is up to date, and every table can be read."
    if settings.temporary_disk and database.is_sqlite:
        yield Level.NOTE, "Scores are lost at each restart. SONHARF_DATABASE_URL can keep them."


def _rooms(settings: Settings) -> Findings:
    if not settings.redis_url:
        yield Level.OK, "In memory. A second replica would need SONHARF_REDIS_URL."
        return
    try:
        from sonharf.rooms.stores.redis import writes_to_disk

        is_persistent = writes_to_disk(settings.redis_url)
    except ImportError:
        yield Level.MEND, 'Redis needs: pip install ".[redis]"'
    except OperatorError as error:
        yield Level.MEND, str(error)
    except StoreUnavailableError as error:
        yield Level.MEND, f"Redis does not answer ({error}). Check SONHARF_REDIS_URL."
    else:
        advice = 'Run it with --save "" --appendonly no.'
        yield {
            False: (Level.OK, "Redis answers, and keeps nothing on disk."),
            True: (Level.MEND, f"Redis writes nicknames and chat to disk. {advice}"),
            None: (Level.NOTE, f"Redis will not say whether it writes to disk. {advice}"),
        }[is_persistent]


def _relay(settings: Settings) -> Findings:
    if not settings.webrtc:
        yield Level.OK, "WebRTC is off. Speech travels over the page's own socket."
        return
    if not (settings.relay.secret or settings.relay.cloudflare_token):
        yield Level.OK, "None. Where WebRTC cannot connect, speech travels over the page's socket."
        return
    servers = relay.coturn_servers(settings.relay, time.time())
    try:
        servers += relay.cloudflare_servers(settings.relay)
    except relay.RelayError as error:
        advice = "Check SONHARF_RELAY__CLOUDFLARE_KEY_ID and SONHARF_RELAY__CLOUDFLARE_TOKEN."
        yield Level.MEND, f"{error} {advice}"
    for server in servers:
        if "credential" in server:
            yield from _turn_server(server)


def _turn_server(server: relay.IceServer) -> Findings:
    """A failing address is only a note if another of the server's addresses works."""
    login = server["username"], server["credential"]
    faults = {url: asyncio.run(turn_fault(url, *login)) for url in server["urls"]}
    level = Level.MEND if all(faults.values()) else Level.NOTE
    for url, fault in faults.items():
        if fault:
            yield level, f"{url} {fault}. Check its port, its secret and this machine's clock."
        else:
            yield Level.OK, f"{url} gives a relay."


def _address(settings: Settings) -> Findings:
    if not (url := settings.public_url):
        advice = "For guests, serve it over HTTPS and set SONHARF_PUBLIC_URL."
        yield Level.NOTE, f"Shared links use the address in the player's browser. {advice}"
        return
    if url.startswith("http:") and urlsplit(url).hostname not in _THIS_MACHINE:
        yield Level.MEND, f"{url} is not HTTPS, so browsers will refuse the microphone."
        return
    try:
        health = f"{url.rstrip('/')}/_stcore/health"
        httpx.get(health, timeout=5, follow_redirects=True).raise_for_status()
    except httpx.HTTPStatusError as error:
        status = error.response.status_code
        yield Level.MEND, f"{url} answers HTTP {status}. Check the proxy and SONHARF_PUBLIC_URL."
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        if _is_about_a_certificate(error):
            yield Level.MEND, f"{url} needs a valid certificate, with its whole chain ({error})."
        else:
            yield Level.MEND, f"{url} does not answer ({error}). Is the app running?"
    else:
        yield Level.OK, f"{url} answers."


def _is_about_a_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _statistics(_: Settings) -> Findings:
    variable, path = "STREAMLIT_BROWSER_GATHER_USAGE_STATS", APP_DIR / ".streamlit/config.toml"
    config = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    gathers = os.environ.get(variable) or config.get("browser", {}).get("gatherUsageStats", True)
    if str(gathers).lower() in {"false", "f", "no", "n", "off", "0"}:
        yield Level.OK, "Streamlit's usage statistics are off."
    else:
        yield Level.MEND, f"Players' browsers report to Streamlit. Set {variable}=false."


CHECKS: dict[str, Callable[[Settings], Findings]] = {
    "model": _model,
    "voice": _voice,
    "disk": _disk,
    "database": _database,
    "rooms": _rooms,
    "relay": _relay,
    "address": _address,
    "statistics": _statistics,
}
