"""Have a small real model answer some pairs through a real server on loopback, and report on it.

It tests the plumbing and says nothing about difficulty. `make trial-model` installs the server and runs this.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
HOME = Path("build/trial-model").resolve()
BIN = HOME / "venv" / "bin"
PAIRS = 20
SECONDS_TO_START = 900
DOWNLOAD = (
    "import sys, huggingface_hub;"
    "huggingface_hub.snapshot_download(sys.argv[1], local_dir=sys.argv[2], ignore_patterns='onnx/*')"
)


def fetch_model() -> None:
    """A local copy that takes each image whole. Split into tiles, a pair takes over a minute on two cores."""
    folder = HOME / MODEL
    if not (folder / "model.safetensors").exists():
        subprocess.run([BIN / "python", "-c", DOWNLOAD, MODEL, folder], check=True)
    path = folder / "preprocessor_config.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"do_image_splitting": False}, indent=2))


@contextmanager
def serving() -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with (HOME / "server.log").open("wb") as log:
        # From HOME, the model's name is the path of the local copy.
        server = subprocess.Popen(
            [BIN / "transformers", "serve", MODEL, *options],
            cwd=HOME,
            env=os.environ | {"HF_HUB_OFFLINE": "1"},
            stdout=log,
            stderr=log,
        )
    try:
        wait_for(server, f"http://127.0.0.1:{port}/health")
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def wait_for(server: subprocess.Popen[bytes], url: str) -> None:
    deadline = time.monotonic() + SECONDS_TO_START
    while server.poll() is None and time.monotonic() < deadline:
        try:
            httpx.get(url, trust_env=False).raise_for_status()
            return
        except httpx.HTTPError:
            time.sleep(1)
    sys.exit(f"The server did not start. See {HOME / 'server.log'}.")


def uidiff(*arguments: object) -> None:
    if status := subprocess.run([sys.executable, "-m", "uidiff", *map(str, arguments)]).returncode:
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, help="by default, a sample of diffspot that is compiled first")
    parser.add_argument("--out", type=Path, default=HOME, help="gets the folders run and report")
    given = parser.parse_args()
    build, run = given.build or HOME / "sample", given.out / "run"
    if given.build is None:
        uidiff("compile", "diffspot", "--limit", 44, "--out", build)
    fetch_model()
    with serving() as url:
        settings = ["--limit", PAIRS, "--max-tokens", 128, "--concurrency", 1, "--key-variable", "TRIAL_NEEDS_NO_KEY"]
        uidiff("run", build, "--model", MODEL, "--base-url", url, "--out", run, *settings)
    uidiff("report", build, run, "--to", given.out / "report")


if __name__ == "__main__":
    main()
