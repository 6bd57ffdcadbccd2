"""HTTP: reads a request, finds its route, and sends the reply."""

import mimetypes
import re
from email import policy
from email.parser import BytesParser
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from .frame import App, Download, Redirect, Reply, Request, Stop, missing
from .shell import document

_LARGEST_BODY = 16 * 2**20
_STATIC = re.compile(r"/((?:static|resources)(?:/[\w-][\w.-]*)+)")
_COOKIE = "Path=/; HttpOnly; SameSite=Lax"


class Handler(BaseHTTPRequestHandler):
    app: App
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        named = _STATIC.fullmatch(urlsplit(self.path).path)
        if named and (file := Path(named[1])).is_file():
            kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
            self._send(200, file.read_bytes(), [("Content-Type", kind), ("Cache-Control", "max-age=3600")])
        else:
            self._answer(dict(parse_qsl(urlsplit(self.path).query)), {})

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or int(length) > _LARGEST_BODY:
            self.send_error(413)
            return
        body, kind = self.rfile.read(int(length)), self.headers.get("Content-Type", "")
        if kind.startswith("multipart/"):
            self._answer({}, _uploads(kind, body))
        else:
            self._answer(dict(parse_qsl(body.decode(errors="replace"))), {})

    def _answer(self, values: dict[str, str], uploads: dict[str, tuple[str, bytes]]) -> None:
        cookies = {name: unquote(one.value) for name, one in SimpleCookie(self.headers.get("Cookie", "")).items()}
        store, token = self.app.store, cookies.get("session", "")
        with store.lock:
            user = store.one("SELECT users.* FROM users JOIN sessions ON user = id WHERE token = ?", token)
            request = Request(self.app, urlsplit(self.path).path, values, uploads, token, user)
            try:
                with store.connection:
                    reply = self._route(request)
            except Stop as stop:
                reply = stop.reply
            status, body, headers = _written(request, reply, cookies)
        self._send(status, body, [*headers, ("Cache-Control", "no-store")])

    def _route(self, request: Request) -> Reply:
        for method, pattern, handle in self.app.routes:
            if method == self.command and (found := re.fullmatch(pattern, request.path)):
                return handle(request, *found.groups())
        raise missing()

    def _send(self, status: int, body: bytes, headers: list[tuple[str, str]]) -> None:
        self.send_response(status)
        for name, value in (*headers, ("Content-Length", str(len(body))), ("X-Content-Type-Options", "nosniff")):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, *_: object, **__: object) -> None:
        """Only errors are logged."""


def _uploads(kind: str, body: bytes) -> dict[str, tuple[str, bytes]]:
    message = BytesParser(policy=policy.HTTP).parsebytes(f"Content-Type: {kind}\r\n\r\n".encode() + body)
    return {
        str(part.get_param("name", header="content-disposition")): (name, content)
        for part in message.walk()
        if (name := part.get_filename()) and isinstance(content := part.get_payload(decode=True), bytes)
    }


def _written(request: Request, reply: Reply, cookies: dict[str, str]) -> tuple[int, bytes, list[tuple[str, str]]]:
    """A notice travels in a cookie, from a redirect to the page that shows it."""
    if isinstance(reply, Download):
        return 200, reply.content, [("Content-Type", reply.kind)]
    if isinstance(reply, Redirect):
        sent = {"refusal" if reply.is_refusal else "notice": reply.notice, "session": reply.session}
        jar = [("Set-Cookie", f"{name}={quote(text)}; {_COOKIE}") for name, text in sent.items() if text is not None]
        return 303, b"", [("Location", reply.address), *jar]
    page = document(request, reply, cookies.get("notice", ""), cookies.get("refusal", ""))
    jar = [("Set-Cookie", f"{name}=; Max-Age=0; {_COOKIE}") for name in ("notice", "refusal") if name in cookies]
    return reply.status, page.encode(), [("Content-Type", "text/html; charset=utf-8"), *jar]
