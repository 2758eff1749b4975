"""Tests a TURN server: allocates a relay as a browser would, and releases it."""

import asyncio

from aioice.stun import TransactionFailed, TransactionTimeout
from aioice.turn import create_turn_endpoint
from aiortc.rtcicetransport import parse_stun_turn_uri

PATIENCE_SECONDS = 5.0


class _Release(asyncio.DatagramProtocol):
    def __init__(self) -> None:
        self.done = asyncio.Event()

    def connection_lost(self, exc: Exception | None) -> None:
        self.done.set()


async def turn_fault(url: str, username: str, credential: str) -> str | None:
    """Why no relay can be allocated at this address, or None if one can."""
    try:
        address = parse_stun_turn_uri(url)
    except ValueError:
        return "is not an address like turn:HOST:3478?transport=udp"
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            relay, release = await create_turn_endpoint(
                _Release,
                (address["host"], address["port"]),
                username,
                credential,
                ssl=address["scheme"] == "turns",
                transport=address["transport"],
            )
            relay.close()
            await release.done.wait()
    except TransactionFailed as refusal:
        code, _ = refusal.response.attributes.get("ERROR-CODE", (0, ""))
        return "refuses the credentials" if code == 401 else f"gives no relay (error {code})"
    except (TimeoutError, TransactionTimeout):
        return "does not answer"
    except (OSError, OverflowError) as error:
        return f"cannot be reached ({error})"
    return None
