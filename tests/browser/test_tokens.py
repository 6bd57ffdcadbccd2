"""The servers behind the two browsers answer nobody else."""

import http.client
import socket
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from kit import SCREEN

ASKS = b"""<script>
const socket = new WebSocket('ws://localhost:3000/socket');
Promise.all([
  fetch('http://localhost:4000/simple'), fetch('http://localhost:4000/put', {method: 'PUT'}),
  new Promise((done) => socket.onerror = done),
  new Promise((done) => new SharedWorker('/worker.js').port.onmessage = done),
]).then(() => document.title = 'done', (error) => document.title = error)</script>"""
WORKER = b"onconnect = (event) => fetch('/shared').then(() => event.ports[0].postMessage(1))"


def statuses(port, *paths, **headers):
    def status(method, path):
        with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request(method, path, headers={"Host": "localhost:3000", **headers})
            return connection.getresponse().status

    return {status(method, path) for path in paths for method in ("GET", "BREW")}


def test_assets_need_the_token(worker):
    server, blob = worker.renderer._server, worker.blobs.put(b"target", "css")
    assert statuses(server.server_port, "/", f"/{blob}", blob, "page/") == {403}


def test_a_live_site_is_served_to_its_browser_alone(worker):
    with worker.live.visit({"index.html": b"solution"}, SCREEN) as visit:
        assert visit.open() == 200
        port = worker.live._gateway.server_port
        assert statuses(port, "/") | statuses(port, "/index.html", **{"User-Agent": f"a uidiff-token/{0:032}"}) == {403}


def test_a_sites_own_server_gets_every_kind_of_request_and_never_the_token(worker):
    asked = {}

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            asked[f"{self.command} {self.path}"] = str(self.headers)
            body, kind = (WORKER, "text/javascript") if self.path.endswith(".js") else (ASKS, "text/html")
            self.send_response(200)
            allowed = {"Access-Control-Allow-Origin": "*", "Access-Control-Allow-Methods": "PUT"}
            for name, value in {"Content-Type": kind, "Content-Length": len(body), **allowed}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        do_PUT = do_OPTIONS = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        with worker.live.visit(lambda _: socket.create_connection(server.server_address), SCREEN) as visit:
            assert statuses(worker.live._gateway.server_port, "/stranger") == {403}
            visit.open()
            visit.page.wait_for_function("document.title")
            assert visit.page.title() == "done", visit.console
            token, agent = worker.live._gateway._token, visit.page.evaluate("navigator.userAgent")
        server.shutdown()
    gets = {f"GET /{name}" for name in ("", "simple", "socket", "worker.js", "shared")}
    assert set(asked) - {"GET /favicon.ico"} == {*gets, "OPTIONS /put", "PUT /put"}
    assert token not in str(asked)
    assert all(f"User-Agent: {agent}\n" in headers for headers in asked.values())
