"""A tab driven through the DevTools protocol, which is quicker than Playwright's page calls."""

import base64
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Page

from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import View, Viewport

HELPERS = Path(__file__).with_name("tab.js")
SERIALISER = Path(__file__).with_name("serialise.js")
SEEING = (Path(__file__).with_name("colour.js"), Path(__file__).with_name("seeing.js"))
"""Helpers for scripts that inspect what a page renders."""
STATE = "data-uidiff-state"
"""The attribute by which a frozen page asks for one element to be shown with `hover` or `focus`."""
_FORCED = {"hover": (["hover"], ["hover"]), "focus": (["focus", "focus-visible", "focus-within"], ["focus-within"])}
"""The pseudo-classes of the element, and of its ancestors."""


class ScriptError(PageSkipped):
    """One of uidiff's in-page scripts threw. A page can bring that about, as by naming a field after a DOM property."""


@cache
def source_of(*scripts: Path) -> str:
    return ";\n".join(script.read_text(encoding="utf-8") for script in scripts)


class Tab:
    clips_page = True
    """Whether the browser paints only what is in the window, unless a capture asks for more."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self._deferred: list[str] = []
        self._installed: list[Path] = []
        self._clipped: View | None = None
        self._is_forcing = False

    def install(self, *scripts: Path) -> None:
        """Run each script once. They add functions to `uidiff`, which lasts until the tab navigates."""
        if missing := [script for script in (HELPERS, *scripts) if script not in self._installed]:
            self._evaluate(f"{source_of(*missing)};\nundefined")
            self._installed += missing

    def navigate(self, url: str) -> None:
        self._deferred.clear()
        self.page.goto(url)
        self._installed.clear()

    def call(self, function: str, *arguments: object) -> Any:
        """Call `uidiff.<function>` with JSON arguments, and await its JSON result."""
        self.install()
        self.defer(function, *arguments)
        calls, self._deferred = ", ".join(self._deferred), []
        # One string crosses the protocol many times faster than a tree of values.
        return json.loads(self._evaluate(f"(async () => JSON.stringify(({calls}) ?? null))()"))

    def defer(self, function: str, *arguments: object) -> None:
        """Make a call together with the next `call`, which saves a round trip. A capture does not wait for it."""
        self._deferred.append(f"await uidiff.{function}(...{json.dumps(arguments)})")

    def aim(self, view: View) -> None:
        """Choose the part of the loaded page that is measured and captured."""
        if view.page_height and self.clips_page:
            self.call("renderOffscreen")
        if not view.is_first_screen:
            self.call("aim", view.scroll_y, view.height)
        self._clipped = None if view.is_window_sized else view

    def enter_state(self) -> None:
        """Force the state that the document asks for. Unlike real input, that neither scrolls nor shows a caret."""
        state = self._evaluate(f"document.querySelector('[{STATE}]')?.getAttribute('{STATE}')")
        if state not in _FORCED:
            return
        self._is_forcing = True
        self.session.send("DOM.enable")
        self.session.send("CSS.enable")
        root = self.session.send("DOM.getDocument", {"depth": 0})["root"]["nodeId"]
        for selector, classes in zip((f"[{STATE}]", f":has([{STATE}])"), _FORCED[state], strict=True):
            for node in self.session.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]:
                self.session.send("CSS.forcePseudoState", {"nodeId": node, "forcedPseudoClasses": classes})
        self.call("relayout")
        self.call("settle")

    def leave_state(self) -> None:
        if self._is_forcing:
            self.session.send("CSS.disable")
            self.session.send("DOM.disable")
            self._is_forcing = False

    def capture(self) -> bytes:
        """As PNG."""
        return self._capture(self._clipped)

    def capture_rows(self, top: int, height: int) -> bytes:
        """A strip of a whole page's image, in CSS pixels."""
        return self._capture(self._clipped and self._clipped._replace(scroll_y=top, page_height=height))

    def _capture(self, view: View | None) -> bytes:
        request: dict[str, object] = {"format": "png", "optimizeForSpeed": True}
        if view:
            # A clip counts from the page's left edge, which lies outside the window if a right-to-left page overflows.
            left = self.session.send("Page.getLayoutMetrics")["cssLayoutViewport"]["pageX"]
            clip = {"x": left, "y": view.scroll_y, "width": view.viewport.width, "height": view.height, "scale": 1}
            request |= {"clip": clip, "captureBeyondViewport": self.clips_page and view.page_height is not None}
        return base64.b64decode(self.session.send("Page.captureScreenshot", request)["data"])

    def park_mouse(self) -> None:
        """A tab's first document has a phantom :hover at (0, 0) until the mouse moves."""
        self.session.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": -1, "y": -1})

    def set_metrics(self, viewport: Viewport, scale: float = 1) -> None:
        """A screenshot uses only the metrics that were set through its own session."""
        metrics = viewport._asdict() | {"deviceScaleFactor": scale, "mobile": False}
        self.session.send("Emulation.setDeviceMetricsOverride", metrics)

    def close(self) -> None:
        """Close the tab's whole context."""
        with suppress(PlaywrightError):  # its browser may be dead
            self.page.context.close()

    def _evaluate(self, expression: str, **options: object) -> Any:
        reply = self.session.send("Runtime.evaluate", {"expression": expression, "awaitPromise": True, **options})
        if failure := reply.get("exceptionDetails"):
            raise ScriptError("not measured", failure.get("exception", {}).get("description", failure["text"])[:500])
        return reply["result"].get("value")
