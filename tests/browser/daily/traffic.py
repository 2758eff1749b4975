"""Everything that a page receives, by HTTP or by socket, as words to search."""

import re
from urllib.parse import unquote

from sonharf.words.dictionary import without_circumflexes

_ESCAPE = re.compile(r"\\+u([0-9a-fA-F]{4})")


class Traffic:
    def __init__(self, page):
        self._words, self._finished = set(), []
        page.on("requestfinished", lambda request: self._finished.append(request))
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: self._read(frame))
        )

    def words(self):
        while self._finished:
            self._read(self._finished.pop().response().body())
        return self._words

    def _read(self, payload):
        text = payload.decode(errors="replace") if isinstance(payload, bytes) else payload
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
        for word in set(re.findall(r"[^\W\d_]{4,}", unquote(text))):
            self._words.add(without_circumflexes(word.replace("I", "ı").replace("İ", "i").lower()))
