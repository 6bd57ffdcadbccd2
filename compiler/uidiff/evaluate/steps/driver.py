"""The runner's hold on a tab: its clock, and calls into the page that outlive a navigation."""

import json
import time
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary, proxy

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Frame, Request

from uidiff.browser.live import Visit
from uidiff.browser.tab import HELPERS, SEEING, source_of
from uidiff.core.errors import PageSkipped

_CLOCK = Path(__file__).with_name("clock.js")
_OWN = ("quiet", "text", "sight", "rows", "targets", "expectations", "actions", "step")
_PARTS = (HELPERS, *SEEING, *(Path(__file__).with_name(f"{name}.js") for name in _OWN))
_GONE = ("Cannot find context", "context was destroyed", "target navigated", "Promise was collected")
"""Words of the errors that mean only that the document was replaced."""
_MOST_TRIES = 50


class StepFailed(Exception):
    """Says what was found instead."""


class Driver:
    def __init__(self, visit: Visit) -> None:
        self._visit: Visit = proxy(visit)
        self._world: int | None = None
        self._loading: set[Request] = set()
        self.dialogs_before = len(visit.dialogs)
        """How many the page had opened before the last action."""
        self.is_late = visit.page.url != "about:blank"
        """Whether the page may have timers that run by the real clock."""
        visit.paint_less()  # steps make many frames that nobody sees
        visit.page.add_init_script(source_of(_CLOCK))
        if self.is_late:
            visit.session.send("Runtime.evaluate", {"expression": source_of(_CLOCK)})
        visit.page.on("request", self._on_request)
        visit.page.on("requestfinished", self._on_end)
        visit.page.on("requestfailed", self._on_end)
        visit.page.on("framenavigated", self._on_navigation)

    def call(self, name: str, argument: object = None) -> dict[str, Any]:
        """One of `calls` in step.js. It starts again in the next document if the page leaves meanwhile."""
        expression = f"uidiffSteps({json.dumps(name)}, {json.dumps(argument)}, {1000 * self._visit.patience})"
        tries = 0
        while tries < _MOST_TRIES:
            self._await_code()
            try:
                outcome: dict[str, Any] | None = self._evaluate(expression)
            except PlaywrightError as error:
                if not any(words in error.message for words in _GONE):
                    raise
                self._world, tries = None, tries + 1
                continue
            if outcome is None:
                continue
            if outcome["late"]:
                self._visit.give_up(outcome["late"])
            has_acted = isinstance(argument, dict) and "do" in argument and "failure" not in outcome
            if has_acted or not self._loading:
                return outcome
            tries += 1
        raise StepFailed("the page never stops loading")

    def _evaluate(self, expression: str) -> Any:
        send = self._visit.session.send
        if self._world is None:
            made = send("Page.createIsolatedWorld", {"frameId": self._visit.frame_id, "worldName": "uidiff-steps"})
            self._world = made["executionContextId"]
            # Alone, the source is the same for every document, so the browser compiles it once.
            source = f"if (!globalThis.uidiffSteps) ((uidiff) => {{{source_of(*_PARTS)}}})({{}})"
            send("Runtime.evaluate", {"expression": source, "contextId": self._world})
        reply = send("Runtime.evaluate", {"expression": expression, "awaitPromise": True, "contextId": self._world})
        if failure := reply.get("exceptionDetails"):
            said = failure.get("exception", {}).get("description", failure["text"])
            if "uidiffSteps is not defined" in said:  # a new process has given the old world's number to another
                raise PlaywrightError(_GONE[0])
            raise StepFailed(f"the page could not be read ({said[:300]})")
        return json.loads(reply["result"]["value"])

    def _await_code(self) -> None:
        """The page's own count misses the scripts and styles that it imports on demand."""
        end = time.monotonic() + self._visit.patience
        while self._loading and time.monotonic() < end:
            self._visit.page.wait_for_timeout(5)
        if self._loading:
            self._visit.give_up("a script or stylesheet")
        self._loading.clear()

    def _on_request(self, request: Request) -> None:
        if request.resource_type in ("script", "stylesheet"):
            self._loading.add(request)

    def _on_navigation(self, frame: Frame) -> None:
        if frame.parent_frame is None:
            self._loading.clear()

    def _on_end(self, request: Request) -> None:
        self._loading.discard(request)


_DRIVERS: WeakKeyDictionary[Visit, Driver] = WeakKeyDictionary()


def take_control(visit: Visit) -> Driver:
    """From now on the page's timers fire only during steps. Call it before `visit.open`, to hold all of them."""
    if visit not in _DRIVERS:
        _DRIVERS[visit] = Driver(visit)
    return _DRIVERS[visit]


def open_when_ready(visit: Visit, milliseconds: int = 1_500, path: str = "") -> int:
    """Load a page, skip that much of its time for late content, and leave its timers to the real clock."""
    driver = take_control(visit)
    status = visit.open(path)
    try:
        driver.call("wait", 0)
        visit.rest()  # which scrolls, and so may set timers
        driver.call("release", milliseconds)
    except StepFailed as failure:
        raise PageSkipped("not loaded", str(failure)) from None
    return status
