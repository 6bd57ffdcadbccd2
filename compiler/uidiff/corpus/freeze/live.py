"""A page with its scripts running, on a virtual clock, with its requests answered in a repeatable order."""

import base64
import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import CDPSession, ConsoleMessage
from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.chromium import Chromium
from uidiff.browser.tab import SERIALISER, ScriptError, Tab, source_of
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.freeze.images import without_animation
from uidiff.corpus.freeze.resources import PageResources
from uidiff.corpus.page import Refusal, Resource

Event = dict[str, Any]

_OPTIONAL_FONT = re.compile(rb"(font-display\s*:\s*)(?:optional|fallback)")
# wget rewrites the addresses in a stylesheet, and uidiff its `font-display`. The browser would then drop it unseen.
_INTEGRITY = re.compile(rb"""(<link\b[^<>]*?\s)integrity=(?:"sha[^"<>]*"|'sha[^'<>]*'|sha[^\s<>]*)""")
_TYPES = {"Stylesheet": "text/css", "Script": "text/javascript"}
_OTHER_SITE = Refusal("frame from another site", "It is left empty.")
_NOT_GET = Refusal("not a GET request", "A page may only read.")

_SCRIPTS = Path(__file__).with_name("scripts")
_INIT_SCRIPTS = [_SCRIPTS / "clock.js", _SCRIPTS / "hooks.js"]
_ISOLATED_SCRIPTS = [
    SERIALISER,
    *(_SCRIPTS / f"{name}.js" for name in ("survey", "layers", "still", "normalise", "sprites", "copy")),
]
# Whatever is not intercepted, such as a pop-up, goes to a proxy that cannot be found. That covers loopback too.
_UNREACHABLE_PROXY = {"server": "http://nowhere.invalid:1", "bypass": "<-loopback>"}
_NO_ROUTE = re.compile(
    r"No routes? matche[ds] (location|URL)|is not able to match the URL|No match found for loc|NG04002"
)
_POLL_MS = 3
_RELEASE_MS = 400  # the compositor lets go of bitmaps on its own clock, and does not say when
_MAX_POLLS = 400  # a body that the page never reads is never reported as loaded
_MAX_ROUNDS = 150  # in one settling; a page may poll for ever


def with_blocking_fonts(source: bytes) -> bytes:
    """CSS whose fonts are used however late they come, so that a busy machine renders the same page."""
    return _OPTIONAL_FONT.sub(rb"\1block", source)


class _Priority(NamedTuple):
    rank: int
    alone: bool
    """Its response runs the page's code at once, so two together would race."""


_BLOCKING_SCRIPT = _Priority(1, alone=False)


def _priority(event: Event) -> _Priority:
    kind, urgent = event["resourceType"], event["request"]["initialPriority"] not in ("Low", "VeryLow")
    if kind == "Stylesheet":
        return _Priority(0, alone=False)
    if kind == "Script":
        return _BLOCKING_SCRIPT if urgent else _Priority(2, alone=True)
    return {"Font": _Priority(3, alone=False), "Image": _Priority(5, alone=False)}.get(kind, _Priority(4, alone=True))


class RequestQueue:
    def __init__(self, session: CDPSession, files: PageResources, frame_id: str) -> None:
        self.left_for: str | None = None
        """Where the page tried to go."""
        self.in_flight: set[str] = set()
        self._session = session
        self._files = files
        self._document = files.document
        self._frame_id = frame_id
        self._opened = False
        self._held: list[Event] = []
        self._urls: dict[str, str] = {}
        self._answered: set[str] = set()
        self._failure: Exception | None = None
        session.on("Fetch.requestPaused", self._on_paused)
        session.on("Network.requestWillBeSent", self._on_sent)
        session.on("Network.loadingFinished", self._on_ended)
        session.on("Network.loadingFailed", self._on_ended)
        session.send("Network.enable", {"maxTotalBufferSize": 1, "maxResourceBufferSize": 1})
        session.send("Fetch.enable")

    def quiet(self) -> bool:
        """No request is in flight that could change which is answered next."""
        if self._failure:
            raise self._failure
        if any(_priority(event) <= _BLOCKING_SCRIPT for event in self._held):
            # The browser keeps lesser requests back until these are answered.
            return self.in_flight.isdisjoint(self._answered)
        return self.in_flight <= {event.get("networkId") for event in self._held}

    def forget_unfinished(self) -> None:
        self.in_flight &= {event.get("networkId") for event in self._held}

    def release(self) -> bool:
        """Answer the held requests of the highest priority. False if none were held."""
        if not self._held:
            return False
        priority = min(map(_priority, self._held))
        due = sorted(
            (event for event in self._held if _priority(event) == priority), key=lambda each: each["request"]["url"]
        )
        for event in due[:1] if priority.alone else due:
            self._held.remove(event)
            self._answer(event)
        return True

    def _on_sent(self, event: Event) -> None:
        self._urls[event["requestId"]] = event["request"]["url"]
        if event["request"]["url"].startswith("http") and event.get("type") not in ("Media", "Ping", "Preflight"):
            self.in_flight.add(event["requestId"])

    def _on_ended(self, event: Event) -> None:
        self.in_flight.discard(event["requestId"])
        if (url := self._urls.pop(event["requestId"], None)) and event.get("blockedReason") == "csp":
            self._files.block(url, event["type"])

    def _on_paused(self, event: Event) -> None:
        self._answered.discard(event.get("networkId", ""))  # a redirect keeps its id
        # These two stop the page from answering uidiff, so they cannot be held.
        if event["resourceType"] == "Document" and event["frameId"] == self._frame_id:
            self._at_once(self._navigate, event)
        elif event["resourceType"] == "XHR" and event["request"]["initialPriority"] == "VeryHigh":  # synchronous
            self._at_once(self._answer, event)
        else:
            self._held.append(event)

    def _at_once(self, answer: Callable[[Event], None], event: Event) -> None:
        try:
            answer(event)
        except Exception as failure:  # Playwright would lose it
            self._failure = self._failure or failure
            with suppress(PlaywrightError):
                self._refuse(event)

    def _navigate(self, event: Event) -> None:
        if not self._opened:
            self._opened = True
            self._fulfil(event, self._document)
            return
        self.left_for = self.left_for or event["request"]["url"]
        self._reply(event, 204, {})  # the browser stays where it is

    def _answer(self, event: Event) -> None:
        request, kind = event["request"], event["resourceType"]
        url, is_frame = request["url"], kind == "Document"
        if request["method"] == "OPTIONS":
            self._reply(event, 204, {"Access-Control-Allow-Headers": "*"})
            return
        if request["method"] != "GET":
            self._files.report(url, _NOT_GET)
        elif is_frame and urlsplit(url)[:2] != urlsplit(self._document.url)[:2]:
            self._files.report(url, _OTHER_SITE)
        elif isinstance(answer := self._files.need(url, kind), Resource) and not (is_frame and answer.status >= 400):
            if answer.url.partition("#")[0] == url or "redirectedRequestId" in event:
                self._fulfil(event, answer)
            else:
                self._reply(event, 302, {"Location": answer.url})
            return
        if is_frame:
            self._reply(event, 204, {})  # a failure would render the browser's error page
        else:
            self._refuse(event)

    def _fulfil(self, event: Event, resource: Resource) -> None:
        resource = without_animation(resource)
        body = (
            with_blocking_fonts(resource.body) if event["resourceType"] in ("Document", "Stylesheet") else resource.body
        )
        if event["resourceType"] == "Document":
            body = _INTEGRITY.sub(rb"\1", body)
        headers = {"Content-Type": resource.content_type or _TYPES.get(event["resourceType"], "")}
        if resource.policy:
            headers["Content-Security-Policy"] = resource.policy
        self._reply(event, resource.status, headers, body)

    def _reply(self, event: Event, status: int, headers: dict[str, str], body: bytes = b"") -> None:
        # Fetchers keep no headers, and what a page may read is for them to decide.
        origin = event["request"]["headers"].get("Origin", "*")
        headers |= {"Access-Control-Allow-Origin": origin, "Access-Control-Allow-Credentials": "true"}
        headers |= {"Content-Length": str(len(body)), "Cache-Control": "max-age=31536000"}
        self._send(
            "Fetch.fulfillRequest",
            event,
            responseCode=status,
            responsePhrase="-",
            responseHeaders=[{"name": name, "value": value} for name, value in headers.items()],
            body=base64.b64encode(body).decode(),
        )

    def _refuse(self, event: Event) -> None:
        self._send("Fetch.failRequest", event, errorReason="Failed")

    def _send(self, method: str, event: Event, **values: object) -> None:
        self._answered.add(event.get("networkId", ""))
        try:
            self._session.send(method, {"requestId": event["requestId"], **values})
        except PlaywrightError as error:
            if "Invalid InterceptionId" not in error.message:  # the page has withdrawn the request
                raise
            self.in_flight.discard(event.get("networkId", ""))


class LiveTab(Tab):
    """Runs uidiff's scripts in a world of their own, where the page has redefined nothing."""

    def __init__(self, chromium: Chromium, viewport: Viewport, files: PageResources) -> None:
        context = chromium.new_context(viewport, proxy=_UNREACHABLE_PROXY)
        context.add_init_script(source_of(*_INIT_SCRIPTS))
        super().__init__(context.new_page())
        self.has_route = True
        """False once a router has said that it has no view for this address."""
        self._url = files.document.url
        self._frame_id = self.session.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        self._requests = RequestQueue(self.session, files, self._frame_id)
        self._documents: list[str] = []
        self._refreshing = False
        self._world = 0
        self.session.on("Page.frameNavigated", self._on_navigated)
        self.session.on("Page.frameRequestedNavigation", self._on_leaving)
        self.session.send("Page.enable")
        self.page.on("console", self._on_console)

    def open(self) -> None:
        self.session.send("Animation.setPlaybackRate", {"playbackRate": 0})
        if failure := self.session.send("Page.navigate", {"url": self._url}).get("errorText"):
            raise PageSkipped("not loaded", f"the browser gave {failure}")
        while not self._documents:
            self.page.wait_for_timeout(_POLL_MS)
        self.session.send("Animation.setPlaybackRate", {"playbackRate": 0})
        world = {"frameId": self._frame_id, "contentSecurityPolicy": ""}  # the page's policy binds only the page
        self._world = self.session.send("Page.createIsolatedWorld", world)["executionContextId"]
        self.install(*_ISOLATED_SCRIPTS)
        self.settle()
        self.park_mouse()  # any sooner, it would wait for a frame that held requests are blocking

    def check_stayed(self) -> None:
        """Reloading is harmless, and a refresh is judged by its markup, because it runs on the real clock."""
        destination = next(iter(self._documents[1:]), None if self._refreshing else self._requests.left_for)
        if destination and (self._documents[1:] or destination != self._url.partition("#")[0]):
            raise PageSkipped("redirect", f"a script sends the visitor to {destination[:200]}")

    def settle(self) -> None:
        """Answer requests, in order of priority, until the page has none left and has rendered a frame."""
        for _ in range(_MAX_ROUNDS):
            parsed = self._wait_until_quiet(with_frame=False)
            self.check_stayed()
            if self._requests.release():
                continue
            self._wait_until_quiet(with_frame=parsed)
            if not self._requests.release() and parsed:
                return

    def advance(self, milliseconds: int) -> None:
        self.in_page(f"everywhere('advance', {milliseconds})")
        self.call("finishAnimations")
        self.settle()

    def in_page(self, call: str) -> Any:
        """Call one of the functions that were injected into the page's own world."""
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

    def _wait_until_quiet(self, *, with_frame: bool) -> bool:
        """True if the document has been parsed."""
        polls = 0
        while True:
            if self._requests.quiet():
                parsed = bool(self.call("idle", with_frame))
                if self._requests.quiet():
                    return parsed
            self.page.wait_for_timeout(_POLL_MS)
            polls += 1
            if polls % _MAX_POLLS == 0:
                self._requests.forget_unfinished()

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type in ("warning", "error") and _NO_ROUTE.search(message.text):
            self.has_route = False

    def _on_navigated(self, event: Event) -> None:
        if event["frame"]["id"] == self._frame_id:
            self._documents.append(event["frame"]["url"])

    def _on_leaving(self, event: Event) -> None:
        if event["frameId"] == self._frame_id and not self._requests.left_for:
            self._refreshing = event["reason"] == "metaTagRefresh"

    def _evaluate(self, expression: str, **options: object) -> Any:
        return super()._evaluate(expression, contextId=self._world)
