"""Real Tailwind 3, in one long-lived process on Playwright's Node."""

import json
import os
import subprocess
import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

import playwright

from uidiff.corpus.tailwind.install import tailwind_modules


class TailwindError(Exception):
    """Tailwind refused a configuration or some CSS."""


class TailwindStopped(TailwindError):
    """Tailwind ran out of time or memory. A busy machine can cause that too."""


class Tailwind:
    def __init__(self, seconds: float = 60) -> None:
        """A request that takes over `seconds` is ended, with `TailwindStopped`."""
        self._seconds = seconds
        self._process: subprocess.Popen[str] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def stylesheet(self, classes: Iterable[str], config: Mapping[str, object] | None = None, css: str = "") -> str:
        """Preflight and the rules for some classes, followed by `css`, which may use `@apply`.

        `config["plugins"]` may name official plugins, such as `forms`. Settings that load files or code are ignored.
        """
        return self._ask(call="stylesheet", classes=sorted(set(classes)), config=config or {}, css=css)

    def rules(self, classes: Iterable[str]) -> str:
        """Only the rules for some classes, under the default configuration."""
        return self._ask(call="rules", classes=list(classes))

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def _ask(self, **request: object) -> str:
        if self._process is None or self._process.poll() is not None:
            self._process = _start()
        assert self._process.stdin and self._process.stdout
        timer = threading.Timer(self._seconds, self._process.kill)
        timer.daemon = True
        timer.start()
        try:
            with suppress(BrokenPipeError):
                print(json.dumps(request), file=self._process.stdin, flush=True)
            line = self._process.stdout.readline()
        finally:
            timer.cancel()
        if not line.endswith("\n"):
            self.close()
            raise TailwindStopped(f"Tailwind stopped, or took over {self._seconds:g} s")
        reply = json.loads(line)
        if "error" in reply:
            raise TailwindError(reply["error"])
        return str(reply["css"])


def _start() -> subprocess.Popen[str]:
    node = Path(playwright.__file__).with_name("driver") / ("node.exe" if os.name == "nt" else "node")
    server, modules = Path(__file__).resolve().with_name("server.js"), tailwind_modules()
    # Node itself denies all writing, all child processes, and reading anything but Tailwind.
    confined = ["--permission", f"--allow-fs-read={server}", f"--allow-fs-read={modules}", "--max-old-space-size=1024"]
    return subprocess.Popen(
        [node, *confined, server],
        cwd=modules,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        env=os.environ | {"NODE_PATH": str(modules)},
    )
