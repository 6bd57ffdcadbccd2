"""Serves a viewer to whoever on this machine has its token."""

import errno
import re
import threading
from contextlib import suppress
from http import HTTPStatus
from socketserver import TCPServer
from typing import Self

from uidiff.browser.server import TokenHandler, TokenServer, secret_prefix
from uidiff.core.errors import InputError, UidiffError
from uidiff.publish.viewer.files import ViewerFiles
from uidiff.store.blobs import media_type

# Another site can point its own name at 127.0.0.1, but then its requests carry that name. A tunnel may change the port.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Cache-Control": "no-store",  # the same address may show another build tomorrow
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",  # the data are scripts, which any site could otherwise include
    "Referrer-Policy": "no-referrer",  # the address holds the token
    "X-Content-Type-Options": "nosniff",
}


class ViewerServer(TokenServer):
    """Serves from a thread, for the length of a `with` block."""

    request_queue_size = 64

    def __init__(self, site: ViewerFiles, port: int = 0) -> None:
        self.site = site
        self.making = threading.Lock()  # a build has one connection to its tables
        try:
            super().__init__(port, _Handler)
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
            raise InputError(f"Port {port} {cause}. Give another --port, or leave it out.") from None
        self._origin = f"http://127.0.0.1:{self.server_address[1]}"
        self.url = self._origin + self.prefix
        self.unused: list[str] = []

    def single_use_url(self) -> str:
        """Redirects to `url` once. It is for a browser's command line, which any process can read."""
        self.unused.append(prefix := secret_prefix())
        return self._origin + prefix

    def server_bind(self) -> None:
        """A browser keeps flags and answers by port, so a build gets the same one each time, if that is free."""
        if not self.server_address[1]:
            self.server_address = ("127.0.0.1", 20_000 + int(self.site.build.hash, 16) % 10_000)
            with suppress(OSError):
                return TCPServer.server_bind(self)
            self.server_address = ("127.0.0.1", 0)
        return TCPServer.server_bind(self)  # HTTPServer's own would look up the machine's name

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(TokenHandler):
    server: ViewerServer
    refusal = "Open the whole address that `uidiff view` printed. Its token is new at each start"

    def is_allowed(self) -> bool:
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            return False
        self._redirects = False
        for prefix in filter(self.starts_with, self.server.unused):
            with suppress(ValueError):  # another request used it first
                self.server.unused.remove(prefix)
                self._redirects = True
        return self._redirects or super().is_allowed()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser drops the images that have scrolled out of view
            super().handle()

    def do_GET(self) -> None:
        status, name, body = self._answer()
        self.send_response(status)
        for header, value in {**_HEADERS, "Content-Type": media_type(name), "Content-Length": len(body)}.items():
            self.send_header(header, str(value))
        if self._redirects:
            self.send_header("Location", self.server.prefix)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def _answer(self) -> tuple[HTTPStatus, str, bytes]:
        site, name = self.server.site, self.path or "index.html"
        if self._redirects:
            return HTTPStatus.SEE_OTHER, "empty.txt", b""
        try:
            if name in site.images:
                return HTTPStatus.OK, name, site.build.read(site.images[name])
            if name in site.files:
                with self.server.making:
                    return HTTPStatus.OK, name, site.files[name]()
        except UidiffError as error:
            return HTTPStatus.INTERNAL_SERVER_ERROR, "error.txt", str(error).encode()
        return HTTPStatus.NOT_FOUND, "error.txt", b"The viewer has no such file."
