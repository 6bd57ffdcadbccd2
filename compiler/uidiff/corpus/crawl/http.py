"""One request, to an address that was checked, within limits of size and time."""

import socket
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import httpx

from uidiff.core.text import BadGzip, TooLarge, unpack
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.addresses import authority_of, host_of, is_public, port_of
from uidiff.corpus.page import Refusal

TRY_AGAIN = "raise corpus.crawl.retry by one to try again"
_REDIRECTS = (301, 302, 303, 307, 308)
_ADDRESSES_TRIED = 3
PRIVATE = "private address"


@dataclass(frozen=True)
class Response:
    status: int
    content_type: str
    location: str
    """Where a redirect leads. Empty for any other reply."""
    body: bytes
    policy: str = ""


def get(url: httpx.URL, headers: dict[str, str], seconds: float, *, may_be_private: bool) -> Response | Refusal:
    """Refusals use fixed words, since a library's message may quote a header, and so a cookie."""
    host = authority_of(url)
    try:
        with _Deadline(seconds) as deadline:
            addresses = _resolve(url, deadline.left())
            if not may_be_private and not all(map(is_public, addresses)):
                return Refusal(PRIVATE, f"if you trust {host}, add it to corpus.crawl.allow_hosts")
            return _send_to_any(addresses[:_ADDRESSES_TRIED], url, headers, deadline)
    except (TimeoutError, httpx.TimeoutException):
        return Refusal("timed out", f"{host} was too slow; raise corpus.crawl.timeout, and {TRY_AGAIN}")
    except TooLarge:
        return Refusal("too large", f"the limit for one file is {limits.FILE_BYTES // limits.MIB} MiB, unpacked")
    except (BadGzip, httpx.DecodingError):
        return Refusal("unreadable", f"{host} sent damaged gzip, or a compression that was not asked for")
    except (OSError, httpx.TransportError) as error:
        return Refusal("unreachable", f"{host} {_what_failed(error)}; {TRY_AGAIN}")


class _Deadline:
    """Cuts the connection when time is up. Timeouts on each read would let a server drip bytes for ever."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds
        self._timer = threading.Timer(seconds, self._cut)
        self._sockets: list[socket.socket] = []

    def left(self) -> float:
        if (seconds := self._end - time.monotonic()) <= 0:
            raise TimeoutError
        return seconds

    def trace(self, event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.complete":
            self._sockets.append(details["return_value"].get_extra_info("socket").dup())  # TLS detaches the original
            self.left()

    def _cut(self) -> None:
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> "_Deadline":
        self._timer.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._timer.cancel()
        self._timer.join()
        for each in self._sockets:
            each.close()
        if kind is None or issubclass(kind, Exception):
            self.left()  # a cut can look like a lost connection, or like the end of the body


def _resolve(url: httpx.URL, seconds: float) -> list[str]:
    pool = ThreadPoolExecutor(1)  # the system's resolver takes no timeout
    try:
        found = pool.submit(socket.getaddrinfo, host_of(url), port_of(url), type=socket.SOCK_STREAM).result(seconds)
    finally:
        pool.shutdown(wait=False)
    ipv4_first = sorted(found, key=lambda each: each[0] != socket.AF_INET)
    return list(dict.fromkeys(str(each[4][0]) for each in ipv4_first))


def _send_to_any(addresses: list[str], url: httpx.URL, headers: dict[str, str], deadline: _Deadline) -> Response:
    for address in addresses[:-1]:
        with suppress(httpx.ConnectError, httpx.ConnectTimeout):
            return _send(address, url, headers, deadline, deadline.left() / len(addresses))
    return _send(addresses[-1], url, headers, deadline, deadline.left())


def _send(address: str, url: httpx.URL, headers: dict[str, str], deadline: _Deadline, to_connect: float) -> Response:
    """The name is used only for the Host header and the certificate, so it is never resolved a second time."""
    request = httpx.Request(
        "GET",
        url.copy_with(host=address),
        headers=httpx.Headers(
            {"Host": authority_of(url), "Accept": "*/*", "Accept-Encoding": "gzip", **headers}, encoding="utf-8"
        ),
        extensions={
            "sni_hostname": host_of(url),
            "timeout": httpx.Timeout(deadline.left(), connect=to_connect).as_dict(),
            "trace": deadline.trace,
        },
    )
    with httpx.HTTPTransport(verify=_tls()) as transport:
        response = transport.handle_request(request)
        if response.status_code in _REDIRECTS and (locations := response.headers.get_list("location")):
            return Response(response.status_code, "", locations[0], b"")
        content_type = (response.headers.get_list("content-type") or [""])[-1]
        policy = response.headers.get("content-security-policy", "")
        return Response(response.status_code, content_type, "", _body(response), policy)


def _body(response: httpx.Response) -> bytes:
    if int(response.headers.get("content-length", 0)) > limits.FILE_BYTES:
        raise TooLarge
    encoding = response.headers.get("content-encoding", "").lower()
    if encoding in ("br", "zstd", "deflate"):
        raise httpx.DecodingError(encoding)
    body = bytearray()
    for chunk in response.iter_raw():  # httpx would unpack without a limit
        body += chunk
        if len(body) > limits.FILE_BYTES:
            raise TooLarge
    return unpack(bytes(body), limits.FILE_BYTES) if "gzip" in encoding else bytes(body)


def _what_failed(error: BaseException | None) -> str:
    while error is not None:
        if isinstance(error, socket.gaierror):
            return "has no address that could be found"
        if isinstance(error, ssl.SSLCertVerificationError):
            return "has a certificate that is not trusted (SSL_CERT_FILE can name your own authority)"
        error = error.__cause__ or error.__context__
    return "refused or dropped the connection"


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
