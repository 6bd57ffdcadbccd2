"""Worker processes on this machine.

They are plain subprocesses, not `multiprocessing` ones, so that a script or notebook needs no `__main__` guard.
"""

import math
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from itertools import islice
from multiprocessing import Pipe
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

import psutil

from uidiff.core.errors import InputError, MachineError
from uidiff.corpus.page import WorkerContext
from uidiff.engine.work import TRIES
from uidiff.engine.worker import kill_descendants

Task = TypeVar("Task")
Result = TypeVar("Result")
MOST_WORKERS = 1_024


class WorkerDied(MachineError):
    """Workers die whatever they are given."""


def worker_count(asked: int | None) -> int:
    """By default that of UIDIFF_WORKERS, or else one for each core."""
    origin, text = (
        ("UIDIFF_WORKERS", os.environ.get("UIDIFF_WORKERS", "")) if asked is None else ("--workers", str(asked))
    )
    if not text.strip():
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(ValueError):
        if 1 <= int(text) <= MOST_WORKERS:
            return int(text)
    raise InputError(f"{origin} is {text}. Give a number from 1 to {MOST_WORKERS}.")


def require_executor(executor: str, address: str | None) -> None:
    if executor not in ("local", "ray") or (address and executor != "ray"):
        raise InputError("--executor is local or ray, and --address goes with --executor ray.")
    if executor == "ray" and find_spec("ray") is None:
        raise MachineError("--executor ray needs Ray. In uidiff's folder, run: pip install '.[ray]'")


def kept_ahead(started: Iterable[Task], workers: int) -> Iterator[Task]:
    """Consumes `started`, which submits work as it goes, just far enough ahead that no worker waits."""
    rest = iter(started)
    pending = deque(islice(rest, 2 * workers))
    while pending:
        yield pending.popleft()
        pending.extend(islice(rest, 1))


class _Worker:
    def __init__(self, setup: object) -> None:
        self._scratch = tempfile.mkdtemp(prefix="uidiff-")  # holds browser profiles, which a kill would leave behind
        self._connection, theirs = Pipe()
        # NumPy's thread pools would only fight the other workers for the cores.
        environment = os.environ | {"TMPDIR": self._scratch, "OPENBLAS_NUM_THREADS": "1"}
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "uidiff.engine.worker", str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=environment,
                start_new_session=True,  # Ctrl-C reaches the pool alone, which then ends the workers
            )
        self._unsent = [setup]
        self.tasks = 0

    def ask(self, task: object) -> tuple[Any, BaseException | None]:
        while self._unsent:
            self._connection.send(self._unsent.pop())
        self._connection.send(task)
        self.tasks += 1
        result, error = self._connection.recv()
        return result, error

    def end(self) -> None:
        if self._process.poll() is None:
            with suppress(psutil.Error):
                process = psutil.Process(self._process.pid)
                process.suspend()  # or it would start a new browser in place of the killed one
                kill_descendants(process)
            self._process.kill()
        self._process.communicate()
        shutil.rmtree(self._scratch, ignore_errors=True)


class LocalPool(Generic[Task, Result]):
    """Runs `function(worker, task)`. Workers start when they are first needed, and are replaced if they die."""

    def __init__(
        self,
        function: Callable[[WorkerContext, Task], Result],
        size: int,
        cache: Path,
        environment: str,
        *,
        lost: Result | None = None,
        most_tasks: float = math.inf,
    ) -> None:
        """`lost` is the result of a task that kills its worker on every try. Without it, such a task is an error.

        A worker is replaced after `most_tasks`, which bounds whatever its browser leaks.
        """
        self._lost, self._most_tasks = lost, most_tasks
        self._lost_in_a_row = 0
        self.size = size
        self._setup = (function, cache, environment)
        self._threads = ThreadPoolExecutor(size)
        self._workers: dict[int, _Worker] = {}
        self._lock = threading.Lock()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            while self._workers:
                self._workers.popitem()[1].end()
        self._threads.shutdown()

    def submit(self, task: Task) -> Future[Result]:
        return self._threads.submit(self._run, task)

    def _run(self, task: Task) -> Result:
        thread = threading.get_ident()
        for _ in range(TRIES):
            with self._lock:
                if self._closed:
                    break
                if thread in self._workers and self._workers[thread].tasks >= self._most_tasks:
                    self._workers.pop(thread).end()
                if thread not in self._workers:
                    self._workers[thread] = _Worker(self._setup)
                worker = self._workers[thread]
            try:
                result: Result
                result, error = worker.ask(task)
            except (EOFError, ConnectionError):
                with self._lock:
                    if self._workers.pop(thread, None):
                        worker.end()
                continue
            if error:
                raise error
            self._lost_in_a_row = 0
            return result
        self._lost_in_a_row += 1
        if self._lost is not None and self._lost_in_a_row < TRIES:  # more than that, and no page is to blame
            return self._lost
        raise WorkerDied("Workers keep dying. If memory ran out, use fewer --workers.")
