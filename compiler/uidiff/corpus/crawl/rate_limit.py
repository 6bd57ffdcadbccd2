"""Taking turns at a host, across threads and processes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest


class RateLimiter:
    """Whoever holds `lock` has the host to themselves. The system frees it if they die."""

    def __init__(self, folder: Path, host: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._last = folder / digest(host.rstrip("."))[:32]
        self.lock = FileLock(self._last.with_suffix(".lock"))

    @contextmanager
    def after_pause(self, seconds: float) -> Iterator[None]:
        """Wait until the host has had that long a rest. Hold the lock round this."""
        try:
            rested = time.time() - float(self._last.read_bytes())
        except (FileNotFoundError, ValueError):
            rested = seconds
        time.sleep(min(seconds, max(0.0, seconds - rested)))  # the clock may have been put back
        try:
            yield
        finally:
            write_atomically(self._last, repr(time.time()).encode())
