"""Retries after a timeout, to tell a slow answer from a machine that is busy or was paused."""

import threading
import time
from collections.abc import Callable
from typing import Self, TypeVar

from uidiff.browser.chromium import BrowserFault
from uidiff.browser.live import LiveBrowser
from uidiff.core.errors import MachineError
from uidiff.core.viewport import Viewport

Result = TypeVar("Result")
_TRIES, _TRIES_TO_BLAME, _CONTROLS = 4, 2, 5
_PAUSE_SECONDS, _BEAT_SECONDS = 2, 0.2
_CONTROL = {"index.html": b"<!doctype html><h1>Control</h1>" + b"<p>This page is known to load at once." * 40}
_CONTROL_FAILED = "a page that is known to be quick timed out too"
_CONTROL_SECONDS = (3, 10)
"""The control gets half the limit that the answer missed, within these bounds. It needs well under one."""


def retried(live: LiveBrowser, work: Callable[[], Result], is_perfect: Callable[[Result], bool]) -> Result:
    """The result of `work`, once a busy machine is ruled out. `live.faults` are then those of that try.

    A timeout or crash stands when it has come twice with no pause and a quick control. Otherwise it is a MachineError.
    """
    blamed = 0
    for tries_left in reversed(range(_TRIES)):
        live.faults.clear()
        live.blocked.clear()
        try:
            with (heartbeat := _Heartbeat()):
                result = work()
        except MachineError:  # a pause can make the browser's launch time out
            if heartbeat.pause and tries_left:
                continue
            raise
        if is_perfect(result) or not (live.faults or (heartbeat.pause and tries_left)):
            return result
        if heartbeat.pause:
            cause = f"uidiff was paused for {heartbeat.pause:.0f} s"
        elif _is_responsive(live):
            if (blamed := blamed + 1) == _TRIES_TO_BLAME or not tries_left:
                return result
        else:
            cause = _CONTROL_FAILED
            if not any(_is_responsive(live) for _ in range(_CONTROLS)):
                break
    raise _too_busy(cause)


def require_responsive(live: LiveBrowser) -> None:
    if not any(_is_responsive(live) for _ in range(_CONTROLS)):
        raise _too_busy(_CONTROL_FAILED)


def _too_busy(cause: str) -> MachineError:
    return MachineError(
        f"This machine is too busy to time an answer: {cause}. The answer is not to blame, and got no score. "
        "Run the command again with fewer --workers or on an idle machine; what was finished is kept."
    )


def _is_responsive(live: LiveBrowser) -> bool:
    faults, (least, most) = list(live.faults), _CONTROL_SECONDS
    seconds = max(least, min([most, *(each.seconds / 2 for each in faults)]))
    try:
        with live.visit(_CONTROL, Viewport(1280, 720), seconds=seconds) as visit:
            visit.open()
            visit.screenshot()
    except BrowserFault:
        return False
    finally:
        live.faults[:] = faults
    return True


class _Heartbeat:
    """Notices that this process was stopped or the machine slept, which a control cannot once they have resumed."""

    pause = 0.0
    """The longest, in seconds."""

    def __enter__(self) -> Self:
        self._ended, self._thread = threading.Event(), threading.Thread(target=self._beat, args=[time.time()])
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._thread.join()

    def _beat(self, last: float) -> None:
        has_ended = False
        while not has_ended:
            has_ended = self._ended.wait(_BEAT_SECONDS)
            now = time.time()  # the monotonic clock stands still while a machine sleeps, and a page's does not
            if now - last > _PAUSE_SECONDS:
                self.pause = max(self.pause, now - last)
            last = now
