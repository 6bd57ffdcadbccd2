"""An OpenAI-compatible chat server on loopback."""

import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG_UP = None, None
"""Close the connection without a word."""


def completion(text, finish_reason="stop", usage=None, **more):
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"role": "assistant", "content": text, **more}}
    return 200, {"choices": [choice], "usage": usage or {"prompt_tokens": 11, "completion_tokens": 5}}


def failure(status, message, **more):
    return status, {"error": {"message": message, **more}}


class ChatServer(ThreadingHTTPServer):
    """`answer` takes a request's body, and gives the reply's text or a status with a body, and perhaps headers.

    A body is sent as JSON, unless it is bytes or an iterator of them. To stall, wait for `closing`.
    """

    request_queue_size = 64

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.requests, self.keys, self.paths = answer, [], [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(sent := self.rfile.read(length)) < length:  # the client was killed
            return
        request = json.loads(sent)
        self.server.requests.append(request)
        self.server.keys.append(self.headers["Authorization"])
        self.server.paths.append(self.path)
        answer = self.server.answer(request)
        status, body, *headers = completion(answer) if isinstance(answer, str) else answer
        if status is None:
            return
        if not isinstance(body, Iterator):
            body = [body if isinstance(body, bytes) else json.dumps(body).encode()]
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            for name, value in (headers[0] if headers else {"retry-after-ms": "1"}).items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in body:
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass
