"""Loopback servers that need a token. One serves stored assets, so the browser parses a shared stylesheet once."""

import re
import secrets
import threading
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from uidiff.store.blobs import NAME, Blobs, DamagedBlob, media_type

# Frozen pages hold no scripts and no outside addresses. This makes sure of it.
_POLICY = "default-src 'self' data:; style-src 'self' data: 'unsafe-inline'; script-src 'none'; form-action 'none'"
_BLANK, _BLANK_PATH = b"<!doctype html>", "page/"
_REFERENCE = re.compile(rf"\.\./({NAME.pattern})")
_EMBEDDED = re.compile(r"data:(?:image/(?!svg)|application/|image/svg\+xml;base64)")
_MOST_REMEMBERED = 20_000


class LoopbackServer(ThreadingHTTPServer):
    def __init__(self, port: int, handler: type["QuietHandler"]) -> None:
        super().__init__(("127.0.0.1", port), handler)

    def start(self) -> None:
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class QuietHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_body(self, status: int, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Requests are not logged."""


class TokenServer(LoopbackServer):
    """Every path starts with a secret token. A cookie would also go to an agent's server on another port."""

    def __init__(self, port: int, handler: type["TokenHandler"]) -> None:
        super().__init__(port, handler)
        self.prefix = secret_prefix()


def secret_prefix() -> str:
    return f"/{secrets.token_hex(16)}/"


class TokenHandler(QuietHandler):
    """Answers 403 to any method without the token. Otherwise `path` is what follows the token."""

    server: TokenServer
    refusal = "The address lacks this server's token"

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        if not self.is_allowed():
            self.send_error(403, explain=self.refusal)
            return False
        self.path = self.path[len(self.server.prefix) :].partition("?")[0]
        return True

    def is_allowed(self) -> bool:
        return self.starts_with(self.server.prefix)

    def starts_with(self, prefix: str) -> bool:
        return secrets.compare_digest(self.path[: len(prefix)].encode(), prefix.encode())


class AssetServer(TokenServer):
    def __init__(self, blobs: Blobs) -> None:
        super().__init__(0, _Handler)
        self.blobs = blobs
        self.host = f"127.0.0.1:{self.server_port}"
        self.blank_url = f"http://{self.host}{self.prefix}{_BLANK_PATH}"
        self.shows_bitmap = lru_cache(_MOST_REMEMBERED)(self._shows_bitmap)
        self.start()

    def handle_error(self, *_: object) -> None:
        """A killed browser or server drops its connections, which is not worth a traceback."""

    def _shows_bitmap(self, name: str) -> bool:
        """Itself, or through the files that it refers to. A parsed stylesheet keeps hold of its images."""
        if not name.endswith((".css", ".svg")):
            return not media_type(name).startswith("font/")
        text = self.blobs.get(name).decode("latin-1")
        return bool(_EMBEDDED.search(text)) or any(self.shows_bitmap(each) for each in _REFERENCE.findall(text))


class _Handler(TokenHandler):
    server: AssetServer

    def do_GET(self) -> None:
        status, body, kind, caching = 404, b"", "text/plain", "no-store"
        if self.path == _BLANK_PATH:
            status, body, kind = 200, _BLANK, media_type("page.html")
        else:
            with suppress(DamagedBlob):
                status, body, kind = 200, self.server.blobs.get(self.path), media_type(self.path)
                # A bitmap that was decoded for another size can come out a level or two different.
                caching = caching if self.server.shows_bitmap(self.path) else "max-age=31536000, immutable"
        headers = {"Content-Type": kind, "Content-Security-Policy": _POLICY, "Cache-Control": caching}
        self.send_body(status, body, headers)
