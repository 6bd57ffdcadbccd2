"""Installs the pinned Tailwind 3, and runs it in one long-lived process on Playwright's Node."""

import json
import os
import shutil
import subprocess
import threading
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from functools import cache
from pathlib import Path

import playwright
from filelock import FileLock

from uidiff.core.errors import MachineError
from uidiff.core.hashing import digest_file
from uidiff.core.paths import tools_home
from uidiff.corpus.npm import run_npm

_HERE = Path(__file__).parent
_MANIFESTS = ("package.json", "package-lock.json")


@cache
def pinned_version(package: str) -> str:
    pin = json.loads((_HERE / "package.json").read_text(encoding="utf-8"))["dependencies"][package]
    return str(pin).rpartition("@")[2]  # an alias is pinned as npm:name@version


def tailwind_version() -> str:
    return pinned_version("tailwindcss")


def tailwind_modules() -> Path:
    """The `node_modules` folder, installed on first use."""
    folder = tools_home() / f"tailwind-{digest_file(_HERE / 'package-lock.json')[:16]}"
    finished = folder / "installed"
    if not finished.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if not finished.exists():
                _install(folder)
                finished.touch()
    return folder / "node_modules"


def _install(folder: Path) -> None:
    for name in _MANIFESTS:
        shutil.copyfile(_HERE / name, folder / name)
    result = run_npm(["ci", "--no-audit", "--no-fund", "--omit=optional"], "Tailwind", folder)
    if result.returncode:
        cause = "\n".join(result.stderr.strip().splitlines()[:6])
        raise MachineError(f"npm could not install Tailwind:\n{cause}\nCheck the network, then run `uidiff setup`.")


class TailwindError(Exception):
    """Tailwind refused a configuration or some CSS."""


class TailwindStopped(TailwindError):
    """Tailwind ran out of time or memory. A busy machine can cause that too."""


class Tailwind(AbstractContextManager["Tailwind"]):
    def __init__(self, seconds: float = 60) -> None:
        """A request that takes over `seconds` is ended, with `TailwindStopped`."""
        self._seconds = seconds
        self._process: subprocess.Popen[str] | None = None

    def __exit__(self, *_: object) -> None:
        self.close()

    def stylesheet(self, classes: Iterable[str], config: Mapping[str, object] | None = None, css: str = "") -> str:
        """Preflight and the rules for some classes, followed by `css`, which may use `@apply`.

        `config["plugins"]` may name official plugins, such as `forms`. Settings that load files or code are ignored.
        """
        return self._ask(call="stylesheet", classes=sorted(set(classes)), config=config or {}, css=css)

    def rules(self, classes: Iterable[str]) -> str:
        """Only the rules for some classes, in order, under the default configuration."""
        return self._ask(call="rules", classes=list(classes))

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def _ask(self, **request: object) -> str:
        if self._process is None or self._process.poll() is not None:
            self._process = _start(subprocess.DEVNULL)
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
            _require_start(self._seconds)
            raise TailwindStopped(f"Tailwind stopped, or took over {self._seconds:g} s")
        reply = json.loads(line)
        if "error" in reply:
            raise TailwindError(reply["error"])
        return str(reply["css"])


def _require_start(seconds: float) -> None:
    """If Tailwind cannot even start, no page or answer is to blame."""
    with _start(subprocess.PIPE) as process:
        try:
            said = process.communicate(timeout=seconds)[1]
        except subprocess.TimeoutExpired:
            process.kill()
            return
    if process.returncode:
        remedy = (
            "Install that library. On Debian and Ubuntu, libatomic.so.1 comes with: apt-get install libatomic1"
            if "shared libraries" in said
            else f"Remove {tailwind_modules().parent}, and run `uidiff setup`."
        )
        cause = "\n".join(said.strip().splitlines()[:6]) or f"It ended with status {process.returncode}."
        raise MachineError(f"Playwright's Node, which runs Tailwind, does not start:\n{cause}\n{remedy}")


def _start(errors: int) -> subprocess.Popen[str]:
    node = Path(playwright.__file__).with_name("driver") / "node"
    server, modules = Path(__file__).resolve().with_name("server.js"), tailwind_modules()
    # Node itself denies all writing, all child processes, and reading anything but Tailwind.
    confined = ["--permission", f"--allow-fs-read={server}", f"--allow-fs-read={modules}", "--max-old-space-size=1024"]
    return subprocess.Popen(
        [node, *confined, server],
        cwd=modules,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        encoding="utf-8",
        env=os.environ | {"NODE_PATH": str(modules)},
    )
