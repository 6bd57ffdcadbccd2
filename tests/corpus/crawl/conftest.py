"""Sites on loopback. No test here can look up or reach anything else."""

import socket
import ssl
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from uidiff.corpus.crawl.fetcher import CrawlFetcher
from uidiff.spec.corpus import Crawl


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        site.requests.append(SimpleNamespace(path=self.path, headers=self.headers, at=time.time()))
        route = site.routes.get(self.path, (404, {}, b"Not found"))
        with suppress(OSError):
            if callable(route):
                route = route(self)
            if route:
                status, headers, body = route
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site:
    def __init__(self, host, tls):
        self.routes, self.requests = {}, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.site = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.host = f"{host}:{self.port}"
        self.url = f"{'https' if tls else 'http'}://{self.host}"
        self.stopped = False
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def serve(self, path, body="", content_type="text/html", status=200, **headers):
        headers = {"Content-Type": content_type} | {name.replace("_", "-"): each for name, each in headers.items()}
        self.routes[path] = status, headers, body.encode() if isinstance(body, str) else body
        return self.url + path

    def redirect(self, path, to):
        return self.serve(path, status=302, Location=to)

    def sitemap(self, path, urls, index=False):
        outer, inner = ("sitemapindex", "sitemap") if index else ("urlset", "url")
        entries = "".join(f"<{inner}><loc>{url}</loc></{inner}>\n" for url in urls)
        xml = f'<{outer} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</{outer}>'
        return self.serve(path, xml, "application/xml")

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def stop(self):
        if not self.stopped:
            self.stopped = True
            self._server.shutdown()
            self._server.server_close()


class Web:
    """Stands in for DNS: the hosts of running sites are on loopback, and no other name exists."""

    def __init__(self):
        self.sites, self.lookups = [], []

    def site(self, host="127.0.0.1", certificate=None):
        tls = None
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            certificate.configure_cert(tls)
        self.sites.append(Site(host, tls))
        return self.sites[-1]

    def settings(self, **changes):
        return Crawl(**{"rate": 1000, "allow_hosts": [site.host for site in self.sites], **changes})

    def stop(self):
        for site in self.sites:
            site.stop()
        self.lookups.clear()

    def getaddrinfo(self, host, port, *_, **__):
        self.lookups.append(host)
        if any(not site.stopped and site.port == port and host in ("127.0.0.1", site.host.split(":")[0])
               for site in self.sites):  # fmt: skip
            return [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", ("127.0.0.1", port))]
        raise socket.gaierror(socket.EAI_NONAME, "no such host")


@pytest.fixture(autouse=True)
def web(monkeypatch):
    web = Web()
    monkeypatch.setattr(socket, "getaddrinfo", web.getaddrinfo)
    yield web
    web.stop()


@pytest.fixture(autouse=True)
def pins(tmp_path, monkeypatch):
    monkeypatch.setenv("UIDIFF_PINS", str(tmp_path / "pins"))
    return tmp_path / "pins"


@pytest.fixture
def site(web):
    return web.site()


@pytest.fixture
def fetch(web):
    """Fetch a URL as a page, with a new fetcher."""
    return lambda url, **changes: CrawlFetcher(url, web.settings(**changes)).fetch(url)
