"""Short-lived TURN credentials. The long-term secrets never leave this module."""

import base64
import hmac
import logging
import secrets
import threading
import time
from typing import Any

import httpx

from sonharf.settings import RelaySettings

IceServer = dict[str, Any]

LIFETIME_SECONDS = 12 * 3600
RENEW_SECONDS = 3600  # so credentials have at least eleven hours left when a page gets them
RETRY_SECONDS = 30
CLOUDFLARE = "https://rtc.live.cloudflare.com"

_log = logging.getLogger(__name__)


class RelayError(Exception):
    """Credentials could not be fetched. The message is safe to log."""


class Relay:
    def __init__(self, settings: RelaySettings) -> None:
        self._settings = settings
        self._fetched: tuple[list[IceServer], float] = ([], 0.0)
        self._closed = threading.Event()
        if settings.cloudflare_token:
            threading.Thread(target=self._keep_renewing, name="relay", daemon=True).start()

    def ice_servers(self, now: float) -> list[IceServer]:
        """The TURN servers for a page, without blocking. Empty unless a relay is configured."""
        fetched, expires_at = self._fetched
        return coturn_servers(self._settings, now) + (fetched if now < expires_at else [])

    def close(self) -> None:
        self._closed.set()

    def _keep_renewing(self) -> None:
        pause = 0
        while not self._closed.wait(pause):
            try:
                self._fetched = cloudflare_servers(self._settings), time.time() + LIFETIME_SECONDS
                pause = RENEW_SECONDS
            except RelayError as error:
                _log.warning("%s", error)
                pause = RETRY_SECONDS


def coturn_servers(settings: RelaySettings, now: float) -> list[IceServer]:
    """Credentials for coturn's `use-auth-secret`. Each is a new user, with a quota of its own."""
    if not settings.secret:
        return []
    username = f"{int(now) + LIFETIME_SECONDS}:{secrets.token_hex(4)}"
    proof = hmac.digest(settings.secret.get_secret_value().encode(), username.encode(), "sha1")
    credential = base64.b64encode(proof).decode()
    return [{"urls": list(settings.urls), "username": username, "credential": credential}]


def cloudflare_servers(settings: RelaySettings) -> list[IceServer]:
    if not settings.cloudflare_token:
        return []
    try:
        response = httpx.post(
            f"{CLOUDFLARE}/v1/turn/keys/{settings.cloudflare_key_id}"
            "/credentials/generate-ice-servers",
            headers={"Authorization": f"Bearer {settings.cloudflare_token.get_secret_value()}"},
            json={"ttl": LIFETIME_SECONDS},
            timeout=5,
        )
        servers = response.raise_for_status().json()["iceServers"]
        return [usable for server in servers if (usable := _without_port_53(server))["urls"]]
    except httpx.HTTPStatusError as error:
        status = error.response.status_code
        raise RelayError(f"Cloudflare refused to give TURN credentials (HTTP {status}).") from None
    except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise RelayError(f"Cloudflare gave no TURN credentials ({type(error).__name__}).") from None


def _without_port_53(server: IceServer) -> IceServer:
    """Drop addresses on port 53: browsers block it, and would wait for a timeout."""
    urls = [server["urls"]] if isinstance(server["urls"], str) else server["urls"]
    allowed = {name: value for name, value in server.items() if name in ("username", "credential")}
    return {"urls": [url for url in urls if not url.partition("?")[0].endswith(":53")], **allowed}
