"""Real Tailwind 3, in one long-lived process on Playwright's Node."""

import json
import os
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Self

import playwright

from uidiff.corpus.tailwind.install import tailwind_modules


class TailwindError(Exception):
    """Tailwind refused a configuration or some CSS."""


class Tailwind:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def stylesheet(self, classes: Iterable[str], config: Mapping[str, object] | None = None, css: str = "") -> str:
        """Preflight and the rules for some classes, followed by `css`, which may use `@apply`."""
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
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline() or '{"error": "Tailwind stopped"}')
        if "error" in reply:
            raise TailwindError(reply["error"])
        return str(reply["css"])


def _start() -> subprocess.Popen[str]:
    node = Path(playwright.__file__).with_name("driver") / ("node.exe" if os.name == "nt" else "node")
    return subprocess.Popen(
        [node, Path(__file__).with_name("server.js")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        env=os.environ | {"NODE_PATH": str(tailwind_modules())},
    )
