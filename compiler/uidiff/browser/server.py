"""Serves stored assets to the browser on loopback, so that it parses a shared stylesheet once."""

import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from uidiff.store.blobs import Blobs, DamagedBlob, media_type

# Frozen pages hold no scripts and no outside addresses. This makes sure of it.
_POLICY = "default-src 'self' data:; style-src 'self' data: 'unsafe-inline'; script-src 'none'; form-action 'none'"
_BLANK = b"<!doctype html>"


class AssetServer(ThreadingHTTPServer):
    def __init__(self, blobs: Blobs) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.blobs = blobs
        self.prefix = f"/{secrets.token_hex(16)}/"  # other users of the machine cannot guess it
        self.host = f"127.0.0.1:{self.server_port}"
        # Two empty documents. The browser may keep the files that the second asks for, but not the first's.
        self.blank_url = f"http://{self.host}{self.prefix}fresh/page/"
        self.caching_url = f"http://{self.host}{self.prefix}cached/page/"
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *_: object) -> None:
        """A killed browser drops its connections, which is not worth a traceback."""


class _Handler(BaseHTTPRequestHandler):
    server: AssetServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        mode, _, name = self.path.removeprefix(self.server.prefix).partition("?")[0].partition("/")
        if mode not in ("cached", "fresh"):
            self._reply(404, b"", "text/plain")
            return
        if name == "page/":
            self._reply(200, _BLANK, media_type("page.html"))
            return
        try:
            self._reply(200, self.server.blobs.get(name), media_type(name), cached=mode == "cached")
        except DamagedBlob:
            self._reply(404, b"", "text/plain")

    def _reply(self, status: int, body: bytes, content_type: str, *, cached: bool = False) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if cached else "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Requests are not logged."""
