"""Render a page of the work folder as the scorer will, and save its screenshots."""

# This is installed in the sandbox as `render`, so it uses only the standard library. The worker does the rendering.

import argparse
import base64
import json
import os
import socket
import sys
from pathlib import Path

SOCKET = "render.sock"


def parsed(arguments: list[str]) -> tuple[str, str]:
    """The page and the widths."""
    parser = argparse.ArgumentParser("render", description=__doc__)
    parser.add_argument("page", nargs="?", default="", help="a file or a path on the site; by default the first page")
    parser.add_argument("--widths", "--width", nargs="+", default=[], metavar="PX", help="at most 4, as in 375,1280")
    given = parser.parse_args(arguments)
    return given.page, ",".join(given.widths)


def main() -> int:
    (page, widths), here = parsed(sys.argv[1:]), Path.cwd()
    os.chdir(Path(__file__).resolve().parent.parent)  # a socket's path must be short
    with socket.socket(socket.AF_UNIX) as worker:
        worker.connect(SOCKET)
        worker.sendall(json.dumps({"page": page, "widths": widths}).encode() + b"\n")
        reply = json.load(worker.makefile("rb"))
    os.chdir(here)
    for name, image in reply["images"].items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(base64.b64decode(image))
    print(reply["text"], file=sys.stderr if reply["failed"] else sys.stdout)
    return int(reply["failed"])


if __name__ == "__main__":
    sys.exit(main())
