"""A loopback stand-in for Cloudflare's TURN key service."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from sonharf.play import relay

KEY_ID, TOKEN = "key-1", "api-token"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        status, body = self.server.reply or self._credentials()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body)

    def _credentials(self):
        if self.path != f"/v1/turn/keys/{KEY_ID}/credentials/generate-ice-servers":
            return 404, b"{}"
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            return 401, b"{}"
        login = {"username": f"user{len(self.server.asked)}", "credential": "pass"}
        turn = ["turn:127.0.0.1:53?transport=udp", "turn:127.0.0.1:5349?transport=tcp"]
        servers = [{"urls": "stun:127.0.0.1:3478"}, {"urls": ["stun:127.0.0.1:53"]}]
        return 201, json.dumps({"iceServers": [*servers, {"urls": turn} | login]}).encode()

    def log_message(self, *_):
        pass


def stand_in(monkeypatch):
    """For a fixture. `asked` lists the requests; a `reply` of (status, body) replaces the real."""
    with HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.asked, server.reply = [], None
        monkeypatch.setattr(relay, "CLOUDFLARE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
