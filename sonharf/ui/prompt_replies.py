"""Streamlit's socket holds each small message back until the one before is acknowledged.

asyncio turns that off by itself only for sockets that name their protocol, and Streamlit's does
not. It cost every move 40 ms on loopback.
"""

import gc
import socket
from contextlib import suppress


def send_without_delay(port: int) -> None:
    """Connections inherit the option. Streamlit hands its socket to nobody, so it is looked for."""
    for each in gc.get_objects():
        if type(each) is socket.socket and each.family in {socket.AF_INET, socket.AF_INET6}:
            with suppress(OSError):  # closed, or not TCP
                if each.getsockname()[1] == port:
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
