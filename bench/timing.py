"""Timing whole commands, and a function over a pool of workers."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

import uidiff
from uidiff.corpus.page import WorkerContext
from uidiff.engine.pool import LocalPool

_INCOMPLETE = 3


@dataclass(frozen=True)
class Compiled:
    build: uidiff.Build
    seconds: float
    peak_bytes: int
    """Proportional set size of all its processes, browsers included, sampled every few seconds."""

    @property
    def stored_bytes(self) -> int:
        return sum(path.stat().st_size for path in self.build.path.rglob("*") if path.is_file())

    def ids(self) -> set[str]:
        return {item["id"] for item in self.build.rows("items")}


@dataclass(frozen=True)
class Version:
    """A tree of uidiff's source. Its commands are timed whole, with start-up, and use this environment's libraries."""

    tree: Path = Path(__file__).parents[1]

    @classmethod
    def at(cls, commit: str, folder: Path) -> "Version":
        for command in (
            ["git", "clone", "--quiet", "--no-checkout", cls.tree, folder],
            ["git", "-C", folder, "checkout", "--quiet", commit],
            [sys.executable, "-m", "compileall", "-q", folder / "compiler"],
        ):
            subprocess.run(list(map(str, command)), check=True)
        return cls(folder)

    def has(self, spec: str) -> bool:
        return any((self.tree / "specs").rglob(f"{spec}.yaml"))

    def run(self, arguments: Sequence[str], cache: Path) -> float:
        started = time.perf_counter()
        _finish(self._start(arguments, cache))
        return time.perf_counter() - started

    def compile(self, spec: str, arguments: Sequence[str], out: Path, cache: Path) -> Compiled:
        started, peak, ended = time.perf_counter(), 0, threading.Event()
        process = self._start(["compile", spec, *arguments, "--out", str(out)], cache)

        def sample() -> None:
            nonlocal peak
            family = [psutil.Process()]
            while not ended.wait(0.2 * len(family)):  # often once the browsers are gone and the tables are sorted
                with suppress(psutil.Error):
                    family = family_of(psutil.Process(process.pid))
                    peak = max(peak, memory_of(family))

        threading.Thread(target=sample, daemon=True).start()
        _finish(process)
        seconds = time.perf_counter() - started
        ended.set()
        return Compiled(uidiff.open(out), seconds, peak)

    def _start(self, arguments: Sequence[str], cache: Path) -> subprocess.Popen[bytes]:
        environment = os.environ | {"UIDIFF_CACHE": str(cache), "PYTHONPATH": str(self.tree / "compiler")}
        command = [sys.executable, "-m", "uidiff", *arguments]
        return subprocess.Popen(command, env=environment, cwd=self.tree, stdout=subprocess.DEVNULL)


def _finish(process: subprocess.Popen[bytes]) -> None:
    if process.wait() not in (0, _INCOMPLETE):
        sys.exit(f"{process.args!r} ended with status {process.returncode}.")


def family_of(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def memory_of(processes: Sequence[psutil.Process]) -> int:
    total = 0
    for each in processes:
        with suppress(psutil.NoSuchProcess):
            total += each.memory_full_info().pss
    return total


def timed_map(
    function: Callable[[WorkerContext, Any], Any], tasks: Sequence[Any], workers: int, blobs_home: Path
) -> tuple[float, list[Any]]:
    """Starting the workers is left out of the time, which only flatters a baseline."""
    with LocalPool(function, workers, blobs_home, "") as pool:
        for future in [pool.submit(tasks[0]) for _ in range(workers)]:
            future.result()
        started = time.perf_counter()
        results = [future.result() for future in [pool.submit(task) for task in tasks]]
        return time.perf_counter() - started, results
