"""A deadline that stands still while uidiff itself is the one keeping the page waiting."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from uidiff.browser.chromium import BrowserFault, Chromium


class Budget:
    def __init__(self, chromium: Chromium, seconds: float) -> None:
        self._chromium = chromium
        self._seconds = self._left = seconds
        self._deadline = ExitStack()
        self._since: float | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            with self._deadline:
                self._resume()
                yield
        except BrowserFault as fault:
            if fault.reason != "timed out" and self._left > 0:
                raise
            raise BrowserFault("timed out", f"the page kept the browser busy for over {self._seconds:g} s") from fault
        finally:
            self._since = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        if self._since is None:
            yield
            return
        self._left -= time.monotonic() - self._since
        self._since = None
        self._deadline.close()
        try:
            yield
        finally:
            self._resume()

    def _resume(self) -> None:
        self._deadline.enter_context(self._chromium.deadline(max(self._left, 0)))
        self._since = time.monotonic()
