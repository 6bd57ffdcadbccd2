"""The one port that a live page's browser can reach. It serves a folder, or leads to a server in a sandbox."""

import re
import secrets
import selectors
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from types import MappingProxyType
from typing import Any
from urllib.parse import unquote, urlsplit

from uidiff.browser.server import LoopbackServer, QuietHandler
from uidiff.core.files import Files
from uidiff.store.blobs import media_type

PORT = 3000
ORIGIN = f"http://localhost:{PORT}"
"""Where every page seems to be, so that none can tell which worker renders it."""

Dial = Callable[[int], socket.socket]
"""Connects to a port as the page's own server knows it, or raises OSError."""
Hosted = Files | Dial
"""Files in a `MappingProxyType` never change, so the browser may keep them from one page to the next."""

_HOST = re.compile(rb"\r\nhost:[^\r:]*:(\d{1,5})\r\n", re.IGNORECASE)
_TOKEN = re.compile(rb" uidiff-token/(\w+)(?=\r\n)")
_FORBIDDEN = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
_CHUNK = 2**16
_KEPT = (".css", ".js", ".svg")
"""No bitmaps: one that an earlier page decoded at another size can come out a level or two different."""
_HOLDS_IMAGE = re.compile(rb"url\((?!.?#)|<image", re.IGNORECASE)


class Gateway(LoopbackServer):
    request_queue_size = 128

    def __init__(self, is_browser: Callable[[tuple[str, int]], bool]) -> None:
        """Shared and service workers send no token, so `is_browser` is asked whose socket theirs is."""
        super().__init__(0, _FileHandler)
        self.site: Hosted = {}
        self._token, self._is_browser = secrets.token_hex(16), is_browser
        self.start()

    @contextmanager
    def serving(self, site: Hosted) -> Iterator[str]:
        """Gives a token for this site alone, to end the User-Agent header with. Any other header would break CORS."""
        outer = self._token, self.site
        self._token, self.site = secrets.token_hex(16), site
        try:
            yield f" uidiff-token/{self._token}"
        finally:
            self._token, self.site = outer

    def finish_request(self, request: Any, client_address: Any) -> None:
        head = request.recv(_CHUNK, socket.MSG_PEEK)
        port = int(named[1]) if (named := _HOST.search(head)) else 80
        has_token = (given := _TOKEN.search(head)) and secrets.compare_digest(given[1], self._token.encode())
        if not (has_token or (head and self._is_browser(client_address))):
            request.recv(_CHUNK)
            request.sendall(_FORBIDDEN)
        elif callable(site := self.site):
            with site(port) as server:
                pipe(request, server)
        elif port == PORT:
            super().finish_request(request, client_address)

    def handle_error(self, *_: object) -> None:
        """A killed browser or server drops its connections, which is not worth a traceback."""


def pipe(one: socket.socket, other: socket.socket) -> None:
    """Until either side closes. `other` is never sent the token."""
    with selectors.DefaultSelector() as selector, suppress(OSError):
        selector.register(one, selectors.EVENT_READ, other)
        selector.register(other, selectors.EVENT_READ, one)
        while True:
            for key, _ in selector.select():
                if not (data := (one if key.data is other else other).recv(_CHUNK)):
                    return
                key.data.sendall(_TOKEN.sub(b"", data) if key.data is other else data)


class _FileHandler(QuietHandler):
    server: Gateway

    def setup(self) -> None:
        super().setup()
        self._site = self.server.site  # a connection that stays open must not reach the next site

    def do_GET(self) -> None:
        files, name = self._site, unquote(urlsplit(self.path).path).lstrip("/")
        name += "index.html" if not name or name.endswith("/") else ""
        body = None if callable(files) else files.get(name)
        headers = {"Content-Type": _content_type(name, body or b"")}
        if isinstance(files, MappingProxyType) and name.endswith(_KEPT) and not _HOLDS_IMAGE.search(body or b""):
            headers["Cache-Control"] = "max-age=86400"
        self.send_body(404 if body is None else 200, body or b"", headers)


def _content_type(name: str, body: bytes) -> str:
    """A file that is not UTF-8 is left to name its own encoding."""
    suffix = PurePosixPath(name).suffix.lower()
    kind = media_type("page.html" if suffix == ".htm" else f"file{suffix}").partition(";")[0]
    if kind.startswith("text/") or kind.endswith("javascript"):
        with suppress(UnicodeDecodeError):
            body.decode()
            return f"{kind};charset=utf-8"
    return kind
