"""A page with its scripts running, on a clock that only uidiff moves."""

import base64
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, ConsoleMessage, Page
from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.chromium import Chromium
from uidiff.browser.tab import SERIALISER, ScriptError, Tab
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.freeze.files import Files
from uidiff.corpus.freeze.traffic import Event, Traffic
from uidiff.corpus.page import Resource

_SCRIPTS = Path(__file__).with_name("scripts")
_BEFORE_THE_PAGE = [_SCRIPTS / "clock.js", _SCRIPTS / "hooks.js"]
_OWN_WORLD = [
    SERIALISER,
    *(_SCRIPTS / f"{name}.js" for name in ("survey", "layers", "still", "mend", "sprites", "copy")),
]
# Whatever is not intercepted, such as a pop-up, goes to a proxy that cannot be found. That covers loopback too.
_DEAD_END = {"server": "http://nowhere.invalid:1", "bypass": "<-loopback>"}
_NO_ROUTE = re.compile(
    r"No routes? matche[ds] (location|URL)|is not able to match the URL|No match found for loc|NG04002"
)
_POLL_MS = 3
_RELEASE_MS = 400  # the compositor lets go of bitmaps on its own clock, and does not say when
_MOST_POLLS = 400  # a body that the page never reads is never reported as loaded
_MOST_ROUNDS = 150  # in one settling; a page may poll for ever


def live_context(chromium: Chromium, viewport: Viewport) -> BrowserContext:
    context = chromium.new_context(viewport, proxy=_DEAD_END)
    context.add_init_script("\n".join(script.read_text(encoding="utf-8") for script in _BEFORE_THE_PAGE))
    return context


class LiveTab(Tab):
    """Runs uidiff's scripts in a world of their own, where the page has redefined nothing."""

    def __init__(self, page: Page, document: Resource, files: Files) -> None:
        super().__init__(page)
        self.has_policy = bool(document.policy)
        self.has_route = True
        """False once a router has said that it has no view for this address."""
        self._url = document.url
        self._frame_id = self.session.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        self._traffic = Traffic(self.session, files, document, self._frame_id)
        self._documents: list[str] = []
        self._refreshing = False
        self._world = 0
        self.session.on("Page.frameNavigated", self._on_navigated)
        self.session.on("Page.frameRequestedNavigation", self._on_leaving)
        self.session.send("Page.enable")
        page.on("console", self._on_console)

    def open(self) -> None:
        self.session.send("Animation.setPlaybackRate", {"playbackRate": 0})
        if failure := self.session.send("Page.navigate", {"url": self._url}).get("errorText"):
            raise PageSkipped("not loaded", f"the browser gave {failure}")
        while not self._documents:
            self.page.wait_for_timeout(_POLL_MS)
        self.session.send("Animation.setPlaybackRate", {"playbackRate": 0})
        world = {"frameId": self._frame_id, "contentSecurityPolicy": ""}  # the page's policy binds only the page
        self._world = self.session.send("Page.createIsolatedWorld", world)["executionContextId"]
        self.install(*_OWN_WORLD)
        self.settle()
        self.park_mouse()  # any sooner, it would wait for a frame that held requests are blocking

    def check_stayed(self) -> None:
        """Reloading is harmless, and a refresh is judged by its markup, because it runs on the real clock."""
        destination = next(iter(self._documents[1:]), None if self._refreshing else self._traffic.left_for)
        if destination and (self._documents[1:] or destination != self._url.partition("#")[0]):
            raise PageSkipped("redirect", f"a script sends the visitor to {destination[:200]}")

    def settle(self) -> None:
        """Answer requests, a turn at a time, until the page has none left and has drawn a frame."""
        for _ in range(_MOST_ROUNDS):
            parsed = self._wait_until_quiet(with_frame=False)
            self.check_stayed()
            if self._traffic.release():
                continue
            self._wait_until_quiet(with_frame=parsed)
            if not self._traffic.release() and parsed:
                return

    def advance(self, milliseconds: int) -> None:
        self.in_page(f"everywhere('advance', {milliseconds})")
        self.call("finishAnimations")
        self.settle()

    def in_page(self, call: str) -> Any:
        """Call one of the functions that were planted in the page's own world."""
        return super()._evaluate(f"__uidiff.{call}")

    def tailwind_config(self) -> dict[str, Any]:
        with suppress(ScriptError):  # it may hold a cycle
            if isinstance(config := json.loads(self.in_page("tailwindConfig()") or "{}"), dict):
                return config
        return {}

    def read_blob(self, url: str) -> Resource | None:
        blob = self.call("readBlob", url)
        return Resource(url, base64.b64decode(blob["base64"]), blob["type"]) if blob else None

    def note_top_layer(self) -> None:
        """No script can see the order of modal dialogs and popovers."""
        self.session.send("DOM.getDocument", {"depth": 0})
        for node in self.session.send("DOM.getTopLayerElements")["nodeIds"]:
            found = self.session.send("DOM.resolveNode", {"nodeId": node, "executionContextId": self._world})
            add = {"functionDeclaration": "function () { uidiff.addLayer(this) }"}
            self.session.send("Runtime.callFunctionOn", add | {"objectId": found["object"]["objectId"]})
        self.session.send("DOM.disable")

    def forget_decoded_images(self) -> None:
        """A bitmap is scaled from the copies that earlier frames left, which a fresh load does not have."""
        self.call("setHidden", True)
        self.capture()
        self.page.wait_for_timeout(_RELEASE_MS)
        self.session.send("Memory.simulatePressureNotification", {"level": "critical"})
        self.page.wait_for_timeout(_RELEASE_MS)
        self.capture()
        self.call("setHidden", False)
        self.call("settleAll", False)

    def close(self) -> None:
        with suppress(PlaywrightError):  # its browser may be dead
            self.page.context.close()

    def _wait_until_quiet(self, *, with_frame: bool) -> bool:
        """True if the document has been parsed."""
        polls = 0
        while True:
            if self._traffic.quiet():
                parsed = bool(self.call("idle", with_frame))
                if self._traffic.quiet():
                    return parsed
            self.page.wait_for_timeout(_POLL_MS)
            polls += 1
            if polls % _MOST_POLLS == 0:
                self._traffic.forget_stragglers()

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type in ("warning", "error") and _NO_ROUTE.search(message.text):
            self.has_route = False

    def _on_navigated(self, event: Event) -> None:
        if event["frame"]["id"] == self._frame_id:
            self._documents.append(event["frame"]["url"])

    def _on_leaving(self, event: Event) -> None:
        if event["frameId"] == self._frame_id and not self._traffic.left_for:
            self._refreshing = event["reason"] == "metaTagRefresh"

    def _evaluate(self, expression: str, **options: object) -> Any:
        return super()._evaluate(expression, contextId=self._world)
