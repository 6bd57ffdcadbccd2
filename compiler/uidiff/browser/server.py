"""Loopback servers that need a token. One serves stored assets, so the browser parses a shared stylesheet once."""

import secrets
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from uidiff.store.blobs import Blobs, DamagedBlob, media_type

# Frozen pages hold no scripts and no outside addresses. This makes sure of it.
_POLICY = "default-src 'self' data:; style-src 'self' data: 'unsafe-inline'; script-src 'none'; form-action 'none'"
_BLANK = b"<!doctype html>"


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
        # Two empty documents. The browser may keep the files that the second asks for, but not the first's.
        self.blank_url = f"http://{self.host}{self.prefix}fresh/page/"
        self.caching_url = f"http://{self.host}{self.prefix}cached/page/"
        self.start()

    def handle_error(self, *_: object) -> None:
        """A killed browser or server drops its connections, which is not worth a traceback."""


class _Handler(TokenHandler):
    server: AssetServer

    def do_GET(self) -> None:
        mode, _, name = self.path.partition("/")
        status, body, kind = 404, b"", "text/plain"
        if mode in ("cached", "fresh") and name == "page/":
            status, body, kind = 200, _BLANK, media_type("page.html")
        elif mode in ("cached", "fresh"):
            with suppress(DamagedBlob):
                status, body, kind = 200, self.server.blobs.get(name), media_type(name)
        is_cached = status == 200 and mode == "cached" and name != "page/"
        caching = "max-age=31536000, immutable" if is_cached else "no-store"
        headers = {"Content-Type": kind, "Content-Security-Policy": _POLICY, "Cache-Control": caching}
        self.send_body(status, body, headers)
