"""Timing a whole compile, and a function over a pool of workers."""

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


@dataclass(frozen=True)
class Compiled:
    build: uidiff.Build
    seconds: float
    peak_bytes: int
    """Proportional set size of all its processes, browsers included, sampled every few seconds."""

    def ids(self) -> set[str]:
        return {item["id"] for item in self.build.rows("items")}


def timed_compile(arguments: Sequence[str], out: Path, cache: Path) -> Compiled:
    """The whole command, from start-up to the published build."""
    command = [sys.executable, "-m", "uidiff", "compile", "diffspot", *arguments, "--out", str(out)]
    started, peak = time.perf_counter(), 0
    process = subprocess.Popen(command, env=os.environ | {"UIDIFF_CACHE": str(cache)}, stdout=subprocess.DEVNULL)
    ended = threading.Event()

    def sample() -> None:
        nonlocal peak
        family = [psutil.Process()]
        while not ended.wait(0.2 * len(family)):  # often once the browsers are gone and the tables are being sorted
            with suppress(psutil.Error):
                root = psutil.Process(process.pid)
                family = [root, *root.children(recursive=True)]
                peak = max(peak, sum(each.memory_full_info().pss for each in family))

    threading.Thread(target=sample, daemon=True).start()
    status, seconds = process.wait(), time.perf_counter() - started
    ended.set()
    if status not in (0, 3):
        sys.exit(f"The compile ended with status {status}.")
    return Compiled(uidiff.open(out), seconds, peak)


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
