"""A stand-in for Google's voice on loopback, which the real gTTS client talks to."""

import base64
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import gtts.tts

from tests.speech.sounds import encoded, spoken


class Google(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.asked.append(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.mood == "hang":
            self.server.released.wait(20)
            return
        audio = b"<html>" * 99 if self.server.mood == "garbage" else self.server.audio
        line = b'[["wrb.fr","jQ1olc","[\\"%s\\"]"]]' % base64.b64encode(audio)
        self.send_response(429 if self.server.mood == "429" else 200)
        self.end_headers()
        self.wfile.write(b"" if self.server.mood == "empty" else line)

    def log_message(self, *_):
        pass


@contextmanager
def google_stand_in(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Google) as server:
        server.mood, server.asked, server.released = "well", [], threading.Event()
        server.audio = encoded(spoken("Hasan"), "mp3")
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(gtts.tts, "_translate_url", lambda tld, path: f"{address}/{path}")
        monkeypatch.setattr("urllib.request.getproxies", dict)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield server
        server.released.set()
        server.shutdown()
