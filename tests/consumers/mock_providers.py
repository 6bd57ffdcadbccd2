"""Runs a preset against a mock of its provider: `mock_providers.py NAME BUILD RUN`, in a network namespace.

The mock has the agent run one shell command, and then ends the conversation. It prints the keys that it was sent.
"""

import json
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import uidiff

COMMAND = "render > rendered.txt 2>&1"
CALL = "call_mock"


def responses(request, is_done):
    call = {"type": "function_call", "call_id": CALL, "name": "exec_command"}
    call["arguments"] = json.dumps({"cmd": COMMAND, "yield_time_ms": 120_000})
    text = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    yield {"type": "response.created", "response": {"id": "r"}}
    yield {"type": "response.output_item.done", "item": text if is_done else call}
    yield {"type": "response.completed", "response": {"id": "r"}}


def messages(request, is_done):
    message = {"id": "m", "type": "message", "role": "assistant", "model": request["model"], "content": []}
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": "Done."}
    if not is_done:
        block = {"type": "tool_use", "id": CALL, "name": "Bash", "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps({"command": COMMAND})}
    usage, reason = {"input_tokens": 1, "output_tokens": 1}, "end_turn" if is_done else "tool_use"
    yield {"type": "message_start", "message": {**message, "usage": usage}}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def contents(request, is_done):
    call = {"functionCall": {"id": CALL, "name": "run_shell_command", "args": {"command": COMMAND}}}
    content = {"role": "model", "parts": [{"text": "Done."} if is_done else call]}
    yield {"candidates": [{"content": content, "finishReason": "STOP"}]}


class Provider(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        paths = {"/responses": responses, "/messages": messages, ":streamGenerateContent": contents}
        events = next((each for end, each in paths.items() if self.path.partition("?")[0].endswith(end)), None)
        if events is None:
            return self.send_error(404)
        key = next(filter(None, map(self.headers.get, ("x-api-key", "x-goog-api-key", "authorization"))))
        self.server.seen.append({"key": key.removeprefix("Bearer "), "request": self.path + body})
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in events(json.loads(body), CALL in body):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        return None


if __name__ == "__main__":
    name, build, out = sys.argv[1:]
    assert [each for _, each in socket.if_nameindex() if each.startswith(("e", "w"))] == [], "there is a way out"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        server.seen = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        uidiff.run(build, agent=name, model="mock-model", base_url=url, out=out, limit=1, time_limit=180)
    print(json.dumps(server.seen))
