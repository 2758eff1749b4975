"""Tells waiting browsers that something changed. It never says what."""

import hmac
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Bell:
    def __init__(self) -> None:
        self._key = secrets.token_bytes(32)
        self._process = secrets.token_hex(4)
        self._listeners: dict[str, set[Callable[[], None]]] = {}
        self._lock = threading.Lock()

    def token(self, topic: str) -> str:
        """A topic's name for browsers, from which no room code can be guessed."""
        return self._process + hmac.digest(self._key, topic.encode(), "sha256").hex()[:24]

    def rings_here(self, token: str) -> bool:
        """False for another replica's token: that browser must keep polling."""
        return token.startswith(self._process)

    def ring(self, topic: str) -> None:
        with self._lock:
            listeners = tuple(self._listeners.get(self.token(topic), ()))
        for listener in listeners:
            listener()

    @contextmanager
    def listening(self, token: str, listener: Callable[[], None]) -> Iterator[None]:
        with self._lock:
            self._listeners.setdefault(token, set()).add(listener)
        try:
            yield
        finally:
            with self._lock:
                self._listeners[token].discard(listener)
                if not self._listeners[token]:
                    del self._listeners[token]
