"""The network address that a visitor's shares are counted by."""

import os
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

_THIS_MACHINE = {"127.0.0.1", "::1"}


def client_address(peer: str | None, forwarded_for: str | None) -> str | None:
    """The visitor's address, or None if only a proxy's is known.

    `peer` is the client as the server has it, after the headers of trusted proxies.
    """
    try:
        address = ip_address(peer or "")
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    # A private peer that forwards for someone else is a proxy that the server does not trust.
    is_proxy = forwarded_for and not address.is_global and str(address) not in forwarded_for
    if is_proxy or str(address) in _THIS_MACHINE:
        return None
    # One subscriber gets a whole /64, and can send from any address in it.
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)


def trust_local_proxy(app: ASGIApp) -> ASGIApp:
    """Believe a proxy on this machine about the client's address, as uvicorn means to.

    Streamlit listens on `::`, where 127.0.0.1 arrives in a form that uvicorn's default lacks.
    """
    if "FORWARDED_ALLOW_IPS" in os.environ:
        return app
    return ProxyHeadersMiddleware(app, "::ffff:127.0.0.1")  # type: ignore[arg-type,return-value]
